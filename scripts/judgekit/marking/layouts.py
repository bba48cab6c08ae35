"""The ways in which a class's files are named, and so whose each is. It sees names alone, and no disk."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import NamedTuple

from ..problem.model import Problem
from . import dashes
from .choice import is_archive, is_source, stem_of
from .naming import BRACKETED_COPY, NUMBERED_COPY, folded, problems_named_in

MOODLE = r"(?s)(?P<name>.+?)_(?P<number>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
# Where the marking is anonymous, `anon_` and a code stand for the name and the number.
CANVAS = (
    r"(?s)(?:(?:LATE_)?(?P<code>anon_[A-Za-z0-9]{5})|(?P<name>[^\sA-Z]+?)(?:_LATE)?_(?P<number>\d+))"
    r"_(?:(?P<upload>\d+)_(?P<file>.+)|text\.html|link\.html)"
)
FORMS_FOLDER = "(File responses)"  # So ends the name of a form's folder, and of each question's in it.


class Entry(NamedTuple):
    """A file or a folder in the folder of the class."""

    name: str
    is_folder: bool = False
    tray: str = ""  # The name of a folder that it shares with others' entries, such as a form's question.

    @property
    def stem(self) -> str:
        return stem_of(self.name)

    @property
    def may_hold_a_solution(self) -> bool:
        return self.is_folder or is_source(PurePath(self.name)) or is_archive(PurePath(self.name))


class Claim(NamedTuple):
    """Whose an entry is."""

    person: str
    file: str = ""  # What the person has called it, if the entry's name tells.
    number: str = ""  # A classroom system's, which tells apart two of one name.
    layout: str = ""


class Lesson(NamedTuple):
    problems: Sequence[Problem]
    pattern: str = ""  # The teacher's word on the names, such as `{person} - {file}`.
    above: str = ""  # What stood before that pattern, for the folders.


Claims = dict[Entry, Claim]


def moodle(entries: Sequence[Entry], _: Lesson) -> Claims:
    found = {entry: it for entry in entries if (it := re.fullmatch(MOODLE, entry.name))}
    return {entry: Claim(it["name"], it["file"], it["number"]) for entry, it in found.items()}


def folders(entries: Sequence[Entry], _: Lesson) -> Claims:
    return {entry: Claim(entry.name) for entry in entries if entry.is_folder}


def forms(entries: Sequence[Entry], _: Lesson) -> Claims:
    """With more than one dash, it cannot be told where the name that the form has added begins."""
    parts = {entry: dashes.parts_of(entry.stem) for entry in entries if entry.tray.endswith(FORMS_FOLDER)}
    return {
        entry: claim_of(entry, dashes.Reading(sides[1], sides[0], dashes.FILE_FIRST))
        for entry, sides in parts.items()
        if len(sides) == 2
    }


def as_told(entries: Sequence[Entry], lesson: Lesson) -> Claims:
    if not lesson.pattern:
        return {}
    found = {entry: dashes.read_as_told(lesson.pattern, entry.stem, lesson.problems) for entry in entries}
    return {entry: claim_of(entry, reading) for entry, reading in found.items() if reading}


def canvas(entries: Sequence[Entry], _: Lesson) -> Claims:
    """Canvas gives each upload a number of its own, so `hw_1_2_ann.py` and `hw_1_2_bo.py` are not its."""
    found = {entry: it for entry in entries if (it := re.fullmatch(CANVAS, entry.name))}
    uploads = Counter(it["upload"] for it in found.values() if it["upload"])
    return {
        entry: Claim(it["code"] or it["name"], it["file"] or entry.name, it["number"] or "")
        for entry, it in found.items()
        if uploads[it["upload"]] <= 1
    }


def dashed(entries: Sequence[Entry], lesson: Lesson) -> Claims:
    """A document, such as `Week 1 - tasks.pdf`, has no say in the order, and is worth no question."""
    work = [entry.stem for entry in entries if entry.may_hold_a_solution]
    readings = dashes.read_all(work, lesson.problems)
    if doubts := [stem for stem in work if dashes.is_dashed(stem) and stem not in readings]:
        raise dashes.question(doubts, lesson.problems, not all(map(dashes.is_dashed, work)), lesson.above)
    readings = dashes.read_all([entry.stem for entry in entries], lesson.problems) | readings
    return {entry: claim_of(entry, readings[entry.stem]) for entry in entries if entry.stem in readings}


def archives(entries: Sequence[Entry], _: Lesson) -> Claims:
    return {entry: Claim(entry.stem) for entry in entries if is_archive(PurePath(entry.name))}


def files(entries: Sequence[Entry], lesson: Lesson) -> Claims:
    """With several problems, a file's tray must say which it is for."""
    return {
        entry: Claim(entry.stem)
        for entry in entries
        if not dashes.is_dashed(entry.stem)
        and (len(lesson.problems) == 1 or problems_named_in(entry.tray, lesson.problems))
    }


def claim_of(entry: Entry, reading: dashes.Reading) -> Claim:
    file = reading.file and reading.file + entry.name.removeprefix(entry.stem)
    return Claim(reading.person, file, layout=reading.pattern)


class Layout(NamedTuple):
    title: str  # With none, each claim names its pattern.
    claims: Callable[[Sequence[Entry], Lesson], Claims]  # To those entries that are named in this way.
    names_files_after_people: bool = False  # So a second download of one changes the person's name.


# An entry belongs to the first row that claims it.
LAYOUTS = (
    Layout("Moodle", moodle),
    Layout("a folder for each person", folders),
    Layout("", forms, names_files_after_people=True),
    Layout("", as_told, names_files_after_people=True),
    Layout("Canvas", canvas),
    Layout("", dashed, names_files_after_people=True),
    Layout("a zip for each person", archives, names_files_after_people=True),
    Layout("a file for each person", files, names_files_after_people=True),
)


def claims_to(entries: Sequence[Entry], lesson: Lesson) -> Claims:
    """An entry that is nobody's is left out. Raises KitError with a question, where it could be either's."""
    exact: Claims = {}
    typed: Claims = {}
    for layout in LAYOUTS:
        free = [entry for entry in entries if entry not in exact and entry not in typed]
        for entry, claim in layout.claims(free, lesson).items():
            (typed if layout.names_files_after_people else exact)[entry] = claim._replace(
                person=unicodedata.normalize("NFC", claim.person), layout=claim.layout or layout.title
            )
    return exact | with_one_name_each(typed)


def with_one_name_each(claims: Claims) -> Claims:
    """A name that is typed anew for each file may differ in spaces or capitals, or have the mark of a copy.

    `Ann-1` is Ann only if there is an Ann, since `pupil-1` and `pupil-2` are two.
    """

    def key_of(name: str) -> str:
        return " ".join(folded(name).split())

    names = {entry: re.sub(BRACKETED_COPY, "", each.person) or each.person for entry, each in claims.items()}
    spellings: dict[str, str] = {}
    for name in names.values():
        spellings.setdefault(key_of(name), name)

    def person_of(name: str) -> str:
        return spellings.get(key_of(re.sub(NUMBERED_COPY, "", name))) or spellings[key_of(name)]

    return {entry: claim._replace(person=person_of(names[entry])) for entry, claim in claims.items()}
