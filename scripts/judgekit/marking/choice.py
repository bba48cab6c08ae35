"""Chooses, among one person's files, the solution to each problem."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from ..build.languages import as_meant, language_of
from ..problem.model import Problem
from .naming import folded, problems_named_by

ARCHIVE_SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")


class Handed(NamedTuple):
    """A file that someone has handed in."""

    path: Path
    shown: Path  # As the teacher knows it, which for a zip's member is not where it lies.
    name: PurePath  # Among the person's own files.
    fault: str = ""  # Why it cannot be read. Then it may be a folder too.
    is_named_by_person: bool = False
    owner: str = ""
    tray: str = ""  # The name of the folder that it shared with others' files.

    @property
    def stem(self) -> str:
        return stem_of(self.name.name)

    @property
    def why_unfit(self) -> str:
        if self.path.is_symlink():
            return "it is a link, which could lead to someone else's work"
        if is_archive(self.path):
            return "the kit cannot unpack it, so unpack it by hand"
        if self.path.is_file() and is_source(self.path):
            return ""
        return "it is no source in a language that the kit knows"

    @property
    def may_hide_a_solution(self) -> bool:
        return is_archive(self.path) or bool(self.fault and self.path.is_dir())

    def problems_named(self, problems: Sequence[Problem]) -> list[str]:
        return problems_named_by(self.owner, self.stem, problems)

    def is_named_as(self, problem: Problem) -> bool:
        return folded(self.stem) in (folded(problem.name), folded(problem.letter))


def is_archive(path: PurePath) -> bool:
    return path.suffix.lower() in ARCHIVE_SUFFIXES


def is_source(path: PurePath) -> bool:
    return bool(language_of(Path(path)))


def stem_of(file_name: str) -> str:
    return (as_meant(Path(file_name)) if is_source(PurePath(file_name)) else PurePath(file_name)).stem


def candidates(files: Sequence[Handed], problem: Problem, problems: Sequence[Problem]) -> list[Handed]:
    """The files with the best claim. More than one is not for the kit to choose between.

    With no source, it is an archive or a closed folder that could hold the solution, if there is one.
    """
    sources = [file for file in files if not file.why_unfit]
    if named := [file for file in sources if file.is_named_as(problem)]:
        return [file for file in named if len(file.name.parts) == 1] or named
    free = [file for file in sources if not any(map(file.is_named_as, problems))]
    if holding := [file for file in free if problem.name in file.problems_named(problems)]:
        return holding
    # As in sum/main.cpp.
    nameless = [file for file in free if not file.problems_named(problems)]
    inside = [file for file in nameless if problem.name in problems_of_folders(file, problems)]
    closed = [file for file in files if file.may_hide_a_solution]
    return inside or (sources if len(problems) == 1 else []) or closed[:1]


def problems_of_folders(file: Handed, problems: Sequence[Problem]) -> list[str]:
    """Those that the nearest of its folders names, of those that name any."""
    folders = [*(folder.name.removesuffix(".zip") for folder in file.name.parents), file.tray]
    named = (problems_named_by(file.owner, folder, problems) for folder in folders)
    return next(filter(None, named), [])


def why_not_judged(file: Handed, problems: Sequence[Problem]) -> str:
    if file.fault or file.why_unfit:
        return file.fault or file.why_unfit
    if len(problems) == 1 or file.problems_named(problems) or problems_of_folders(file, problems):
        return "another file has a better name"
    if re.fullmatch("[A-Za-z]", file.stem):
        return f"no problem has its letter: give one as {file.stem.upper()}=PROBLEM"
    if len(file.stem) == 1 and file.stem.isalpha() and any(problem.letter for problem in problems):
        return f"its name is no problem's letter, but {unicodedata.name(file.stem, '').lower()}"
    return "its name is no problem's"


class Choice(NamedTuple):
    """One person's."""

    files: Sequence[Handed]
    by_problem: dict[str, list[Handed]]


def choice_of(files: Sequence[Handed], problems: Sequence[Problem]) -> Choice:
    return Choice(files, {problem.name: candidates(files, problem, problems) for problem in problems})


def warnings_on(person: str, choice: Choice, problems: Sequence[Problem]) -> Iterator[str]:
    """A line for each file that is not judged."""
    for file in choice.files:
        if file.fault or file.why_unfit or not any(file in some for some in choice.by_problem.values()):
            yield f"{file.shown} is not judged: {why_not_judged(file, problems)}"
    for problem, some in choice.by_problem.items():
        if len(some) > 1:
            names = ", ".join(str(file.shown) for file in some)
            yield f"{person}: {problem}: each could be the solution, so none is judged: {names}"


def notes_on(person: str, choice: Choice, problems: Sequence[Problem]) -> Iterator[str]:
    """A line for each file that is judged under another name than its problem's."""
    for problem in problems:
        match choice.by_problem[problem.name]:
            case [file] if not (file.fault or file.why_unfit or file.is_named_by_person):
                if len(file.name.parts) > 1 or not file.is_named_as(problem) or file.stem != file.name.stem:
                    yield f"{person}: {problem.name}: judging {file.shown}"
