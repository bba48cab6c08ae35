"""Prints a whole program as one source file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..build.bundler import joined
from ..build.languages import language_of
from ..build.source import Source
from ..console import write_file_to_stdout
from ..errors import UsageError
from ..problem.readers import load_problem
from ..run.runner import Runner
from ..text import safe
from . import options

SUMMARY = "print a whole program as one source file"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM|FILE", help="a problem for its main, or a C++ file")
    options.add_include(parser)


def run(arguments: Namespace, _: Runner) -> int:
    path = Path(arguments.problem)
    if language_of(path) and not path.is_dir():
        if not path.is_file():
            raise UsageError(f"found '{path}', expected a file that is there")
        return hand_over(arguments.problem, joined(Source(path), arguments.include))
    problem = load_problem(arguments.problem)
    if not problem.main:
        raise problem.lacking("main")
    return hand_over(problem.name, joined(problem.main, [*arguments.include, *problem.include]))


def hand_over(name: str, text: str) -> int:
    print(f"{safe(name)}: {write_file_to_stdout(text)} bytes", file=sys.stderr)
    return 0
