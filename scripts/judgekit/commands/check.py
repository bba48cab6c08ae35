"""Checks one output, with testlib's exit codes."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import KitError, UsageError
from ..problem.model import Case, Problem
from ..problem.readers import load_problem
from ..replies import Decision
from ..run.runner import Runner
from ..text import safe_lines
from ..verdict.checking import check_output
from ..verdict.result import Outcome
from ..verdict.toolbox import Toolbox
from ..verdicts import Verdict
from . import options

SUMMARY = "check one output, with testlib's exit codes"
ENDINGS = {
    Verdict.AC: ("accepted", 0),
    Verdict.WA: ("wrong", 1),
    Verdict.JE: ("failed", 3),
    Verdict.PARTIAL: ("partial", 7),
}
MALFORMED = ("malformed", 2)


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help=options.PROBLEM_HELP)
    for name in ("input", "output", "answer"):
        parser.add_argument(name, type=Path, metavar=name.upper())
    options.add_comparison(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    problem = None
    try:
        problem = load_problem(arguments.problem)
        outcome = checked(options.with_options(problem, arguments), arguments, runner)
    except (KitError, OSError) as error:
        if problem is None and isinstance(error, UsageError):
            raise
        # The usual exit status, 1, would say that the output is wrong.
        outcome = Outcome(Verdict.JE, safe_lines(str(error)))
    word, status = MALFORMED if outcome.decision == Decision.MALFORMED else ENDINGS[outcome.verdict]
    print(f"{word}: {outcome.detail}", file=sys.stderr)
    return status


def checked(problem: Problem, arguments: Namespace, runner: Runner) -> Outcome:
    if problem.checking.interactor and not problem.checking.checkers:
        raise UsageError(f"{problem.name} is interactive, so it has no output to check")
    # One of the problem's own cases may be checked in a way of its own.
    own_cases = problem.tests.find()
    same = (
        case for case in own_cases if isinstance(case.input, Path) and case.input.samefile(arguments.input)
    )
    checking = next((case.checking for case in same), problem.checking)
    # The bytes, so that a pipe or /dev/stdin will do.
    case = Case("", arguments.input.read_bytes(), None, checking)
    return check_output(
        Toolbox(problem, runner), case, arguments.output.read_bytes(), arguments.answer.read_bytes()
    )
