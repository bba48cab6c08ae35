"""Proves that a problem's data, tools and solutions agree with each other."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import NamedTuple

from ..console import note, say, warn
from ..problem.model import Problem
from ..problem.readers import load_problem, problems_at_hand
from ..publish.terminal import show_totals
from ..publish.verification import show_finding, show_solution_table
from ..run.runner import Runner
from ..text import safe
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from ..verify.claims import Verifier
from ..verify.findings import Finding, settled
from . import options

SUMMARY = "prove that a problem's data, tools and solutions agree"


class Request(NamedTuple):
    problems: list[Problem]
    only: Sequence[str]
    is_fresh: bool
    jobs: int


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problems", nargs="*", metavar="PROBLEM", help=options.PROBLEM_HELP)
    add("--only", action="append", default=[], metavar="PATTERN", help="the solutions with such a name")
    options.add_fresh(parser)
    options.add_limits(parser)
    options.add_include(parser)


def request_of(arguments: Namespace) -> Request:
    problems = list(map(load_problem, arguments.problems)) or problems_at_hand()
    changed = [options.with_options(problem, arguments) for problem in problems]
    return Request(changed, arguments.only, arguments.fresh, arguments.jobs)


def run(arguments: Namespace, runner: Runner) -> int:
    request = request_of(arguments)
    kept = KeptResults(request.is_fresh)
    checked = [verified(Judge(problem, runner, kept=kept), kept, request) for problem in request.problems]
    if kept.reused_results:
        note(kept.summary)
    failed = sum(bool(finding.faults) for findings in checked for finding in findings)
    show_totals(sum(map(len, checked)) - failed, failed)
    return 0 if all(checked) and not failed else 1


def verified(judge: Judge, kept: KeptResults, request: Request) -> list[Finding]:
    """Gives the findings that were not skipped."""
    say(safe(judge.problem.name))
    verifier, findings = Verifier(judge, kept, request.only, request.jobs), []
    for claim in verifier.claims():
        show_finding(claim.text, finding := settled(claim))
        findings += [] if finding.why_skipped else [finding]
    for weakness in verifier.weaknesses():
        warn(weakness)
    show_solution_table(
        list(verifier.solutions.members), [each.solution_row for each in findings if each.solution_row]
    )
    if not findings:
        note(f"nothing of {judge.problem.name} could be checked: no validator or solution of it runs here")
    return findings
