"""Gives one person a mark for one problem."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ..build.source import Source
from ..console import warn
from ..errors import CompileError, KitError
from ..problem.cases import NoCaseError, samples_among
from ..problem.model import Case, Problem
from ..run.job import Program
from ..run.sandbox import Sandbox
from ..text import safe_lines
from ..verdict.judge import Judge
from ..verdict.preparation import prepared_cases
from ..verdict.result import Outcome, Result
from ..verdict.scores import (
    FULL_SCORE,
    GroupScore,
    cases_of,
    equal_shares,
    group_scores,
    leaves,
    resolved,
    score_of,
)
from ..verdict.time_limit import timed
from ..verdicts import Verdict
from .download import File
from .golf import GolfRules, Size
from .tries import MOST_TRIES, Work

MISSING = "missing"
NO_SCORE = "no score"
PACKED = "packed"
TOO_MANY = "too many tries"
UNREADABLE = "unreadable"


class Mark(NamedTuple):
    """What one try earns. A person's mark is that of their best try, with all their tries beside it."""

    points: float | None = 0  # In golf these are the size's score, and None where there is no size.
    remark: str = ""  # This is one of the words above, CE, JE or nothing.
    file: File | None = None
    results: Sequence[Result] = ()  # Only the shortest failure of each group keeps its evidence.
    groups: Sequence[GroupScore] = ()
    size: Size | None = None
    tries: Sequence["Mark"] = ()

    @property
    def passed(self) -> set[str]:
        return {result.case for result in self.results if result.has_passed}

    @property
    def is_faulty(self) -> bool:
        """Tells whether something has gone wrong that the teacher must put right."""
        return self.remark in (Verdict.JE, UNREADABLE)

    @property
    def is_known(self) -> bool:
        """Tells whether the points are a mark. They are none where the kit or the jury has failed."""
        return not self.is_faulty and self.remark != NO_SCORE


class Row(NamedTuple):
    """One person's line in the sheet."""

    work: Work
    marks: dict[str, Mark]  # The key is a problem's name.

    @property
    def total(self) -> float | None:
        points = [mark.points for mark in self.marks.values()]
        return None if None in points else sum(filter(None, points))

    @property
    def is_known(self) -> bool:
        return all(mark.is_known for mark in self.marks.values())

    @property
    def golf_rank(self) -> tuple[int, float]:
        """Gives the key that puts first those with a size for more problems, and then the fewest bytes."""
        scores = [mark.size.score for mark in self.marks.values() if mark.size]
        return -len(scores), round(sum(scores), 2)


def sample_names(problem: Problem, cases: Sequence[Case]) -> set[str]:
    if problem.authoring:
        return {case.name for case in samples_among(problem, cases)}
    return {case.name for case in cases if case.name.startswith("sample/")}


class Task:
    """A problem whose cases are made and whose checkers are built, so that it is ready to mark."""

    def __init__(self, judge: Judge, is_golf: bool = False, hides_cases: bool = False) -> None:
        self.problem = judge.problem
        self.cases: list[Case] = prepared_cases(judge, self.problem.tests.find())
        if not self.cases:
            raise NoCaseError(self.problem.tests.folder)
        for case in self.cases:
            if case.fault or (case.answer is None and not case.checking.interactor):
                raise KitError(f"{case.input!s}: {case.fault or 'it has no answer'}")
        names = [case.name for case in self.cases]
        self.hidden = set(names) - sample_names(self.problem, self.cases) if hides_cases else set()
        self.scoring = self.problem.scoring.root and resolved(self.problem.scoring.root, names)
        # A problem with no groups counts as one group, whose name is empty.
        self.cases_by_group = (
            {group.name: cases_of(group) for group in leaves(self.scoring)} if self.scoring else {"": names}
        )
        self.golf = GolfRules(self.problem.scoring.golf, names) if is_golf else None
        if self.golf:  # Its required cases and each bonus stand in for the groups.
            bonuses = {bonus.name: sorted(cases) for bonus, cases in self.golf.bonuses}
            self.scoring, self.cases_by_group = None, {"": sorted(self.golf.required)} | bonuses
        elif self.problem.scoring.why_none:
            warn(f"{self.problem.name} gets no score: {self.problem.scoring.why_none}")
        judge.build_checkers(self.cases)
        self.judge = timed(judge)

    @property
    def full_points(self) -> float | None:
        if self.golf:
            return None
        return self.scoring.points if self.scoring else FULL_SCORE

    def built(self, file: File, sandbox: Sandbox | None, may_precompile: bool) -> Program | Mark:
        """Gives the program to judge, or the mark of a source that cannot be built."""
        if file.fault:
            return Mark(0, UNREADABLE, file)
        try:
            builder = self.judge.builder()._replace(sandbox=sandbox, may_precompile=may_precompile)
            return builder.build(Source(file.path, stands_alone=True))
        except (KitError, OSError) as error:
            return self.failed(file, error)

    def failed(self, file: File, error: Exception) -> Mark:
        if self.judge.runner.is_stopped:
            raise error
        verdict = Verdict.CE if isinstance(error, CompileError) else Verdict.JE
        # A pupil knows neither the teacher's folders nor where a zip was unpacked.
        message = str(error).replace(str(file.path.absolute()), file.path.name)
        outcome = Outcome(verdict, safe_lines(message.replace("\t", "    ")))
        return self.scored(file, [Result(case.name, outcome) for case in self.cases], verdict.value)

    def mark_try(self, file: File, built: Program | Mark) -> Mark:
        try:
            mark = built if isinstance(built, Mark) else self.scored(file, self.results_of(built), "")
        except (KitError, OSError) as error:
            mark = self.failed(file, error)
        if not self.golf:
            return mark
        size = None if mark.is_faulty else self.golf.size_of(file.path, mark.passed)
        return mark._replace(points=size.score if size else None, size=size)

    def mark_person(self, work: Work, tries: Sequence[Mark]) -> Mark:
        if tries:
            return max(tries, key=self.merit)._replace(tries=tries)
        points = None if self.golf else 0
        if len(work.tries[self.problem.name]) > MOST_TRIES:
            return Mark(points, TOO_MANY)
        if closed := next((file for file in work.files if file.may_hide_a_source), None):
            return Mark(points, UNREADABLE if closed.fault else PACKED, closed)
        return Mark(points, MISSING)

    def merit(self, mark: Mark) -> tuple[float, ...]:
        """Ranks a try. One that could not be judged may be the best, unless another has full points."""
        points = (-mark.size.score if mark.size else -math.inf) if self.golf else mark.points or 0
        is_full = mark.is_known and points >= (self.full_points or math.inf)
        return is_full, mark.is_faulty, points, len(mark.passed), mark.remark != Verdict.CE

    def scored(self, file: File, results: Sequence[Result], remark: str) -> Mark:
        if any(result.verdict == Verdict.JE for result in results):
            remark = Verdict.JE
        if self.problem.scoring.why_none and not self.golf:
            return Mark(0, remark or NO_SCORE, file, results)
        named = {result.case: result for result in results}
        points = score_of(self.scoring or equal_shares(list(named)), named.__getitem__).points
        groups = group_scores(self.scoring, named.__getitem__) if self.scoring else ()
        return Mark(points, remark, file, results, groups)

    def results_of(self, solution: Program) -> list[Result]:
        results = [self.judge.judge(solution, case) for case in self.cases]
        shown = [self.shortest_failure(results, group) for group in self.cases_by_group]
        return [
            result if any(result is each for each in shown) else result._replace(evidence=None)
            for result in results
        ]

    def shortest_failure(self, results: Sequence[Result], group: str) -> Result | None:
        """Gives the failure with the shortest input. One that the pupil may see goes before a hidden one."""
        names = set(self.cases_by_group[group])
        sizes = {
            place: (each.case in self.hidden, each.evidence.input.size)
            for place, each in enumerate(results)
            if each.evidence and each.case in names
        }
        return results[min(sizes, key=sizes.__getitem__)] if sizes else None

    def first_failure(self, mark: Mark) -> Result | None:
        """Gives the first case that fails. In golf, the cases of a bonus do not count."""
        counted = self.golf.required if self.golf else {result.case for result in mark.results}
        return next((each for each in mark.results if each.case in counted and not each.has_passed), None)
