"""Prints statements as one HTML page that needs no other file."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from ..console import write_file_to_stdout
from ..problem.cases import samples_among
from ..problem.model import Problem
from ..publish.dialogues import shown_samples
from ..publish.latex import require_pandoc, statement_of
from ..publish.pages.statement import booklet
from ..run.runner import Runner
from ..verdict.judge import Judge
from ..verdict.preparation import prepared_cases
from . import operands, options

SUMMARY = "print the statement as one HTML page, or several as a booklet"


class Request(NamedTuple):
    problems: list[Problem]
    language: str | None
    title: str


def declare(parser: ArgumentParser) -> None:
    operands.add_problems(parser, options.PROBLEM_HELP)
    parser.add_argument(
        "--title", default="", metavar="TEXT", help="the name of the round, above each problem"
    )
    options.add_language(parser)
    options.add_include(parser)


def request_of(arguments: Namespace) -> Request:
    problems = [options.with_options(each, arguments) for each in operands.load_all(arguments.problems)]
    return Request(problems, arguments.language, arguments.title)


def run(arguments: Namespace, runner: Runner) -> int:
    request, parts = request_of(arguments), []
    for problem in request.problems:
        statement = statement_of(problem, request.language)
        require_pandoc()
        judge = Judge(problem, runner)
        samples = prepared_cases(judge, samples_among(problem, problem.tests.find()))
        parts.append((problem, statement, shown_samples(judge, samples)))
    write_file_to_stdout(booklet(parts, request.title))
    return 0
