"""Makes other people's bytes safe to show, and their hidden characters plain to see."""

import codecs
import fnmatch
import re
from pathlib import Path
from typing import NamedTuple

NAMED_ESCAPES = {"\t": "\\t", "\r": "\\r", "\n": "\\n"}
# Controls, line breaks, what turns the direction of the text around it, and what XML forbids.
UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
HEAD_BYTES = 8192
# This table turns each Cyrillic letter that looks like a Latin one into that letter.
AS_LATIN = str.maketrans("АВСЕНІКМОРТХУасеіорху", "ABCEHIKMOPTXYaceiopxy")  # noqa: RUF001


def visible(text: str | bytes) -> str:
    """Returns data as one line, with escapes for all that a terminal would obey or hide."""
    if isinstance(text, bytes):
        text = text.decode(errors="surrogateescape")
    return text if text.isprintable() else "".join(c if c.isprintable() else escape(c) for c in text)


def safe(name: object) -> str:
    """Returns a name as one line that is safe to print. The spaces and joiners of an alphabet are kept."""
    text = str(name)
    return text if text.isprintable() else re.sub(UNSAFE, lambda found: escape(found[0]), text)


def safe_lines(text: str) -> str:
    return "\n".join(map(safe, text.rstrip("\n").split("\n")))


def visible_lines(text: str) -> str:
    return "\n".join(map(visible, text.rstrip("\n").split("\n")))


def escape(character: str) -> str:
    code = ord(character)
    if 0xDC80 <= code <= 0xDCFF:  # Python's stand-ins for bytes that are not UTF-8.
        return f"\\x{code - 0xDC00:02x}"
    return NAMED_ESCAPES.get(character) or (f"\\x{code:02x}" if code < 0x80 else f"\\u{{{code:x}}}")


def plain(saved: bytes) -> bytes:
    """Removes what editors and shells add to a text: a byte order mark, UTF-16, and a last Ctrl-Z."""
    if saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        saved = saved.decode("utf-16", errors="replace").encode()
    return saved.removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")


def read_text(path: Path) -> str:
    """Reads a text file with LF line ends. Bytes that are not UTF-8 survive being written again."""
    return plain(path.read_bytes()).decode(errors="surrogateescape").replace("\r\n", "\n")


def figure(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def natural_order(name: str) -> list[tuple[str, int]]:
    return [(text, int(digits or 0)) for digits, text in re.findall(r"([0-9]+)|([^0-9]+)", name)]


def matches(name: str, pattern: str) -> bool:
    """Tells whether a pattern matches a whole name, its last part, or a folder that holds it."""
    forms = (pattern, f"*/{pattern}", f"{pattern.rstrip('/')}/*", f"*/{pattern.rstrip('/')}/*")
    return name == pattern or any(fnmatch.fnmatchcase(name, form) for form in forms)


class Preview(NamedTuple):
    """The start of a file or of an output."""

    head: bytes
    size: int
    path: Path | None = None

    @property
    def is_whole(self) -> bool:
        return self.size <= HEAD_BYTES

    def lines(self, most: int) -> tuple[list[str], bool]:
        """Returns the first lines, safe to print, and whether more comes after them."""
        lines = self.head.splitlines()
        shown = [visible(line[:100]) + "..." * (len(line) > 100) for line in lines[:most]]
        return shown, len(lines) > most or not self.is_whole

    def text(self, most_lines: int = 8) -> str:
        lines, is_cut = self.lines(most_lines)
        return "\n".join(lines + [f"... {self.size} bytes in all"] * is_cut) if self.size else "(empty)"


def preview(content: Path | bytes) -> Preview:
    if isinstance(content, bytes):
        return Preview(plain(content[:HEAD_BYTES]), len(content))
    with content.open("rb") as file:
        return Preview(plain(file.read(HEAD_BYTES)), content.stat().st_size, content)
