"""Tells which of a person's files are tries at each problem, and why the other files are not judged."""

import enum
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import KitError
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


def works_of(hand_ins: HandIns, problems: Sequence[Problem]) -> list[Work]:
    """Sorts everybody's sources by problem. Raises KitError if the parts of a path disagree on it."""
    works, doubts = [], []
    for person, files in hand_ins.items():
        works.append(work := Work(person, files, {problem.name: [] for problem in problems}))
        for file in (file for file in files if file.is_source):
            named = problems_by_part(file, person, problems) if problems[1:] else [set(work.tries)]
            agreed = set.intersection(*named) if named else set()
            for name in agreed:
                work.tries[name].append(file)
            if named and not agreed:
                doubts.append(f"  {file.shown}: names {' and '.join(sorted(set.union(*named)))}")
    if doubts:
        advice = "Rename the files or their folders, so that each path names one problem."
        raise KitError("\n".join(["cannot tell which problem these are for:", *doubts, advice]))
    return works


def problems_by_part(file: File, person: Person, problems: Sequence[Problem]) -> list[set[str]]:
    """Gives the names of the problems for each part of a source's path that mentions any."""
    name = re.sub(r" \(\d+\)$", "", person.name)  # The number of a namesake is in no file's name.
    named = (problems_called(it, problems) or problems_named_in(it, problems, name) for it in file.clues)
    return [{problem.name for problem in some} for some in named if some]
