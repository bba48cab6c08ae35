"""Marks a whole class, and tells the teacher what was judged and what was not."""

import re
from collections.abc import Sequence

from ..build.precompiled import is_shared_by_several
from ..console import note, show_progress, warn
from ..problem.model import Problem
from ..run.sandbox import Sandbox
from ..verdicts import Verdict
from .download import File
from .marks import Mark, Row, Task
from .naming import problems_called
from .tries import MOST_TRIES, HandIns, Skipped, Work, works_of

EMPTY = "it is empty, or holds only hidden files and folders of tools such as venv"


def sort_into_tries(files: Sequence[File], hand_ins: HandIns, problems: Sequence[Problem]) -> list[Work]:
    """Finds each person's tries. It reports each file that is not judged, or is judged under another name."""
    works = works_of(hand_ins, problems)
    for work in works:
        for file in work.files:
            if skipped := work.why_skipped(file):
                letter = skipped == Skipped.NO_PROBLEM and re.fullmatch("[A-Za-z]|[0-9]{1,2}", file.clues[-1])
                advice = f": give a problem that label as {letter[0].upper()}=PROBLEM" if letter else ""
                is_empty = skipped == Skipped.NO_SOURCE and file.path.is_dir()
                warn(f"{file.shown} is not judged: {EMPTY if is_empty else file.fault or skipped}{advice}")
            elif len(problems) > 1 and not problems_called(file.clues[-1], problems):
                tried = ", ".join(name for name, tries in work.tries.items() if file in tries)
                note(f"{work.person.label}: {tried}: judging {file.shown}")
    owned = {file.name for work in works for file in work.files}
    for file in files:
        if file.name not in owned:
            warn(f"{file.shown} is not judged: its path names no person")
    return works


def mark_all(works: Sequence[Work], tasks: Sequence[Task], sandbox: Sandbox | None, jobs: int) -> list[Row]:
    def mark(place: int) -> Mark:
        _, task, file = tries[place]
        return task.mark_try(file, built[place])

    tries = [
        (work.person, task, file)
        for work in works
        for task in tasks
        if len(work.tries[task.problem.name]) <= MOST_TRIES
        for file in work.tries[task.problem.name]
    ]
    marks: dict[tuple[Task, File], Mark] = {}
    runner = tasks[0].judge.runner
    is_shared = is_shared_by_several([file.path for file in work.files if file.is_source] for work in works)
    built = runner.on_all_cores(lambda entry: entry[1].built(entry[2], sandbox, is_shared), tries)
    with runner.in_order(mark, range(len(tries)), jobs) as outcomes:
        for number, (person, task, file) in enumerate(tries, 1):
            whose = f"{person.label}: {task.problem.name}"
            show_progress(f"[{number}/{len(tries)}] {whose}")
            marks[task, file] = outcome = next(outcomes)
            if failure := next((result for result in outcome.results if result.verdict == Verdict.JE), None):
                warn(f"{whose}: JE on {failure.case}: {failure.outcome.detail}")

    def best_of(work: Work, task: Task) -> Mark:
        files = work.tries[task.problem.name]
        return task.mark_person(work, [marks[task, file] for file in files if (task, file) in marks])

    rows = [Row(work, {task.problem.name: best_of(work, task) for task in tasks}) for work in works]
    return sorted(rows, key=lambda row: row.golf_rank) if tasks[0].golf else rows
