"""Makes other people's bytes safe to show, and their hidden characters plain to see."""

import codecs

NAMED_ESCAPES = {"\t": "\\t", "\r": "\\r", "\n": "\\n"}


def visible(text: str | bytes) -> str:
    """One line, with escapes for all that a terminal would obey or hide, and that XML forbids."""
    if isinstance(text, bytes):
        text = text.decode(errors="surrogateescape")
    return text if text.isprintable() else "".join(c if c.isprintable() else escape(c) for c in text)


def visible_lines(text: str) -> str:
    return "\n".join(map(visible, text.rstrip("\n").split("\n")))


def escape(character: str) -> str:
    code = ord(character)
    if 0xDC80 <= code <= 0xDCFF:  # Python's stand-ins for bytes that are not UTF-8.
        return f"\\x{code - 0xDC00:02x}"
    return NAMED_ESCAPES.get(character) or (f"\\x{code:02x}" if code < 0x80 else f"\\u{{{code:x}}}")


def plain(saved: bytes) -> bytes:
    """Without what editors and shells add to text: a byte order mark, UTF-16, and a last Ctrl-Z."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        saved = saved.decode("utf-16", errors="replace").encode()
    return saved.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")


def preview(text: bytes, most_lines: int = 8) -> str:
    """The start of a file, safe to print."""
    lines = text[:4096].splitlines()
    shown = [visible(line[:100]) + "..." * (len(line) > 100) for line in lines[:most_lines]]
    if len(lines) > most_lines or len(text) > 4096:
        shown.append(f"... {len(text)} bytes in all")
    return "\n".join(shown) if text else "(empty)"
