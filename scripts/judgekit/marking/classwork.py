"""Marks a whole class, and tells the teacher what was judged and what was not."""

from collections.abc import Sequence

from ..build.precompiled import is_shared_by_several
from ..console import note, show_progress, warn
from ..problem.model import Problem
from ..run.sandbox import Sandbox
from ..verdicts import Verdict
from .choice import Choice, Handed, choice_of, notes_on, warnings_on
from .handins import HandIns
from .marks import Mark, Marks, Task, ranked


def choose(hand_ins: HandIns, problems: Sequence[Problem]) -> dict[str, Choice]:
    count = len(hand_ins.files)
    note(
        f"found {count} {'person' if count == 1 else 'people'}, in the layout: {'; '.join(hand_ins.layouts)}"
    )
    choices = {person: choice_of(files, problems) for person, files in hand_ins.files.items()}
    for person, choice in choices.items():
        for line in warnings_on(person, choice, problems):
            warn(line)
        for line in notes_on(person, choice, problems):
            note(line)
    for line in hand_ins.strays:
        warn(line)
    return choices


def mark_all(choices: dict[str, Choice], tasks: Sequence[Task], sandbox: Sandbox | None, jobs: int) -> Marks:
    def files_of(entry: tuple[str, Task]) -> Sequence[Handed]:
        return choices[entry[0]].by_problem[entry[1].problem.name]

    def mark(place: int) -> Mark:
        return entries[place][1].mark(files_of(entries[place]), built[place])

    for task in tasks:
        if task.problem.scoring.why_none and not task.course:
            warn(f"{task.problem.name} gets no score: {task.problem.scoring.why_none}")
    marks: Marks = {person: {} for person in choices}
    entries = [(person, task) for person in choices for task in tasks]
    runner = tasks[0].judge.runner
    is_shared = is_shared_by_several(
        [file.path for task in tasks for file in files_of((person, task))] for person in choices
    )
    built = runner.on_all_cores(lambda entry: entry[1].built(files_of(entry), sandbox, is_shared), entries)
    with runner.in_order(mark, range(len(entries)), jobs) as outcomes:
        for number, (person, task) in enumerate(entries, 1):
            whose = f"{person}: {task.problem.name}"
            show_progress(f"[{number}/{len(entries)}] {whose}")
            marks[person][task.problem.name] = outcome = next(outcomes)
            warn_of_the_jury(whose, outcome)
    return ranked(marks) if tasks[0].course else marks


def warn_of_the_jury(whose: str, mark: Mark) -> None:
    if failure := next((result for result in mark.results if result.verdict == Verdict.JE), None):
        warn(f"{whose}: JE on {failure.case}: {failure.outcome.detail}")
