"""Makes other people's bytes safe to show, and their hidden characters plain to see."""

NAMED_ESCAPES = {"\t": "\\t", "\r": "\\r", "\n": "\\n"}


def visible(text: str | bytes) -> str:
    """One line, with escapes for all that a terminal would obey or hide, and that XML forbids."""
    if isinstance(text, bytes):
        text = text.decode(errors="surrogateescape")
    return "".join(c if c.isprintable() else escape(c) for c in text)


def visible_lines(text: str) -> str:
    return "\n".join(map(visible, text.rstrip("\n").split("\n")))


def escape(character: str) -> str:
    code = ord(character)
    if 0xDC80 <= code <= 0xDCFF:  # Python's stand-ins for bytes that are not UTF-8.
        return f"\\x{code - 0xDC00:02x}"
    return NAMED_ESCAPES.get(character) or (f"\\x{code:02x}" if code < 0x80 else f"\\u{{{code:x}}}")
