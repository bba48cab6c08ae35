"""Joins a C++ program and its own includes into one source file."""

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path

from ..errors import KitError
from ..installation import shipped_header, shipped_name
from ..text import read_text
from .ingredients import digest
from .languages import key_of
from .neighbours import module_beside
from .source import Source

COMMENT = r"(?P<comment>//[^\n]*|/\*.*?\*/)"
LITERAL = r"""R"(?P<mark>\w*)\(.*?\)(?P=mark)"|"(?:\\.|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'"""
DIRECTIVE = (
    r"""^[ \t]*\#[ \t]*(?:include[ \t]*(?:"(?P<own>[^"\n]+)"|<(?P<other>[^>\n]+)>)"""
    r"|(?P<once>pragma[ \t]+once\b)|(?P<opens>if)|(?P<closes>endif))"
)
HAS_INCLUDE = r"""\b__has_include\s*\(\s*(?:"(?P<own>[^"\n]+)"|<(?P<other>[^>\n]+)>|(?P<macro>\w+))\s*\)"""
GUARD = r"\s*#\s*ifndef\s+(\w+)\s*#\s*define\s+\1\b"
# A compiler looks in these folders too, after those that it is given.
PATH_VARIABLES = {"c": ("CPATH", "C_INCLUDE_PATH"), "cpp": ("CPATH", "CPLUS_INCLUDE_PATH")}


def without_comments(text: str) -> str:
    return re.sub(f"(?s){COMMENT}|{LITERAL}", lambda found: " " if found["comment"] else found[0], text)


def code_of(ours: str) -> str:
    """Takes the comments out of our own C++, and indents it with tabs, since judges limit a source's size."""
    ours = re.sub(r"(?m)^(?:    )+", lambda indent: "\t" * (len(indent[0]) // 4), ours)
    lines = [without_comments(line).rstrip() for line in re.sub(r"(?m)^[ \t]*//.*\n", "", ours).split("\n")]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def at_include_level(text: str, level: int) -> str:
    """Once a header is joined, the compiler can no longer tell how deep it was included."""
    kept = rf"{COMMENT}|{LITERAL}|\b(?:ifn?def|defined)\b[\s(]*\w+"
    pattern = rf"(?s){kept}|(?P<level>\b__INCLUDE_LEVEL__\b)"
    return re.sub(pattern, lambda found: str(level) if found["level"] else found[0], text)


def folders_in_environment(language: str) -> list[Path]:
    lists = [os.environ.get(name) for name in PATH_VARIABLES.get(language, ())]
    return [Path(folder) for folders in lists if folders for folder in folders.split(os.pathsep)]


class Joiner:
    """Puts each header where it is included, so that macros and conditions mean what they meant."""

    def __init__(self, include: Sequence[Path], at_the_judge: Collection[str] = ()) -> None:
        self.include = include
        self.at_the_judge = at_the_judge  # The names of a grader's headers, which stay as includes.
        self.last_folders: list[Path] = []
        self.settled: set[Path] = set()  # Guarded headers that are in, under no condition.
        self.seen: set[Path] = set()
        self.open: list[Path] = []
        self.sources: list[Path] = []  # The .cpp beside each header.
        self.missing: list[str] = []

    def join(self, main: Path) -> str:
        self.sources = [main.resolve()]
        self.last_folders = folders_in_environment(key_of(main))
        # The list grows as it is read. A source that the program has included itself is not added again.
        return "\n".join(self.expand(source, False) for source in self.sources if source not in self.seen)

    def find(self, name: str, beside: Path | None) -> Path | None:
        """In the order in which `test` has the compiler look."""
        folders = [beside, *self.include] if beside else self.include
        ours = shipped_header(name) if beside or name.startswith("solverkit/") else []
        paths = [*(folder / name for folder in folders), *ours, *(last / name for last in self.last_folders)]
        return next((path.resolve() for path in paths if path.is_file()), None)

    def with_headers_present(self, text: str, path: Path) -> str:
        """Answers each `__has_include` of a header that is found here, since the judge would not find it."""

        def answer(found: re.Match[str]) -> str:
            if found["macro"]:
                raise KitError(f"{path} has {found[0]}: write the header's name there, in place of a macro")
            name = found["own"] or found["other"]
            return "1" if name and self.find(name, path.parent if found["own"] else None) else found[0]

        return re.sub(f"(?s){HAS_INCLUDE}|{COMMENT}|{LITERAL}", answer, text)

    def expand(self, path: Path, is_conditional: bool) -> str:
        if path in self.settled:
            return ""
        text = at_include_level(read_text(path), len(self.open)) if self.open else read_text(path)
        text = self.with_headers_present(text, path)
        code = without_comments(read_text(path))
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
            if Path(name).name in self.at_the_judge:
                return f'#include "{Path(name).name}"'
            if header := self.find(name, path.parent if found["own"] else None):
                part = self.expand(header, is_conditional or depth > 0)
                return code_of(part) if name.startswith("solverkit/") else part
            if found["own"] and not is_conditional and depth <= 0:
                self.missing.append(f"{path} includes {name}, which is not there")
            return found[0]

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
    """Bundles one of our solvers. To fit in 64,000 bytes, it has no assertions or blank lines."""
    text = code_of(bundle(main)).replace("[[nodiscard]] ", "")
    includes = sorted(set(re.findall(r"(?m)^#include <\w+>\n", text)))  # The standard's, which need no #if.
    text = re.sub(r"(?m)^(#include <\w+>|\t+assert\(.*\);|)\n", "", text)
    banner = (
        f"// {shipped_name(main)} and all that it uses, joined by the judge kit. C++17.\n#define NDEBUG 1\n"
    )
    return banner + "".join(includes) + text


def headers_of(grader: Path) -> list[Path]:
    """Lists the headers beside a grader that it includes. Any others there are the contestant's own."""
    joiner = Joiner(())
    joiner.expand(grader.resolve(), False)
    return sorted(path for path in joiner.seen - {grader.resolve()} if path.parent == grader.resolve().parent)


def joined(source: Source, include: Sequence[Path], at_the_judge: Collection[str] = ()) -> str:
    """Gives a program in any language as one file."""
    assert source.path
    if source.path.is_dir():
        raise KitError(f"{source.path} is a folder, and only one file can be joined with its headers")
    if key_of(source.path) in PATH_VARIABLES:
        return (
            compact(source.path) if source.is_compacted else Joiner(include, at_the_judge).join(source.path)
        )
    if module := module_beside(source.path):
        raise KitError(f"{source.path} needs {module}, and only C and C++ can be joined into one file")
    return read_text(source.path)
