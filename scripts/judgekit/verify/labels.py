"""Holds a solution that comes with a problem to its label."""

import math
import re
from collections.abc import Iterator, Sequence

from ..console import show_progress
from ..problem.model import Case, Group, Rule
from ..run.job import Program
from ..text import figure
from ..verdict.judge import Judge
from ..verdict.result import Result
from ..verdict.scores import groups_in, score_of
from ..verdicts import Verdict

SCORE_PRECISION = 1e-6


class Record:
    """A solution's results. A case is judged when it is first asked for, and once under all its names."""

    def __init__(self, judge: Judge, solution: Program, cases: Sequence[Case]) -> None:
        self.judge, self.solution, self.cases = judge, solution, cases
        self.by_name = {case.name: case for case in cases}
        self.judged: dict[Case, Result] = {}

    def result(self, case: Case) -> Result:
        files = [
            file.resolve() if file and not isinstance(file, bytes) else file
            for file in (case.input, case.answer)
        ]
        same = case._replace(name="", input=files[0] or b"", answer=files[1], validators=())
        if same not in self.judged:
            show_progress(f"{self.judge.problem.name}: {self.solution.source_name} on {case.name}")
            self.judged[same] = self.judge.judge(self.solution, case)._replace(evidence=None)
        return self.judged[same]._replace(case=case.name)

    def named(self, name: str) -> Result:
        return self.result(self.by_name[name])

    def first_failure(self) -> Result | None:
        return next((result for result in map(self.result, self.cases) if not result.has_passed), None)

    @property
    def slowest_seconds(self) -> float:
        return max((result.run.seconds for result in self.judged.values() if result.run), default=0)


def breaches(record: Record, rules: Sequence[Rule], scoring: Group | None) -> list[str]:
    found = [breach for rule in rules for breach in verdict_breaches(record, rule)]
    if scoring:
        found += [breach for rule in rules for breach in score_breaches(record, rule, scoring)]
    return (
        found or [described(result) for result in record.judged.values() if result.verdict == Verdict.JE][:1]
    )


def described(result: Result) -> str:
    return f"{result.case}: {result.verdict}\n{result.outcome.detail}"


def verdict_breaches(record: Record, rule: Rule) -> Iterator[str]:
    cases = [case for case in record.cases if re.fullmatch(rule.within or "(?s).*", case.name)]
    if rule.first:
        failure = record.first_failure()
        if (failure.verdict if failure else Verdict.AC) not in rule.first:
            yield described(failure) if failure else "passes every case"
    if rule.permitted:
        results = (result for result in map(record.result, cases) if result.verdict not in rule.permitted)
        if forbidden := next(results, None):
            yield described(forbidden)
            return
    if rule.required and not any(record.result(case).verdict in rule.required for case in cases):
        failure = record.first_failure()
        wanted = " or ".join(sorted(rule.required - {Verdict.OLE, Verdict.PARTIAL}))
        yield f"no case gets {wanted}\n{described(failure)}" if failure else "passes every case"
    if rule.message and not any(rule.message in record.result(case).outcome.message for case in cases):
        yield f"the checker never says '{rule.message}'"


def score_breaches(record: Record, rule: Rule, scoring: Group) -> Iterator[str]:
    if rule.is_partial:
        points, has_passed = score_of(scoring, record.named)
        if not has_passed and scoring.forfeits:
            failure = record.first_failure()
            yield f"it is not accepted for any points\n{described(failure) if failure else ''}"
        elif scoring.points is not None and math.isclose(points, scoring.points):
            yield f"it gets the full score, {figure(points)}"
    if rule.score:
        least, most = rule.score
        named = [group for group in groups_in(scoring) if re.fullmatch(rule.within, group.name)]
        for group in named if rule.within else [scoring]:
            points = score_of(group, record.named).points
            if not least - SCORE_PRECISION <= points <= most + SCORE_PRECISION:
                yield f"{group.name or 'it'} scores {figure(points)}, expected {least:g} to {most:g}"
