"""Graders: the jury's files that a solution is built with, where the solution is only a function."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import CompileError
from .languages import Language, key_of, languages

ENTRY_STEMS = ("__main__", "main", "grader")
HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


class Grader(NamedTuple):
    language: str  # Its key, or empty for files that every language gets.
    files: tuple[tuple[str, Path], ...]  # Each after the name that it gets beside the solution.
    entry: str = ""  # The name of the script to run in place of the solution.


class Graders(NamedTuple):
    all: tuple[Grader, ...] = ()
    are_required: bool = False  # A solution in a language that has none is CE.

    def for_language(self, language: Language) -> Grader | None:
        key = "python" if language.key == "pypy" else language.key
        by_language = {grader.language: grader for grader in self.all}
        if self.are_required and key not in by_language:
            names = ", ".join(languages()[each].name for each in by_language)
            raise CompileError(f"the problem has no grader for {language.name}, only for: {names}")
        if "" not in by_language:
            return by_language.get(key)
        # As in problemtools, the language's own files are added to those for every language.
        own = by_language[key].files if key in by_language else ()
        return grader_of(key, list((dict(by_language[""].files) | dict(own)).items()))


def grader_of(language: str, files: Sequence[tuple[str, Path]]) -> Grader:
    scripts = {Path(name).stem.lower(): name for name, _ in files if key_of(Path(name)) == language}
    return Grader(
        language, tuple(files), next((scripts[stem] for stem in ENTRY_STEMS if stem in scripts), "")
    )


def grader_in(folder: Path, language: str) -> Grader:
    paths = (
        path for path in sorted(folder.rglob("[!.]*")) if path.is_file() and "__pycache__" not in path.parts
    )
    return grader_of(language, [(str(path.relative_to(folder)), path) for path in paths])


def grader_at(path: Path) -> Grader:
    """Returns the grader that is made of one source and the headers beside it."""
    headers = [
        each for each in sorted(path.parent.iterdir()) if each.suffix in HEADER_SUFFIXES and each.is_file()
    ]
    return Grader(key_of(path), tuple((each.name, each) for each in (path, *headers)), path.name)
