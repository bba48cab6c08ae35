"""Works out, from what a class has handed in, who the people are and which file is whose solution."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from ..archive import unpack
from ..console import warn
from ..errors import KitError
from ..problem.cases import is_hidden
from ..problem.model import Problem
from ..text import natural_order
from .choice import Handed, folded, is_archive, is_source, problems_named_in

MOODLE = r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
SEPARATOR = " - "
DASH = r"\s+[-\u2013\u2014]\s+"  # As people type the separator.
# What an IDE or a package manager has put in a project.
TOOL_FOLDER = r"cmake-build-.*|CMakeFiles|venv|site-packages|node_modules"
NO_PERSON = r"(?i)read ?me(?:\.\w+)?|thumbs\.db|desktop\.ini|.*\.(?:csv|tsv|json|xlsx?|ods)|index\.html"
REPORT_MARK = b'<meta name="generator" content="solverkit-judge">'


class Person(NamedTuple):
    name: str
    number: str = ""  # Moodle's, which tells apart two of one name.


class Collector:
    """Zips are unpacked into `scratch`."""

    def __init__(self, problems: Sequence[Problem], scratch: Path) -> None:
        self.problems, self.scratch = problems, scratch
        self.files: dict[Person, list[Handed]] = {}
        self.spellings: dict[str, Person] = {}
        self.strays: list[str] = []  # A line for each file that is nobody's.

    def collect(self, place: Path) -> dict[str, list[Handed]]:
        folder, shown = (
            (place, place) if place.is_dir() else self.without_wrapper(self.unpacked(place), place)
        )
        for entry in entries_of(folder):
            self.take(entry, shown / entry.name)
        if not self.files:
            raise KitError(f"found nobody in {place}, expected a folder a person, or with one problem a file")
        names = [person.name for person in self.files]
        return {
            f"{name} ({number})" if number and names.count(name) > 1 else name: files
            for (name, number), files in sorted(self.files.items(), key=lambda item: order_of(item[0].name))
        }

    def unpacked(self, archive: Path) -> Path:
        folder = self.scratch / str(len(os.listdir(self.scratch)))  # noqa: PTH208
        folder.mkdir()
        unpack(archive, folder)
        return folder

    def without_wrapper(self, folder: Path, shown: Path) -> tuple[Path, Path]:
        """A zip of a folder holds that folder, and the people in it."""
        entries = [entry for entry in entries_of(folder) if not is_no_person(entry)]
        if len(entries) != 1 or not is_folder(entries[0]) or re.fullmatch(MOODLE, entries[0].name):
            return folder, shown
        inner = entries_of(entries[0])
        named = [
            path
            for path in inner
            if problems_named_in(path.name, self.problems) and not re.search(DASH, path.name)
        ]
        # A zip of one person's folder has an entry for each problem there, and no more.
        is_a_person = 0 < len(named) <= len(self.problems) and entries[0].name != shown.stem
        is_a_person &= sum(is_folder(path) or is_source(path) for path in inner) <= len(self.problems)
        return (folder, shown) if is_a_person else (entries[0], shown / entries[0].name)

    def take(self, entry: Path, shown: Path) -> None:
        moodle = re.fullmatch(MOODLE, entry.name)
        if not moodle and is_no_person(entry):
            self.strays.append(f"{shown} is not judged: it is no person")
            return
        if moodle:
            person, name = Person(moodle["name"], moodle["number"]), moodle["file"]
        elif is_folder(entry):
            person, name = Person(entry.name), ""
        elif re.search(DASH, entry.name):
            typed, name = self.split(entry.name)
            # A name that is typed anew for each file may differ in its spaces or its capitals.
            person = self.spellings.setdefault(" ".join(folded(typed.name).split()), typed)
        elif len(self.problems) == 1 or is_archive(entry):
            person, name = Person(stem_of(entry.name)), ""
        else:
            self.strays.append(
                f"{shown} is not judged: expected PERSON/PROBLEM or 'PERSON - PROBLEM', with a suffix"
            )
            return
        person = person._replace(name=unicodedata.normalize("NFC", person.name))
        own = self.files.setdefault(person, [])
        if is_folder(entry) or is_zip(entry):
            own += self.files_in(entry, shown, PurePath(), may_unpack=True)
        else:
            own.append(Handed(entry, shown, PurePath(name or entry.name), is_named_by_person=not name))

    def split(self, file_name: str) -> tuple[Person, str]:
        """`Anna Bond - sum.py`. Google Classroom has the two the other way round."""
        stem = stem_of(file_name)
        parts, suffix = re.split(DASH, stem), file_name[len(stem) :]
        naming = [place for place, part in enumerate(parts) if problems_named_in(part, self.problems)]
        if naming == [0]:
            return Person(parts[-1].strip()), SEPARATOR.join(parts[:-1]) + suffix
        start = max([1, *naming])
        return Person(SEPARATOR.join(parts[:start]).strip()), SEPARATOR.join(parts[start:]) + suffix

    def files_in(self, path: Path, shown: Path, name: PurePath, may_unpack: bool) -> Iterator[Handed]:
        """A zip in a zip of a person's own is left packed."""
        if is_zip(path) and may_unpack:
            try:
                yield from self.files_in(self.unpacked(path), shown, name, may_unpack=False)
            except KitError as error:
                warn(str(error).replace(str(path), str(shown)))
                yield Handed(path, shown, name / path.name)
        elif is_folder(path):
            for entry in [] if re.fullmatch(TOOL_FOLDER, name.name) else entries_of(path):
                yield from self.files_in(entry, shown / entry.name, name / entry.name, may_unpack)
        else:
            yield Handed(path, shown, name)


def order_of(name: str) -> list[tuple[str, int]]:
    return natural_order(name.casefold())


def entries_of(folder: Path) -> list[Path]:
    entries = (path for path in folder.iterdir() if not is_hidden(path.name))
    return sorted(entries, key=lambda path: (order_of(path.name), path))


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file() and not path.is_symlink()


def is_our_page(path: Path) -> bool:
    return path.is_file() and REPORT_MARK in path.read_bytes()


def is_no_person(entry: Path) -> bool:
    """A note to the class, or an earlier sheet or report."""
    return is_our_page(entry / "index.html") or bool(re.fullmatch(NO_PERSON, entry.name))


def stem_of(file_name: str) -> str:
    stem = PurePath(file_name).stem
    return (
        PurePath(stem).stem if file_name.lower().endswith(".txt") and is_source(PurePath(file_name)) else stem
    )
