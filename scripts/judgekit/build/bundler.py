"""Joins a C++ program and its own includes into one source file."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..console import warn
from ..errors import KitError
from ..installation import shipped_header, shipped_name
from ..text import read_text
from .cache import digest
from .languages import key_of
from .source import Source

COMMENT = r"(?P<comment>//[^\n]*|/\*.*?\*/)"
LITERAL = r"""R"(?P<mark>\w*)\(.*?\)(?P=mark)"|"(?:\\.|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'"""
DIRECTIVE = (
    r"""^[ \t]*\#[ \t]*(?:include[ \t]*(?:"(?P<own>[^"\n]+)"|<(?P<other>[^>\n]+)>)"""
    r"|(?P<once>pragma[ \t]+once\b)|(?P<opens>if)|(?P<closes>endif))"
)
GUARD = r"\s*#\s*ifndef\s+(\w+)\s*#\s*define\s+\1\b"


def without_comments(text: str) -> str:
    return re.sub(f"(?s){COMMENT}|{LITERAL}", lambda found: " " if found["comment"] else found[0], text)


class Joiner:
    """Puts each header where it is included, so that macros and conditions mean what they meant."""

    def __init__(self, include: Sequence[Path]) -> None:
        self.include = include
        self.settled: set[Path] = set()  # Guarded headers that are in, under no condition.
        self.seen: set[Path] = set()
        self.open: list[Path] = []
        self.sources: list[Path] = []  # The .cpp beside each header.
        self.missing: list[str] = []

    def join(self, main: Path) -> str:
        self.sources = [main.resolve()]
        # The list grows as it is read. A source that the program has included itself is not added again.
        return "\n".join(self.expand(source, False) for source in self.sources if source not in self.seen)

    def find(self, name: str, beside: Path | None) -> list[Path]:
        folders = [beside, *self.include] if beside else self.include
        found = [(folder / name).resolve() for folder in folders if (folder / name).is_file()]
        return found[:1] or (shipped_header(name) if beside or name.startswith("solverkit/") else [])

    def expand(self, path: Path, is_conditional: bool) -> str:
        if path in self.settled:
            return ""
        text = read_text(path)
        code = without_comments(text)
        is_once, has_guard = bool(re.search(r"(?m)^\s*#\s*pragma\s+once", code)), bool(re.match(GUARD, code))
        if path in self.open and (is_once or has_guard):
            return ""
        if path in self.open:
            raise KitError(f"{path} includes itself, and has no guard")
        was_seen = self.note(path, is_once or has_guard, is_conditional)
        depth = -has_guard

        def replace(found: re.Match[str]) -> str:
            nonlocal depth
            depth += bool(found["opens"]) - bool(found["closes"])
            if not (name := found["own"] or found["other"]):
                return "" if found["once"] else found[0]
            headers = self.find(name, path.parent if found["own"] else None)
            if not headers and found["own"] and not is_conditional and depth <= 0:
                self.missing.append(f"{path} includes {name}, which is not there")
            parts = [self.expand(header, is_conditional or depth > 0) for header in headers]
            return "".join(parts) if headers else found[0]

        self.open.append(path)
        text = re.sub(f"(?ms){DIRECTIVE}|{COMMENT}|{LITERAL}", replace, text).strip("\n") + "\n"
        self.open.pop()
        if is_once and (is_conditional or was_seen):
            macro = f"JOINED_{digest(code).upper()}"
            return f"#ifndef {macro}\n#define {macro}\n{text}#endif\n"
        return text

    def note(self, path: Path, is_guarded: bool, is_conditional: bool) -> bool:
        """Returns whether the header has been put in before."""
        if is_guarded and not is_conditional:
            self.settled.add(path)
        twin = path.with_suffix(".cpp")
        is_needed = not is_conditional and twin not in self.sources and twin.is_file()
        if is_needed and twin != path and not re.search(r"\bmain\s*\(", without_comments(read_text(twin))):
            self.sources.append(twin)
        was_seen = path in self.seen
        self.seen.add(path)
        return was_seen


def bundle(main: Path) -> str:
    """One of our programs, which must come out whole."""
    joiner = Joiner(())
    text = joiner.join(main)
    if joiner.missing:
        raise KitError(joiner.missing[0])
    return text


def compact(main: Path) -> str:
    """One of our programs, with no comments or assertions: judges limit a source's size."""
    text = without_comments(bundle(main))
    includes = sorted(set(re.findall(r"(?m)^#include <.*>\n", text)))
    text = re.sub(r"(?m)^#include <.*>\n", "", text)

    def squeeze(found: re.Match[str]) -> str:
        return found[0] if found["indent"] is None else "\n" + "\t" * (len(found["indent"]) // 4)

    text = re.sub(rf"(?s){LITERAL}|\s*\n(?P<indent> *)", squeeze, text)
    banner = (
        f"// {shipped_name(main)} and all that it uses, joined by the judge kit. C++17.\n#define NDEBUG 1\n"
    )
    return banner + "".join(includes) + text


def joined(source: Source, include: Sequence[Path]) -> str:
    """A program in any language, as one file."""
    assert source.path
    if source.path.is_dir():
        raise KitError(f"{source.path} is a folder, and only one file can be joined with its headers")
    if key_of(source.path) not in ("c", "cpp"):
        return read_text(source.path)
    if source.is_compacted:
        return compact(source.path)
    joiner = Joiner(include)
    text = joiner.join(source.path)
    for missing in joiner.missing:
        warn(f"{missing}: it is left to the judge's compiler, unless --include names its folder")
    return text
