"""Proves that a problem's data, tools and solutions agree with each other."""

from argparse import ArgumentParser, Namespace

from ..console import indented, say, shortened, tinted, warn
from ..installation import shipped_problems
from ..problem.readers import load_problem
from ..publish.terminal import show_totals
from ..run.runner import Runner
from ..text import safe, safe_lines
from ..verdict.judge import Judge
from ..verify.claims import Finding, claims_about, settled
from . import options

SUMMARY = "prove that a problem's data, tools and solutions agree"


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help=options.PROBLEM_HELP)
    options.add_limits(parser)
    options.add_include(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    passed = failed = 0
    for problem in [load_problem(name) for name in arguments.problems or shipped_problems()]:
        say(safe(problem.name))
        claims = claims_about(Judge(options.with_options(problem, arguments), runner))
        with runner.in_order(settled, claims, arguments.jobs) as findings:
            for claim, finding in zip(claims, findings, strict=True):
                show(claim.text, finding)
                passed += not (finding.faults or finding.why_skipped)
                failed += bool(finding.faults)
    show_totals(passed, failed)
    return 1 if failed else 0


def show(claim: str, finding: Finding) -> None:
    if finding.why_skipped:
        say(safe(f"skip {claim}: {finding.why_skipped}"))
        return
    figures = f": {finding.figures}" if finding.figures else ""
    say(f"{tinted('FAIL' if finding.faults else 'ok  ', not finding.faults)} {safe(claim + figures)}")
    if finding.faults:
        say(indented(shortened(safe_lines("\n".join(finding.faults).expandtabs()))))
    if finding.warning:
        warn(finding.warning)
