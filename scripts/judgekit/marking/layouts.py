"""Tells whose each file is where there is no roster. Each file or folder at the top is read by itself."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..console import note
from ..errors import KitError
from ..problem.model import Problem
from .download import File, is_archive, without_suffix
from .naming import (
    BRACKETED_COPY,
    NUMBERED_COPY,
    TASK_WORDS,
    alphabetical,
    folded,
    possible_names,
    problems_called,
    problems_named_in,
    words_of,
)
from .pattern import ANY_FOLDER, FILE_FIRST, PERSON_ALONE, PERSON_FIRST, PERSON_S_FOLDER, Names, splits
from .systems import FORMS_FOLDER, SYSTEMS, system_of
from .tries import HandIns, Person

NO_PERSON = r"(?i)read ?me(?:\.\w+)?|thumbs\.db|desktop\.ini|.*\.(?:csv|tsv|json|xlsx?|ods)|index\.html"
FOLDERS = "a folder for each person"


class Entry(NamedTuple):
    """A file or a folder in the download."""

    path: Path  # The teacher knows it by this path.
    files: list[File]  # These are the files in it, or else the one that it is.

    @property
    def is_folder(self) -> bool:
        first = self.files[0]
        return not is_archive(self.path.name) and (first.shown != self.path or first.path.is_dir())

    @property
    def stem(self) -> str:
        return self.path.name if self.is_folder else without_suffix(self.path.name)

    @property
    def sides(self) -> list[str]:
        return sides_of(self.stem)

    @property
    def system(self) -> tuple[str, dict[str, str]] | None:
        return system_of(self.path.name + "/" * self.is_folder)

    @property
    def is_work(self) -> bool:
        return any(file.is_work for file in self.files)

    def entries(self) -> list["Entry"]:
        depth = len(self.path.parts)
        inside = (file for file in self.files if file.shown != self.path)
        groups = itertools.groupby(inside, lambda file: file.shown.parts[depth])
        return [Entry(self.path / name, list(files)) for name, files in groups]

    def work(self) -> list["Entry"]:
        return [entry for entry in self.entries() if entry.is_work]


class Owner(NamedTuple):
    """The person and the file that the name of an entry gives, and the layout by which it was read."""

    layout: str
    person: str
    file: str = ""  # The person has called the file so.
    number: str = ""  # A classroom system tells two people of one name apart by this.
    task: str = ""
    upload: str = ""

    def without(self, copy_mark: str, name: str) -> str:
        """Takes the mark of a second download off a name. A folder's name and a system's have none."""
        is_exact = self.layout in (*SYSTEMS, FOLDERS)
        return name if is_exact else re.sub(copy_mark, "", name) or name


class Doubt(NamedTuple):
    """The reason why an entry could be read in two ways."""

    reason: str
    choices: dict[str, str]  # Each value of `--names` that could settle it has the case in which it is right.


def sides_of(name: str) -> list[str]:
    return re.split(r"\s+[-\u2013\u2014]\s+", name.strip())


class Layouts(NamedTuple):
    """The rules by which entries are read, for these problems and this value of `--names`."""

    problems: Sequence[Problem]
    names: Names

    def owner_of(self, entry: Entry) -> Owner | Doubt | None:
        """Applies the first layout that fits. An entry that fits none is nobody's."""
        rows = self.as_told, self.by_a_system, self.as_a_folder, self.by_its_dash, self.as_a_person
        return next(filter(None, (row(entry) for row in rows)), None)

    def as_told(self, entry: Entry) -> Owner | None:
        pattern = self.names.pattern
        if entry.is_folder or pattern in ("", PERSON_S_FOLDER):
            return None
        if pattern in (PERSON_FIRST, FILE_FIRST):  # Some pupils may have used the other order.
            first, last = (any(entry.sides[at] == each.name for each in self.problems) for at in (0, -1))
            pattern = pattern if first == last else FILE_FIRST if first else PERSON_FIRST

        def merit(owner: Owner) -> tuple[bool, int]:
            keeps_its_problem = any(problems_called(side, self.problems) for side in sides_of(owner.file))
            return keeps_its_problem, len(owner.person)

        owners = [Owner(pattern, *split) for split in splits(pattern, " - ".join(entry.sides))]
        return max(owners, key=merit) if owners else None

    def by_a_system(self, entry: Entry) -> Owner | None:
        if system := entry.system:
            owner = Owner(system[0], **system[1])
            return owner._replace(file=without_suffix(owner.file))
        if entry.path.parent.name.endswith(FORMS_FOLDER) and len(entry.sides) == 2 and not entry.is_folder:
            return Owner("Google Forms", entry.sides[1], entry.sides[0])
        return None

    def as_a_folder(self, entry: Entry) -> Owner | Doubt | None:
        if not entry.is_folder:
            return None
        work, above = entry.work(), ANY_FOLDER * (len(entry.path.parts) - len(entry.files[0].place.parts) - 1)
        nameless = [each for each in work if not problems_named_in(each.stem, self.problems)]
        if self.is_shared(entry):
            inner = "**/" + self.names.pattern
        elif any(each.is_folder for each in nameless):
            inner = ANY_FOLDER + PERSON_S_FOLDER
        else:
            inner = ANY_FOLDER + PERSON_ALONE if len(nameless) == len(work) > 1 else ""
        # One such word may be a remark, as in `A Final.py`, but two may be the names of other people.
        others = possible_names(" ".join(each.stem for each in work), self.problems) - set(
            words_of(entry.stem)
        )
        if not (inner or len(others) > 1) or self.names.pattern == PERSON_S_FOLDER:
            return Owner(FOLDERS, entry.stem)
        choices = {above + PERSON_S_FOLDER: "each folder is a person"}
        choices |= {above + inner: "such folders hold people"} if inner else {}
        return Doubt("this folder may be a person, or may hold several", choices)

    def is_shared(self, folder: Entry) -> bool:
        """Tells whether a folder's files name other people, as `late/sum - Bo.py` and `sum/Bo.py` do."""

        def other_sides(entry: Entry) -> list[str]:
            return [side for side in entry.sides if not problems_called(side, self.problems)]

        def names_another(entry: Entry) -> bool:
            others = other_sides(entry) if entry.sides[1:] else []
            is_own = any(set(words_of(folder.stem)) <= set(words_of(side)) for side in others)
            return bool(entry.system or (others and not is_own))

        work = folder.work()
        if problems_called(folder.stem, self.problems):
            return any(map(other_sides, work))
        return bool(work) and not folder.system and all(map(names_another, work))

    def by_its_dash(self, entry: Entry) -> Owner | Doubt | None:
        if len(sides := entry.sides) < 2:
            return None

        def weight(side: str) -> int:
            """Tells how surely a side is the file. `Max Lee` is written as a person's name is."""
            if problems_called(side, self.problems):
                return 2
            is_like_a_person = side.istitle() and set(words_of(side)).isdisjoint(TASK_WORDS)
            return int(bool(problems_named_in(side, self.problems)) and not is_like_a_person)

        if weight(sides[-1]) > weight(sides[0]):
            return Owner(PERSON_FIRST, " - ".join(sides[:-1]), sides[-1])
        # In `sum - Copy - Ann` the middle could belong to either side.
        if weight(sides[0]) > weight(sides[-1]) and len(sides) == 2:
            return Owner(FILE_FIRST, sides[1], sides[0])
        people = {PERSON_FIRST: sides[:-1], FILE_FIRST: sides[1:], PERSON_ALONE: sides}
        choices = {self.names.prefix + key: f"the person is {' - '.join(it)}" for key, it in people.items()}
        return Doubt("either side of the dash could be the person", choices) if entry.is_work else None

    def as_a_person(self, entry: Entry) -> Owner | Doubt | None:
        if problems_called(entry.stem, self.problems):
            return Doubt("its name is only a problem's", {}) if entry.is_work else None
        if is_archive(entry.path.name):
            return Owner("a zip for each person", entry.stem)
        has_a_problem = len(self.problems) == 1 or problems_named_in(entry.path.parent.name, self.problems)
        return Owner("a file for each person", entry.stem) if has_a_problem else None

    def people_s_entries(self, folder: Entry, depth: int) -> Iterator[Entry]:
        """Goes so many folders down, and then into each folder that is known to hold people."""
        may_open = self.names.opens_shared_folders and self.names.pattern != PERSON_S_FOLDER
        for entry in folder.entries():
            is_a_form = entry.path.name.endswith(FORMS_FOLDER)
            if entry.is_folder and (depth > 0 or is_a_form or (may_open and self.is_shared(entry))):
                yield from self.people_s_entries(entry, depth - 1)
            elif depth <= 0 and (entry.system or not re.fullmatch(NO_PERSON, entry.path.name)):
                yield entry

    def is_a_zipped_folder(self, download: Entry) -> bool:
        """Tells whether a zip only wraps a folder. One with a file for each problem is a person's own."""
        work = download.work()
        if download.path.is_dir() or len(work) != 1 or not work[0].is_folder or work[0].system:
            return False
        stems = [each.stem for each in work[0].work() for file in each.files if file.is_work]
        called = {problem.name for stem in stems for problem in problems_called(stem, self.problems)}
        return len(called) < len(stems)


def by_layout(place: Path, files: list[File], problems: Sequence[Problem], names: Names) -> HandIns:
    """Gives each person their files, in alphabetical order. Raises KitError where that would be a guess."""
    layouts, download = Layouts(problems, names), Entry(place, files)
    depth = int(layouts.is_a_zipped_folder(download)) if names.depth is None else names.depth
    found = [(entry, layouts.owner_of(entry)) for entry in layouts.people_s_entries(download, depth)]
    owned = [(entry, owner) for entry, owner in found if isinstance(owner, Owner)]
    doubts = [(entry, doubt) for entry, doubt in found if isinstance(doubt, Doubt)]
    if doubts := doubts + list(repeated(owned, problems)):
        raise question(doubts)
    if not owned:
        raise KitError(f"found nobody in {place}, expected a folder a person, or with one problem a file")

    hand_ins: HandIns = {}
    for (entry, owner), person in zip(owned, people_of([owner for _, owner in owned]), strict=True):
        folder = entry.path.parent
        above = folder.name if folder != place or folder.name.endswith(FORMS_FOLDER) else ""
        for file in entry.files:
            inside = map(without_suffix, file.shown.relative_to(entry.path).parts)
            clues = (above, owner.task, owner.file, *inside)
            hand_ins.setdefault(person, []).append(file._replace(clues=clues))
    count = f"{len(hand_ins)} {'person' if len(hand_ins) == 1 else 'people'}"
    note(f"found {count}, in the layout: {'; '.join(dict.fromkeys(owner.layout for _, owner in owned))}")
    return dict(sorted(hand_ins.items(), key=lambda item: alphabetical(item[0].name)))


def repeated(owned: list[tuple[Entry, Owner]], problems: Sequence[Problem]) -> Iterator[tuple[Entry, Doubt]]:
    """Finds `9A/anna` beside `9B/anna`, and names that only look like Canvas's, as `hw_1_2_ann.py` does."""
    seen: dict[object, Entry] = {}
    for entry, owner in owned:
        folder = entry.path.parent.name
        if owner.upload or not (entry.system or folder.endswith(FORMS_FOLDER)):
            key = entry.path.name, *(problem.name for problem in problems_named_in(folder, problems))
            first = seen.setdefault(owner._replace(file="") if owner.upload else key, entry)
            if first is not entry:
                yield entry, Doubt(f"it may be by the person of {first.path}, or by another", {})


def people_of(owners: Sequence[Owner]) -> list[Person]:
    """Gives one spelling to each person. Two people of one name keep their numbers.

    `Ann-1` is Ann only if there is an Ann, since `pupil-1` and `pupil-2` are two people.
    """
    spellings: dict[str, str] = {}
    names = [owner.without(BRACKETED_COPY, owner.person) for owner in owners]
    for name in names:
        spellings.setdefault(folded(name), name)
    people = [
        (spellings.get(folded(owner.without(NUMBERED_COPY, name))) or spellings[folded(name)], owner.number)
        for name, owner in zip(names, owners, strict=True)
    ]
    counts = Counter(name for name, _ in set(people))
    return [Person(f"{name} ({number})" if number and counts[name] > 1 else name) for name, number in people]


def question(doubts: Sequence[tuple[Entry, Doubt]]) -> KitError:
    choices = doubts[0][1].choices
    lines = ["cannot tell who has handed in these:"]
    lines += [f"  {entry.path}: {doubt.reason}" for entry, doubt in doubts]
    other_way = "choose:" if choices else "rename them."
    lines.append(f"Give the list of the class with --roster FILE, or {other_way}")
    lines += [f"  --names '{names}'  if {case}" for names, case in choices.items()]
    return KitError("\n".join(lines))
