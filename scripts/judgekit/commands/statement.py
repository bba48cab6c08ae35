"""Prints statements as one HTML page that needs no other file."""

from argparse import ArgumentParser, Namespace

from ..console import write_file_to_stdout
from ..problem.cases import samples_among
from ..problem.readers import load_problem
from ..publish.latex import require_pandoc, statement_of
from ..publish.pages.statement import booklet
from ..run.runner import Runner
from ..verdict.judge import Judge
from ..verdict.preparation import made
from . import options

SUMMARY = "print the statement as one HTML page, or several as a booklet"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problems", nargs="+", metavar="PROBLEM", help=options.PROBLEM_HELP)
    options.add_language(parser)
    options.add_include(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    parts = []
    for word in arguments.problems:
        problem = options.with_options(load_problem(word), arguments)
        statement = statement_of(problem, arguments.language)
        require_pandoc()
        parts.append(
            (problem, statement, made(Judge(problem, runner), samples_among(problem, problem.find_cases())))
        )
    write_file_to_stdout(booklet(parts))
    return 0
