"""Prints the file to hand in."""

from argparse import ArgumentParser, Namespace

from ..build.bundler import joined
from ..problem.folder import source_in
from ..problem.readers import load_problem
from ..problem.shipped import is_shipped
from ..run.runner import Runner
from . import options
from .bundle import hand_over

SUMMARY = "print the short, readable file to hand in to an online judge"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help=options.PROBLEM_HELP)


def run(arguments: Namespace, _: Runner) -> int:
    problem = load_problem(arguments.problem)
    short = source_in(problem.folder, "submission") if problem.folder and is_shipped(problem) else None
    source = short or problem.jury.main
    if not source:
        raise problem.lacking("main")
    return hand_over(problem.name, joined(source._replace(is_compacted=False), problem.toolchain.include))
