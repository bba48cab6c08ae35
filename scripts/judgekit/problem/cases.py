"""Finds the cases in a folder, in any of the layouts that judges and their tools use."""

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ..console import note, warn
from ..errors import KitError
from ..files import LITTER_FOLDERS
from ..installation import NAME
from ..text import natural_order, plain
from .case_names import FileNames, case_name, inputs_among, looks_like_data
from .model import Case, Checking, Problem


class NoCaseError(KitError):
    def __init__(self, folder: Path | None) -> None:
        super().__init__(f"found no case in {folder}, expected NAME.in files")


def is_hidden(name: str) -> bool:
    """Tells whether a name is hidden, or is a folder that Python or macOS leaves beside people's files."""
    return name.startswith(".") or name in LITTER_FOLDERS


class CaseFolder:
    """The cases in a folder. `notes` name each file that looks like a case or an answer, and is left out."""

    def __init__(self, folder: Path, among: Iterable[str] | None = None) -> None:
        """Reads the folder. If `among` is given, only the entries that it names are looked at."""
        self.folder = folder
        self.among = None if among is None else set(among)
        self.notes: list[str] = []
        self.broken_links: list[str] = []
        self.files = set(self.walk("", (folder.resolve(),))) if folder.is_dir() else set()
        files = FileNames(self.files)
        self.answers = {name: files.answer_to(name) for name in inputs_among(files)}
        for name in sorted(self.files - {*self.answers, *self.answers.values()}, key=natural_order):
            if looks_like_data(name.lower()):
                self.notes.append(f"{folder / name} belongs to no case, and is left out")

    def walk(self, inside: str, above: tuple[Path, ...]) -> Iterator[str]:
        with os.scandir(self.folder / inside) as entries:
            for entry in list(entries):
                name = inside + entry.name
                if is_hidden(entry.name) or not (inside or self.among is None or name in self.among):
                    continue
                if entry.is_symlink() and not os.path.exists(entry):  # noqa: PTH110
                    self.note_broken_link(name)
                elif not entry.is_dir():
                    yield name
                elif (real := Path(entry).resolve()) in above:
                    self.notes.append(
                        f"{entry.path} is a link to a folder that holds it, and is not followed"
                    )
                else:
                    yield from self.walk(f"{name}/", (*above, real))

    def note_broken_link(self, name: str) -> None:
        may_be_a_folder = not Path(name).suffix
        if may_be_a_folder or name.lower().endswith(".in") or looks_like_data(name.lower()):
            self.broken_links.append(name)
        else:
            self.notes.append(f"{self.folder / name} is a link that leads nowhere, and is left out")

    def cases_for(self, problem: Problem, is_for_our_program: bool = False) -> list[Case]:
        """Returns the cases in order. One that has options in an .args file is only for our programs."""
        for line in self.notes:
            warn(line)
        cases = [self.case(name, problem) for name in self.answers]
        cases += [
            Case(name, self.folder / name, None, fault="it is a link that leads nowhere")
            for name in self.broken_links
        ]
        cases.sort(key=lambda case: (natural_order(case.name), str(case.input)))
        if not is_for_our_program and (left_out := [case.name for case in cases if case.arguments]):
            note(f"leaving out {', '.join(left_out)}: their .args files are for our own programs")
        return [case for case in cases if is_for_our_program or not case.arguments]

    def case(self, name: str, problem: Problem) -> Case:
        answer = self.answers[name]
        files = self.folder / name, self.folder / answer if answer else None
        case = Case(case_name(name), *files, problem.checking, problem.jury.validators)
        if (options := f"{case_name(name)}.args") not in self.files:
            return case
        try:
            arguments = tuple(shlex.split(plain((self.folder / options).read_bytes()).decode()))
        except ValueError as error:
            raise KitError(f"{self.folder / options}: cannot read its options: {error}") from None
        # With options the output is not the statement's, so no checker knows it.
        exact = Checking(
            problem.checking.comparison._replace(minds_spaces=True, absolute=None, relative=None)
        )
        return case._replace(arguments=arguments, checking=exact) if arguments else case


def lack_of_answers(problem: Problem, cases: Sequence[Case]) -> str:
    """Returns one line on the cases that have no answer, and on how to get them. It is empty if all have."""
    names = [
        case.name for case in cases if case.answer is None and not (case.fault or case.checking.interactor)
    ]
    if not (names and problem.authoring and problem.folder):
        return ""
    which = f"{names[0]} has" if len(names) == 1 else f"{names[0]} and {len(names) - 1} more have"
    folder = os.path.relpath(problem.folder)
    return f"{which} no answer: `{NAME} answer {shlex.quote(folder)}` writes the missing ones"


def samples_among(problem: Problem, cases: Sequence[Case]) -> list[Case]:
    """Returns the cases that `samples` names, or else those whose names begin with `sample`."""
    names = problem.authored().samples
    if names is None:
        return [case for case in cases if case.name.lower().startswith("sample")]
    by_name = {case.name: case for case in cases}
    if missing := [name for name in names if name not in by_name]:
        raise KitError(f"samples: there is no case {missing[0]}")
    return [by_name[name] for name in names]
