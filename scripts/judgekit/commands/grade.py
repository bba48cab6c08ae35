"""Marks many people's solutions."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from ..console import note, show_progress, warn
from ..errors import KitError, UsageError
from ..files import scratch_folder, try_file, write_file
from ..marking.choice import Handed, candidates, why_not_judged
from ..marking.handins import Collector
from ..marking.marks import Mark, Marks, Task
from ..problem.model import Problem
from ..problem.readers import is_zip, load_problem
from ..publish import sheets
from ..publish.pages.page import words_in
from ..publish.pages.report import try_report, write_report
from ..publish.terminal import show_table
from ..run.runner import Runner
from ..run.sandbox import Sandbox
from ..verdict.judge import Judge
from ..verdicts import Verdict
from . import options

SUMMARY = "mark many people's solutions"
Chosen = dict[str, dict[str, list[Handed]]]  # By person, and by problem.


def folder_or_zip(text: str) -> Path:
    if not (Path(text).is_dir() or is_zip(Path(text))):
        raise ArgumentTypeError(f"found {text!r}, expected a folder or a zip")
    return Path(text)


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problems", nargs="+", metavar="PROBLEM", help=options.PROBLEM_HELP)
    add(
        "--solutions",
        type=folder_or_zip,
        required=True,
        metavar="DIR|ZIP",
        help="a file or a folder a person",
    )
    add("--csv", type=Path, metavar="FILE", help="write the marks for a spreadsheet")
    add("--json", type=Path, metavar="FILE", help="write the marks and every verdict")
    add(
        "--report",
        type=Path,
        metavar="DIR",
        help="write a page for the class, and one to send to each person",
    )
    add("--no-sandbox", action="store_true", help="run the solutions with all your rights")
    options.add_language(parser)
    options.add_limits(parser)
    options.add_include(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    problems = [options.with_options(load_problem(word), arguments) for word in arguments.problems]
    if len({problem.name for problem in problems}) < len(problems):
        raise UsageError("two of the problems have one name")
    for path in (arguments.csv, arguments.json):
        # The report's folder is made first, so a sheet may lie in it.
        if path and (path.parent != arguments.report or path.parent.exists()):
            try_file(path)
    if arguments.report:
        try_report(arguments.report)

    with scratch_folder() as scratch:
        chosen = choose(arguments.solutions, problems, scratch)
        tasks = [Task(Judge(problem, runner)) for problem in problems]
        secrets = [arguments.solutions, *(path for task in tasks for path in task.judge.secrets(task.cases))]
        sandbox = None if arguments.no_sandbox else Sandbox(runner, secrets)
        marks = mark_all(chosen, tasks, sandbox, arguments.jobs)
        show_table(sheets.table_of([problem.name for problem in problems], marks))
        write_all(arguments, tasks, marks)
    return 1 if any(mark.remark == Verdict.JE for row in marks.values() for mark in row.values()) else 0


def choose(place: Path, problems: Sequence[Problem], scratch: Path) -> Chosen:
    """Names each file that is not judged, and each that is judged under another name than the problem's."""
    collector = Collector(problems, scratch)
    chosen: Chosen = {}
    for person, files in collector.collect(place).items():
        chosen[person] = {problem.name: candidates(files, problem, problems) for problem in problems}
        for file in files:
            if file.why_unfit or not any(file in some for some in chosen[person].values()):
                warn(f"{file.shown} is not judged: {why_not_judged(file, problems)}")
        for problem in problems:
            some = chosen[person][problem.name]
            if len(some) > 1:
                names = ", ".join(str(file.shown) for file in some)
                warn(f"{person}: {problem.name}: each could be the solution, so none is judged: {names}")
            elif some and not (
                some[0].why_unfit or some[0].is_named_by_person or is_plainly_named(some[0], problem)
            ):
                note(f"{person}: {problem.name}: judging {some[0].shown}")
    for line in collector.strays:
        warn(line)
    return chosen


def is_plainly_named(file: Handed, problem: Problem) -> bool:
    return len(file.name.parts) == 1 and file.name.stem.lower() == problem.name.lower()


def mark_all(chosen: Chosen, tasks: Sequence[Task], sandbox: Sandbox | None, jobs: int) -> Marks:
    def mark(entry: tuple[str, Task]) -> Mark:
        person, task = entry
        return task.mark(chosen[person][task.problem.name], task.judge.builder()._replace(sandbox=sandbox))

    for problem in (task.problem for task in tasks if task.problem.why_no_score):
        warn(f"{problem.name} gets no score: {problem.why_no_score}")
    marks: Marks = {person: {} for person in chosen}
    entries = [(person, task) for person in chosen for task in tasks]
    with tasks[0].judge.runner.in_order(mark, entries, jobs) as outcomes:
        for number, (person, task) in enumerate(entries, 1):
            whose = f"{person}: {task.problem.name}"
            show_progress(f"[{number}/{len(entries)}] {whose}")
            marks[person][task.problem.name] = outcome = next(outcomes)
            warn_of_the_jury(whose, outcome)
    return marks


def warn_of_the_jury(whose: str, mark: Mark) -> None:
    if failure := next((result for result in mark.results if result.verdict == Verdict.JE), None):
        warn(f"{whose}: JE on {failure.case}: {failure.outcome.detail}")
    for result in () if mark.groups else mark.results:
        if not 0 <= (points := result.outcome.points or 0) <= 1:
            warn(f"{whose}: the checker gives {points:g} points on {result.case}, expected 0 to 1")
            break


def write_all(arguments: Namespace, tasks: Sequence[Task], marks: Marks) -> None:
    """One that cannot be written does not cost the others."""
    names, authoring = [task.problem.name for task in tasks], tasks[0].problem.authoring
    language = arguments.language or (authoring.language if authoring else "en")
    writers: list[tuple[Path | None, Callable[[Path], object]]] = [
        (arguments.report, lambda folder: write_report(folder, tasks, marks, words_in(language))),
        (arguments.csv, lambda path: write_file(path, sheets.as_csv(names, marks))),
        (arguments.json, lambda path: write_file(path, sheets.as_json(marks))),
    ]
    failures = []
    for path, write in writers:
        try:
            if path:
                write(path)
        except KitError as error:
            failures.append(str(error))
    if failures:
        raise KitError("\n".join(failures))
