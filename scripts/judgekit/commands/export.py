"""Writes a problem as a package for a contest system."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..console import say, warn
from ..problem.readers import load_problem
from ..publish.packages import current, domjudge, legacy
from ..publish.packages.contents import Contents
from ..publish.packages.naming import short_name_of
from ..run.runner import Runner
from ..text import safe
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from . import options

SUMMARY = "write a package for a contest system"
WRITERS: dict[str, type[legacy.Writer]] = {
    "legacy": legacy.Writer,
    "2025-09": current.Writer,
    "domjudge": domjudge.Writer,
}


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help=options.PROBLEM_HELP)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--format", choices=tuple(WRITERS), default="legacy", help="default: legacy")
    parser.add_argument("--pass-fail", action="store_true", help="drop the groups and the partial points")
    options.add_language(parser)
    options.add_include(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    problem = options.with_options(load_problem(arguments.problem), arguments)
    path = WRITERS[arguments.format].destination(arguments.folder, short_name_of(problem))
    judge = Judge(problem, runner, kept=KeptResults(is_fresh=False))
    writer = WRITERS[arguments.format](Contents(judge, arguments.language, arguments.pass_fail))
    writer.write(path)
    for warning in writer.warnings():
        warn(warning)
    say(safe(path))
    return 0
