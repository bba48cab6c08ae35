"""Writes the answers that a folder of cases lacks."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..build.source import Source
from ..console import say, show_progress, warn
from ..errors import ToolError, UsageError
from ..files import try_folder, write_file
from ..problem.cases import CaseFolder, NoCaseError
from ..problem.model import Problem, Tool
from ..problem.readers import load_problem, marker_in
from ..run.runner import Runner
from ..text import safe
from ..verdict.judge import Judge
from . import options

SUMMARY = "write the missing .ans files"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help=options.PROBLEM_HELP)
    parser.add_argument(
        "--cases", type=options.folder, metavar="DIR", help="the inputs (default: the problem's)"
    )
    parser.add_argument("--solution", metavar="X", help="default: the problem's slow one, or its main")
    options.add_files(parser)
    options.add_include(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    name = arguments.problem or ("." if not arguments.cases and marker_in(Path()) else "")
    problem = options.with_options(load_problem(name) if name else Problem(""), arguments)
    folder = arguments.cases or (problem.tests.folder if problem.authoring else None)
    if not folder or not (name or arguments.solution):
        raise UsageError("name a problem's folder, or give --cases with a package or a --solution")
    folder = arguments.cases or Path(os.path.relpath(folder))
    judge, cases = Judge(problem, runner), CaseFolder(folder).cases_for(problem)
    if not cases:
        raise NoCaseError(folder)
    unanswered = [case for case in cases if case.answer is None]
    if unanswered:
        try_folder(folder)
    failed = 0
    for case in unanswered:
        path = folder / f"{case.name}.ans"
        show_progress(case.name)
        try:
            if case.fault or path.is_symlink():
                raise ToolError(case.fault or "a link stands in the way")
            say(safe(write_file(path, judge.answer(answerer_of(problem, arguments.solution), case)[0])))
        except ToolError as error:
            warn(f"{case.input!s} gets no answer: {error}")
            failed += 1
    say(f"{len(unanswered) - failed} written, {len(cases) - len(unanswered)} there already, {failed} failed")
    return 1 if failed else 0


def answerer_of(problem: Problem, typed: str | None) -> Tool:
    if typed:
        return Tool("the solution", Source(typed=typed), is_a_solution=True)
    if not problem.jury.answerer:
        raise problem.lacking("main")
    return problem.jury.answerer._replace(role="the solution")
