"""Tells which of a person's files are tries at each problem, and why the other files are not judged."""

import enum
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..problem.model import Problem
from .download import File, is_archive
from .naming import problems_called, problems_named_in

MOST_TRIES = 20


class Person(NamedTuple):
    name: str
    suffix: str = ""  # Where two people have one name, this tells them apart, as in `Bo Li (13)`.
    id: str = ""
    columns: tuple[tuple[str, str], ...] = ()  # These are the roster's other cells, each after its heading.

    @property
    def label(self) -> str:
        return self.name + self.suffix


HandIns = dict[Person, list[File]]


class Skipped(enum.StrEnum):
    """The reasons why a file is not judged."""

    UNREADABLE = "it cannot be read"
    LINK = "it is a link, which could lead to someone else's work"
    PACKED = "the kit cannot unpack it, so unpack it by hand"
    NO_SOURCE = "it is no source in a language that the kit knows"
    NO_PROBLEM = "its name is no problem's"
    TOO_MANY = f"there are more than {MOST_TRIES} tries at its problem"


class Work(NamedTuple):
    """All that one person has handed in."""

    person: Person
    files: list[File]
    tries: dict[str, list[File]]  # The key is a problem's name.

    def why_skipped(self, file: File) -> Skipped | None:
        counts = [len(tries) for tries in self.tries.values() if file in tries]
        if file.fault:
            return Skipped.UNREADABLE
        if file.path.is_symlink():
            return Skipped.LINK
        if not file.is_source:
            return Skipped.PACKED if is_archive(file.path.name) else Skipped.NO_SOURCE
        if not counts:
            return Skipped.NO_PROBLEM
        return Skipped.TOO_MANY if min(counts) > MOST_TRIES else None


def work_of(person: Person, files: list[File], problems: Sequence[Problem]) -> Work:
    tries: dict[str, list[File]] = {problem.name: [] for problem in problems}
    for file in files:
        for problem in problems_tried(file, person, problems) if file.is_source else ():
            tries[problem.name].append(file)
    return Work(person, files, tries)


def problems_tried(file: File, person: Person, problems: Sequence[Problem]) -> Sequence[Problem]:
    """Gives the problems that a source's own name mentions, or else its nearest folder's: `sum/main.cpp`."""
    if len(problems) == 1:
        return problems
    name = re.sub(r" \(\d+\)$", "", person.name)  # The number of a namesake is in no file's name.
    named = (problems_named_in(clue, problems, name) for clue in reversed(file.clues))
    return problems_called(file.clues[-1], problems) or next(filter(None, named), [])
