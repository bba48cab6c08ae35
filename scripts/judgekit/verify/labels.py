"""Holds a solution that comes with a problem to its label."""

import math
import re
from collections.abc import Iterator, Sequence

from ..problem.model import EVERY_CASE, Group, Rule
from ..text import figure, visible_lines
from ..verdict.result import Result
from ..verdict.scores import cases_of, equal_shares, groups_in, score_of
from ..verdicts import Verdict
from .results import SolutionResults

SCORE_PRECISION = 1e-6


def breaches(results: SolutionResults, rules: Sequence[Rule], scoring: Group | None) -> list[str]:
    found = [breach for rule in rules for breach in verdict_breaches(results, rule, scoring)]
    scoring = scoring or equal_shares(list(results.cases))
    return found + [breach for rule in rules for breach in score_breaches(results, rule, scoring)]


def described(result: Result) -> str:
    stderr = result.run and result.run.stderr
    shown = f"\nstderr:\n{visible_lines(stderr.expandtabs())}" if stderr else ""
    return f"{result.case}: {result.verdict}\n{result.outcome.detail}{shown}"


def names_under(rule: Rule, results: SolutionResults, scoring: Group | None) -> list[str]:
    if rule.group and scoring:
        return next(cases_of(group) for group in groups_in(scoring) if group.name == rule.group)
    return [name for name in results.cases if re.fullmatch(rule.within or EVERY_CASE, name)]


def verdict_breaches(results: SolutionResults, rule: Rule, scoring: Group | None) -> Iterator[str]:
    names, where = names_under(rule, results, scoring), f"in the group {rule.group}, " * bool(rule.group)
    if rule.first:
        failure = results.first_failure(names)
        if (failure.verdict if failure else Verdict.AC) not in rule.first:
            yield where + (described(failure) if failure else "it passes every case")
    if rule.permitted:
        broken = (result for result in map(results.named, names) if result.verdict not in rule.permitted)
        if forbidden := next(broken, None):
            yield described(forbidden)
            return
    if rule.required and not any(results.named(name).verdict in rule.required for name in names):
        failure = results.first_failure()
        wanted = " or ".join(sorted(rule.required - {Verdict.OLE, Verdict.PARTIAL}))
        yield f"no case gets {wanted}\n{described(failure)}" if failure else "it passes every case"
    if rule.message and not any(rule.message in results.named(name).outcome.message for name in names):
        yield f"the checker never says '{rule.message}'"


def score_breaches(results: SolutionResults, rule: Rule, scoring: Group) -> Iterator[str]:
    if rule.is_partial:
        points, has_passed = score_of(scoring, results.named)
        if not has_passed and scoring.grading.must_pass:
            failure = results.first_failure()
            yield f"it is not accepted for any points\n{described(failure) if failure else ''}"
        elif scoring.points is not None and math.isclose(points, scoring.points):
            yield f"it gets the full score, {figure(points)}"
    if rule.score:
        least, most = rule.score
        expected = figure((least + most) / 2) if most - least < 0.02 else f"{least:g} to {most:g}"
        named = [group for group in groups_in(scoring) if re.fullmatch(rule.within, group.name)]
        for group in named if rule.within else [scoring]:
            points = score_of(group, results.named).points
            if not least - SCORE_PRECISION <= points <= most + SCORE_PRECISION:
                failure = next((each for each in results.seen() if not each.has_passed), None)
                why = f"\n{described(failure)}" if failure and points < least else ""
                yield f"{group.name or 'it'} scores {figure(points)}, expected {expected}{why}"
