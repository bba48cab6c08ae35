"""Writes a problem as a package for a contest system."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..console import say, warn
from ..problem.readers import load_problem
from ..publish.packages import current, domjudge, legacy
from ..publish.packages.contents import Contents
from ..publish.packages.naming import short_name_of
from ..publish.packages.package import Package, folder_for, write_as_a_folder, write_as_a_zip, zip_for
from ..run.runner import Runner
from ..schema import yaml_library
from ..text import safe
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from . import options

SUMMARY = "write a package for a contest system"


class Format(NamedTuple):
    package_of: Callable[[Contents], Package]
    path_for: Callable[[Path, str], Path] = folder_for
    write: Callable[[Package, Path], None] = write_as_a_folder


FORMATS = {
    "legacy": Format(legacy.package_of),
    "2025-09": Format(current.package_of),
    "domjudge": Format(domjudge.package_of, zip_for, write_as_a_zip),
}


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help=options.PROBLEM_HELP)
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--format", choices=tuple(FORMATS), default="legacy", help="default: legacy")
    parser.add_argument("--pass-fail", action="store_true", help="drop the groups and the partial points")
    options.add_language(parser)
    options.add_include(parser)
    options.add_fresh(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    problem = options.with_options(load_problem(arguments.problem), arguments)
    form = FORMATS[arguments.format]
    path = form.path_for(arguments.folder, short_name_of(problem))
    yaml_library()  # If it is missing, that is said before the work.
    judge = Judge(problem, runner, kept=KeptResults(arguments.fresh))
    package = form.package_of(Contents(judge, arguments.language, arguments.pass_fail))
    form.write(package, path)
    for warning in package.warnings:
        warn(warning)
    say(safe(path))
    return 0
