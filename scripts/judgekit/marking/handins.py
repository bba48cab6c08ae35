"""Reads what a class has handed in, from a folder or a zip, and gives each person their files."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from ..archive import MOST_DEPTH, salvage, unpack
from ..console import warn
from ..errors import KitError
from ..problem.model import Problem
from .choice import Handed, stem_of
from .entries import (
    TOOL_FOLDER,
    entries_of,
    entry_of,
    is_folder,
    is_named_by_a_system,
    is_no_person,
    is_zip,
    order_of,
)
from .layouts import FORMS_FOLDER, Claim, Entry, Lesson, claims_to
from .naming import problems_named_in, without_copy_mark
from .trays import ANY_FOLDER, ANY_TRAYS, PERSON_S_FOLDER, depth_of_people, out_of_trays


class Delivery(NamedTuple):
    """Where a class's work is, and what the teacher has said of it."""

    place: Path
    names: str = ""  # A pattern, after an ANY_FOLDER for each folder above the people, or after ANY_TRAYS.
    zip_encoding: str | None = None


class HandIns(NamedTuple):
    files: dict[str, list[Handed]]  # By person, in the order of the names.
    layouts: list[str]
    strays: list[str]  # A line for each entry that is nobody's.


class Collector:
    """Zips are unpacked into `scratch`."""

    def __init__(self, delivery: Delivery, problems: Sequence[Problem], scratch: Path) -> None:
        self.delivery, self.problems, self.scratch = delivery, problems, scratch
        self.zip_count = 0
        self.faults: dict[Path, str] = {}

    def collect(self) -> HandIns:
        place = root = self.delivery.place
        if not place.is_dir():
            root = self.new_folder()
            lost = salvage(place, root, self.delivery.zip_encoding)
            self.faults = {path: f"it cannot be unpacked: {reason}" for path, reason in lost.items()}
        above, mark, pattern = self.delivery.names.rpartition(ANY_FOLDER)
        lesson = Lesson(self.problems, "" if pattern == PERSON_S_FOLDER else pattern, above + mark)
        entries, strays = self.people_s_entries(root)
        claims = claims_to(list(entries.values()), lesson)

        files: dict[tuple[str, str], list[Handed]] = {}
        for path, entry in entries.items():
            if claim := claims.get(entry):
                own = files.setdefault((claim.person, claim.number), [])
                handed = self.files_of(claim, path, place / path.relative_to(root))
                own += (file._replace(owner=claim.person, tray=entry.tray) for file in handed)
            else:
                strays[path] = "expected PERSON/PROBLEM or 'PERSON - PROBLEM', with a suffix"
        if not files:
            raise KitError(f"found nobody in {place}, expected a folder a person, or with one problem a file")
        lines = [f"{place / path.relative_to(root)} is not judged: {why}" for path, why in strays.items()]
        return HandIns(by_label(files), list(dict.fromkeys(claim.layout for claim in claims.values())), lines)

    def new_folder(self) -> Path:
        self.zip_count += 1
        (folder := self.scratch / str(self.zip_count)).mkdir()
        return folder

    def people_s_entries(self, root: Path) -> tuple[dict[Path, Entry], dict[Path, str]]:
        """Also gives each other entry, with the reason."""
        names = self.delivery.names
        if "/" in names:
            depth = names.replace(ANY_TRAYS, "").count(ANY_FOLDER)
        else:
            depth = depth_of_people(root, self.delivery.place, self.problems)
        level = entries_of(root)
        strays: dict[Path, str] = {}
        for _ in range(depth):
            strays |= {path: "it is outside the people's folder" for path in level if not is_folder(path)}
            level = [inner for path in level if is_folder(path) for inner in entries_of(path)]
        entries, outside_trays = {}, set(level)
        for path in out_of_trays(level, names, depth, self.problems):
            is_in_a_tray = path not in outside_trays or path.parent.name.endswith(FORMS_FOLDER)
            if is_no_person(path):
                strays[path] = "it is no person"
            else:
                entries[path] = entry_of(path, path.parent.name if is_in_a_tray else "")
        self.refuse_namesakes(entries)
        return entries, strays

    def refuse_namesakes(self, entries: dict[Path, Entry]) -> None:
        """A system knows its own people, and one person may be in the tray of each problem."""
        counts = Counter(
            (entry.name, *problems_named_in(entry.tray, self.problems))
            for path, entry in entries.items()
            if not (is_named_by_a_system(path) or entry.tray.endswith(FORMS_FOLDER))
        )
        if twice := [name for (name, *_), count in counts.items() if count > 1]:
            raise KitError(f"found {twice[0]} in two folders, for one person or two: mark each folder apart")

    def files_of(self, claim: Claim, path: Path, shown: Path) -> Iterator[Handed]:
        if is_folder(path) or is_zip(path):
            yield from self.files_in(path, shown, PurePath(claim.file), may_unpack=True)
        else:
            # Two uploads of one file have equal claims, whichever has the mark of a copy.
            stem = stem_of(claim.file)
            name = PurePath(claim.file.replace(stem, without_copy_mark(stem, self.problems), 1) or path.name)
            yield Handed(path, shown, name, self.fault_of(path), is_named_by_person=not claim.file)

    def files_in(self, path: Path, shown: Path, name: PurePath, may_unpack: bool) -> Iterator[Handed]:
        """A zip in a zip of a person's own is left packed."""
        fault = self.fault_of(path) or ("it lies too deep" if len(name.parts) > MOST_DEPTH else "")
        if fault or not (is_folder(path) or (is_zip(path) and may_unpack)):
            yield Handed(path, shown, name if name.parts else PurePath(path.name), fault)
        elif is_zip(path):
            try:
                unpack(path, folder := self.new_folder(), self.delivery.zip_encoding)
            except KitError as error:
                warn(str(error).replace(str(path), str(shown)))
                yield Handed(path, shown, name if name.parts else PurePath(path.name))
            else:
                yield from self.files_in(folder, shown, name, may_unpack=False)
        else:
            for entry in entries_of(path):
                if not (re.fullmatch(TOOL_FOLDER, entry.name) and is_folder(entry)):
                    yield from self.files_in(entry, shown / entry.name, name / entry.name, may_unpack)

    def fault_of(self, path: Path) -> str:
        try:
            if is_folder(path):
                for entry in path.iterdir():
                    entry.lstat()
            elif not path.is_symlink() and path.is_file():
                path.open("rb").close()
        except OSError as error:
            return f"it cannot be read: {error.strerror}"
        return self.faults.get(path, "")


def by_label(files: dict[tuple[str, str], list[Handed]]) -> dict[str, list[Handed]]:
    """Takes them by name and number. Two people of one name keep their numbers."""
    counts = Counter(name for name, _ in files)
    labelled: dict[str, list[Handed]] = {}
    for name, number in sorted(files, key=lambda person: order_of(person[0])):
        label = f"{name} ({number})" if number and counts[name] > 1 else name
        labelled.setdefault(label, []).extend(files[name, number])
    return labelled
