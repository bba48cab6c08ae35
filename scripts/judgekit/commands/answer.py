"""Writes the answers that a folder of cases lacks."""

from argparse import ArgumentParser, Namespace

from ..build.source import Source
from ..console import say, show_progress, warn
from ..errors import ToolError, UsageError
from ..files import try_folder, write_file
from ..problem.cases import CaseFolder, NoCaseError
from ..problem.model import Problem, Tool
from ..problem.readers import load_problem
from ..run.runner import Runner
from ..text import safe
from ..verdict.judge import Judge
from . import options

SUMMARY = "write the missing .ans files"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help=options.PROBLEM_HELP)
    parser.add_argument("--cases", type=options.folder, required=True, metavar="DIR", help="the inputs")
    parser.add_argument("--solution", metavar="X", help="default: the problem's slow one, or its main")
    options.add_files(parser)
    options.add_include(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    if not arguments.problem and not arguments.solution:
        raise UsageError("name a PROBLEM, or give a --solution")
    problem = options.with_options(
        load_problem(arguments.problem) if arguments.problem else Problem(""), arguments
    )
    judge, cases = Judge(problem, runner), CaseFolder(arguments.cases).cases_for(problem)
    if not cases:
        raise NoCaseError(arguments.cases)
    unanswered = [case for case in cases if case.answer is None]
    if unanswered:
        try_folder(arguments.cases)
    failed = 0
    for case in unanswered:
        path = arguments.cases / f"{case.name}.ans"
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
