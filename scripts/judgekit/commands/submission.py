"""Prints the file to hand in."""

from argparse import Namespace

from ..runner import Runner
from ..settings import load_problem
from ..submission import submission
from .bundle import hand_over, joined


def run(arguments: Namespace, _: Runner) -> int:
    problem = load_problem(arguments.problem)
    if source := problem.short_main:
        return hand_over(problem.name, submission(source))
    return hand_over(problem.name, joined(problem.source_of("main"), [*problem.include]))
