"""What Java needs to be told about a source: the name of its file, and which class to run."""

import re
from collections.abc import Sequence
from typing import NamedTuple

NOT_CODE = r'(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|\'(?:\\.|[^\'\\])*\''
MODIFIERS = r"(?:\b(?:public|private|protected|static|final|abstract|sealed|strictfp|synchronized)\s+)*"
STRINGS = r"(?:final\s+)?(?:java\.lang\.)?String\b\s*(?:(?:\[\s*\]|\.\.\.)\s*[\w$]+|[\w$]+\s*\[\s*\])"
LANDMARK = (
    rf"(?P<modifiers>{MODIFIERS})"
    rf"(?:\b(?:class|interface|enum|record)\s+(?P<declared>[\w$]+)|\bvoid\s+main\s*\(\s*{STRINGS}\s*\))"
    r"|(?P<brace>[{}])"
)


class Outline(NamedTuple):
    package: str  # With its dot, or empty.
    public: str  # The public class, which the file must be named after. Or empty.
    mains: list[str]  # The classes that have `static void main(String...)`, as `Outer$Inner`.
    classes: list[str]  # Those at the top level, in order.

    @property
    def first(self) -> str:
        return self.classes[0] if self.classes else ""

    @property
    def file_name(self) -> str:
        return f"{self.public or self.first or 'Main'}.java"


def outline_of(text: str) -> Outline:
    code = re.sub(NOT_CODE, " ", text)
    public = declared = ""
    classes: list[str] = []
    mains: list[str] = []
    nesting: list[str] = []
    for found in re.finditer(LANDMARK, code):
        if found["brace"] == "{":
            nesting.append(declared)
            declared = ""
        elif found["brace"]:
            del nesting[-1:]
        elif found["declared"]:
            declared = found["declared"]
            classes += [] if nesting else [declared]
            public = declared if "public" in found["modifiers"] and not nesting else public
        elif "static" in found["modifiers"]:
            mains.append("$".join(nesting))
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return Outline(f"{package[1]}." if package else "", public, mains, classes)


def main_class(outlines: Sequence[Outline], file_stem: str) -> str:
    """Returns the class to run. Among several that is the public one, then the file's own, then Main."""
    choices = [(outline, name) for outline in outlines for name in outline.mains]
    if not choices:
        return outlines[0].package + (outlines[0].public or outlines[0].first or "Main")
    outline, name = min(
        choices,
        key=lambda choice: (choice[1] != choice[0].public, choice[1] != file_stem, choice[1] != "Main"),
    )
    return outline.package + name
