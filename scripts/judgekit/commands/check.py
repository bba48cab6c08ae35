"""Grades one output, with testlib's exit codes."""

import sys
from argparse import Namespace

from ..cases import Case
from ..judging import Grade
from ..options import judge_for
from ..runner import Runner, Slot
from ..settings import load_problem
from ..text import visible_lines
from ..workspace import KitError


def run(arguments: Namespace, runner: Runner) -> int:
    problem = load_problem(arguments.problem)
    try:
        # A copy, so that a pipe or /dev/stdin will do.
        case = Case("", runner.hold(Slot.INPUT, arguments.input.read_bytes()), None)
        judge = judge_for(problem, arguments, runner)
        grade, reason = judge.grade(case, arguments.output.read_bytes(), arguments.answer.read_bytes())
    except (KitError, OSError) as error:
        grade, reason = Grade.FAILED, visible_lines(str(error))
    print(f"{grade.name.lower()}: {reason}", file=sys.stderr)
    return grade.value
