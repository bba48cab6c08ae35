"""Chooses, among one person's files, the solution to each problem."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from ..build.languages import as_meant, language_of
from ..problem.model import Problem

# A name this short is in too many words by chance, so it must be a word of its own.
SHORT_NAME = 2
ARCHIVE_SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")


class Handed(NamedTuple):
    """A file that someone has handed in."""

    path: Path
    shown: Path  # As the teacher knows it, which for a zip's member is not where it lies.
    name: PurePath  # Among the person's own files.
    is_named_by_person: bool = False

    @property
    def stem(self) -> str:
        return as_meant(Path(self.name)).stem

    @property
    def why_unfit(self) -> str:
        if self.path.is_symlink():
            return "it is a link, which could lead to someone else's work"
        if is_archive(self.path):
            return "the kit cannot unpack it, so unpack it by hand"
        return (
            ""
            if self.path.is_file() and is_source(self.path)
            else "it is no source in a language that the kit knows"
        )

    def is_named_as(self, problem: Problem) -> bool:
        return folded(self.stem) == folded(problem.name)


def is_archive(path: PurePath) -> bool:
    return path.suffix.lower() in ARCHIVE_SUFFIXES


def is_source(path: PurePath) -> bool:
    return bool(language_of(Path(path)))


def folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def is_whole(name: str, words: list[str]) -> bool:
    """Whether it is one of the words, or several that stand together."""
    return any(name in itertools.accumulate(words[start:]) for start in range(len(words)))


def problems_named_in(text: str, problems: Sequence[Problem]) -> list[str]:
    """Those whose name or title the text holds, in any case and with any signs between the words."""
    words = words_of(text)
    held = {
        (problem.name, name)
        for problem in problems
        for name in ("".join(words_of(each)) for each in (problem.name, *problem.title.values()))
        if name in (words if len(name) <= SHORT_NAME else "".join(words))
    }
    # `Sumner - double.py` holds one name as a word, and another only by chance.
    held = {(whose, name) for whose, name in held if is_whole(name, words)} or held
    # `sum2 (1).py` is for sum2, and not for sum as well.
    longest = {whose for whose, name in held if not any(name in other != name for _, other in held)}
    return [problem.name for problem in problems if problem.name in longest]


def candidates(files: Sequence[Handed], problem: Problem, problems: Sequence[Problem]) -> list[Handed]:
    """The files with the best claim. More than one is not for the kit to choose between.

    With no source, it is an archive that could hold the solution, if there is one.
    """
    sources = [file for file in files if not file.why_unfit]
    if named := [file for file in sources if file.is_named_as(problem)]:
        return [file for file in named if len(file.name.parts) == 1] or named
    free = [file for file in sources if not any(map(file.is_named_as, problems))]
    if holding := [file for file in free if problem.name in problems_named_in(file.stem, problems)]:
        return holding
    # As in sum/main.cpp.
    nameless = [file for file in free if not problems_named_in(file.stem, problems)]
    inside = [file for file in nameless if problem.name in problems_named_in(str(file.name.parent), problems)]
    packed = [file for file in files if is_archive(file.path)]
    return inside or (sources if len(problems) == 1 else []) or packed[:1]


def why_not_judged(file: Handed, problems: Sequence[Problem]) -> str:
    has_a_claim = len(problems) == 1 or problems_named_in(str(file.name), problems)
    return file.why_unfit or ("another file has a better name" if has_a_claim else "its name is no problem's")
