"""Cuts a C++ source after its last standard include, so that the lines above can be compiled apart."""

import re
from typing import NamedTuple

# A line that goes on in the next, or in which a comment opens, is left to the compiler.
LINE = rb"(?:[^\n\\/]|/(?!\*)|\\[^\s])*"
PIECE = re.compile(
    rb"(?P<blank>\s+|//[^\n\\]*\n|/\*(?s:.*?)\*/)"
    rb"|(?P<include>#[ \t]*include[ \t]*<[^>\n]+>)(?=[ \t\r]*(?:\n|//))"
    rb"|(?P<pragma>#[ \t]*pragma[ \t]+(?:GCC[ \t]+(?:optimize|target)|comment)\b" + LINE + rb")\n"
    rb"|(?P<opens>#[ \t]*if" + LINE + rb")\n"
    rb"|(?P<closes>#[ \t]*endif" + LINE + rb")\n"
    rb"|(?P<other>#[ \t]*(?:define|undef|else|elif)" + LINE + rb")\n"
    rb"|(?P<using>using[ \t]+namespace[ \t]+[\w:]+[ \t]*;)(?=[ \t\r]*(?:\n|//))"
)


class Cut(NamedTuple):
    opening: bytes  # Without its comments and blank lines, so that more sources share it.
    rest: bytes  # Each line stands where it stood.


def cut_of(source: bytes) -> Cut | None:
    """None if the source does not open with a standard include."""
    opening, left = b"", b""
    cut: Cut | None = None
    depth = at = 0
    while piece := PIECE.match(source, at):
        kind, at = piece.lastgroup or "", piece.end()
        if (kind == "pragma" and depth) or b'"' in (piece["opens"] or b""):
            break
        depth += (kind == "opens") - (kind == "closes")
        opening += b"" if kind == "blank" else piece[kind].rstrip() + b"\n"
        # A precompiled header does not hand its pragmas on, so the rest repeats them.
        left += piece[0] if kind == "pragma" else b"\n" * piece[0].count(b"\n")
        has_new_include = b"include" in opening[len(cut.opening) if cut else 0 :]
        if kind in ("include", "closes") and depth == 0 and has_new_include:
            cut = Cut(opening, left + source[at:])
    return cut
