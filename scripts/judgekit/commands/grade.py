"""Marks many people's solutions."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..console import note
from ..errors import KitError, UsageError
from ..files import scratch_folder, try_file, write_file
from ..marking.classwork import mark_all, sort_into_tries
from ..marking.download import files_in
from ..marking.jury import check_main_solution
from ..marking.layouts import by_layout
from ..marking.marks import Row, Task
from ..marking.mentions import by_roster
from ..marking.pattern import Names, parse_names
from ..marking.roster import read_roster
from ..marking.tries import HandIns
from ..problem.model import Problem
from ..problem.readers import is_zip
from ..publish import sheets
from ..publish.pages.page import words_in
from ..publish.pages.report import try_report, write_report
from ..publish.terminal import show_table
from ..run.runner import Runner
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from . import operands, options, outputs

SUMMARY = "mark many people's solutions"


class Request(NamedTuple):
    problems: list[Problem]
    named_paths: list[Path]  # The command line names these files and folders.
    solutions: Path
    zip_encoding: str | None
    roster: Path | None
    names: Names
    is_golf: bool
    hides_cases: bool
    has_sandbox: bool
    is_fresh: bool
    jobs: int
    language: str
    title: str
    csv: Path | None
    json: Path | None
    report: Path | None


def folder_or_zip(text: str) -> Path:
    if not (Path(text).is_dir() or is_zip(Path(text))):
        raise ArgumentTypeError(f"found {text!r}, expected a folder or a zip")
    return Path(text)


def names_pattern(text: str) -> Names:
    try:
        return parse_names(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def encoding(text: str) -> str:
    try:
        "".encode(text)
    except LookupError:
        raise ArgumentTypeError(f"found {text!r}, expected an encoding such as cp866") from None
    return text


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    operands.add_problems(parser, options.PROBLEM_HELP)
    add(
        "--solutions",
        type=folder_or_zip,
        required=True,
        metavar="DIR|ZIP",
        help="a file or a folder a person",
    )
    add("--roster", type=Path, metavar="FILE", help="the list of the class: a name on each line, or a CSV")
    add("--names", type=names_pattern, metavar="PATTERN", help="with no roster, such as '{file} - {person}'")
    add("--zip-encoding", type=encoding, metavar="NAME", help="of names that are not UTF-8, such as cp866")
    add("--golf", action="store_true", help="score by size in bytes, the least first")
    add("--csv", type=Path, metavar="FILE", help="write the marks for a spreadsheet")
    add("--json", type=Path, metavar="FILE", help="write the marks and every verdict")
    add(
        "--report",
        type=Path,
        metavar="DIR",
        help="write the protocol, a page for the class, and one to send to each person",
    )
    add("--title", default="", metavar="TEXT", help="the name of the round, above the protocol")
    add("--hide-cases", action="store_true", help="show only the samples on the pupils' pages")
    add("--no-sandbox", action="store_true", help="run the solutions with all your rights")
    options.add_fresh(parser)
    options.add_language(parser)
    options.add_limits(parser)
    options.add_include(parser)


def request_of(arguments: Namespace) -> Request:
    problems = [options.with_options(each, arguments) for each in operands.load_all(arguments.problems)]
    if len({problem.name for problem in problems}) < len(problems):
        raise UsageError("two of the problems have one name")
    for problem in (problem for problem in problems if problem.scoring.is_less_better):
        raise KitError(f"{problem.name} has `objective: min`, so its score is no mark: in it less is better")
    if arguments.roster and arguments.names:
        raise UsageError("--roster says whose each file is, so leave out --names")
    authoring = problems[0].authoring
    return Request(
        problems=problems,
        named_paths=[arguments.solutions, *(Path(each.problem) for each in arguments.problems)],
        solutions=arguments.solutions,
        zip_encoding=arguments.zip_encoding,
        roster=arguments.roster,
        names=arguments.names or Names(),
        is_golf=arguments.golf,
        hides_cases=arguments.hide_cases,
        has_sandbox=not arguments.no_sandbox,
        is_fresh=arguments.fresh,
        jobs=arguments.jobs,
        language=arguments.language or (authoring.language if authoring else "en"),
        title=arguments.title,
        csv=arguments.csv,
        json=arguments.json,
        report=arguments.report,
    )


def run(arguments: Namespace, runner: Runner) -> int:
    request = request_of(arguments)
    kept = KeptResults(request.is_fresh)
    with scratch_folder() as scratch:
        files = files_in(request.solutions, scratch, request.zip_encoding)
        if request.roster:
            hand_ins = by_roster(read_roster(request.roster), files, request.problems)
        else:
            hand_ins = by_layout(request.solutions, files, request.problems, request.names)
        try_outputs(request, hand_ins)
        works = sort_into_tries(files, hand_ins, request.problems)
        tasks = [
            Task(Judge(problem, runner, kept=kept), request.is_golf, request.hides_cases)
            for problem in request.problems
        ]
        for task in tasks:
            check_main_solution(task, request.is_fresh)
        secrets = [
            request.solutions,
            *(path for task in tasks for path in task.judge.secrets(task.cases)),
        ]
        sandbox = runner.sandbox(secrets) if request.has_sandbox else None
        rows = mark_all(works, tasks, sandbox, request.jobs)
        if kept.reused_results:
            note(kept.summary)
        show_table(sheets.table_of([problem.name for problem in request.problems], rows))
        write_all(request, tasks, rows)
    return 1 if any(mark.is_faulty for row in rows for mark in row.marks.values()) else 0


def inputs_of(request: Request, hand_ins: HandIns) -> Iterator[Path]:
    yield from filter(None, [*request.named_paths, request.roster])
    # A member of a person's zip is shown as a path below that zip.
    shown = (file.shown for files in hand_ins.values() for file in files)
    yield from {
        path for file in shown for path in (file, *file.parents) if path.is_relative_to(request.solutions)
    }
    for problem in request.problems:
        yield from outputs.files_of(problem)


def try_outputs(request: Request, hand_ins: HandIns) -> None:
    paths = {"--csv": request.csv, "--json": request.json, "--report": request.report}
    outputs.protect(inputs_of(request, hand_ins), paths)
    for path in (request.csv, request.json):
        # The report's folder is made first, so a sheet may lie in it.
        if path and (path.parent != request.report or path.parent.exists()):
            try_file(path)
    if request.report:
        try_report(request.report, hand_ins)


def write_all(request: Request, tasks: Sequence[Task], rows: Sequence[Row]) -> None:
    """Writes each output, even if an earlier one cannot be written."""
    names = [task.problem.name for task in tasks]
    writers: list[tuple[Path | None, Callable[[Path], object]]] = [
        (
            request.report,
            lambda folder: write_report(folder, tasks, rows, words_in(request.language), request.title),
        ),
        (request.csv, lambda path: write_file(path, sheets.as_csv(names, rows))),
        (request.json, lambda path: write_file(path, sheets.as_json(rows))),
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
