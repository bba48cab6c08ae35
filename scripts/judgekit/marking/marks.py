"""Gives one person a mark for one problem."""

from collections.abc import Sequence
from typing import NamedTuple

from ..build.source import Source
from ..errors import CompileError, KitError
from ..problem.cases import NoCaseError
from ..problem.model import Case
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
from .choice import Handed, is_archive
from .golf import Course, Size

MISSING = "missing"
NO_SCORE = "no score"
PACKED = "packed"
UNREADABLE = "unreadable"


class Mark(NamedTuple):
    points: float | None = 0  # In golf they are the size's score, and with no size there are none.
    remark: str = MISSING  # Or another of the words above, CE, JE, "2 files" or nothing.
    files: Sequence[Handed] = ()  # The one that was judged, or those that could not be told apart.
    results: Sequence[Result] = ()  # Only the shortest failure of each group keeps its evidence.
    groups: Sequence[GroupScore] = ()
    size: Size | None = None

    @property
    def passed(self) -> set[str]:
        return {result.case for result in self.results if result.has_passed}

    @property
    def is_faulty(self) -> bool:
        """Something has gone wrong that the teacher must put right."""
        return self.remark in (Verdict.JE, UNREADABLE)

    @property
    def is_known(self) -> bool:
        """Where the kit or the jury has failed, the points are no mark."""
        return not self.is_faulty and self.remark != NO_SCORE


Marks = dict[str, dict[str, Mark]]  # By person, and by problem.


def total(row: dict[str, Mark]) -> float | None:
    points = [mark.points for mark in row.values()]
    return None if None in points else sum(filter(None, points))


def ranked(marks: Marks) -> Marks:
    """For golf. Those with a size for more problems go first, and among them those with the fewest bytes."""

    def rank(person: str) -> tuple[int, float]:
        scores = [mark.size.score for mark in marks[person].values() if mark.size]
        return -len(scores), sum(scores)

    return {person: marks[person] for person in sorted(marks, key=rank)}


class Task:
    """One problem, ready to mark."""

    def __init__(self, judge: Judge, is_golf: bool = False) -> None:
        self.problem = judge.problem
        self.cases: list[Case] = prepared_cases(judge, self.problem.tests.find())
        if not self.cases:
            raise NoCaseError(self.problem.tests.folder)
        for case in self.cases:
            if case.fault or (case.answer is None and not case.checking.interactor):
                raise KitError(f"{case.input!s}: {case.fault or 'it has no answer'}")
        names = [case.name for case in self.cases]
        self.scoring = self.problem.scoring.root and resolved(self.problem.scoring.root, names)
        # The names of each group's cases. A problem with no groups is one, with no name.
        self.members = (
            {group.name: cases_of(group) for group in leaves(self.scoring)} if self.scoring else {"": names}
        )
        self.course = Course(self.problem.scoring.golf, names) if is_golf else None
        if self.course:  # Its required cases and each bonus stand in for the groups.
            bonuses = {bonus.name: sorted(cases) for bonus, cases in self.course.bonuses}
            self.scoring, self.members = None, {"": sorted(self.course.required)} | bonuses
        judge.build_checkers(self.cases)
        self.judge = timed(judge)

    @property
    def best(self) -> float | None:
        if self.course:
            return None
        return self.scoring.points if self.scoring else FULL_SCORE

    def built(self, files: Sequence[Handed], sandbox: Sandbox | None, may_precompile: bool) -> Program | Mark:
        """The program to judge, or else the mark that there is no need to run for."""
        if len(files) != 1:
            return Mark(0, f"{len(files)} files" if files else MISSING, files)
        if files[0].fault:
            return Mark(0, UNREADABLE, files)
        if is_archive(files[0].path):
            return Mark(0, PACKED, files)
        try:
            return (
                self.judge.builder()
                ._replace(sandbox=sandbox, may_precompile=may_precompile)
                .build(Source(files[0].path, stands_alone=True))
            )
        except (KitError, OSError) as error:
            return self.failed(files, error)

    def failed(self, files: Sequence[Handed], error: Exception) -> Mark:
        if self.judge.runner.is_stopped:
            raise error
        verdict = Verdict.CE if isinstance(error, CompileError) else Verdict.JE
        # A pupil knows neither the teacher's folders nor where a zip was unpacked.
        message = str(error).replace(str(files[0].path.absolute()), files[0].path.name)
        message = message.replace(files[0].path.name, str(files[0].name))
        outcome = Outcome(verdict, safe_lines(message.replace("\t", "    ")))
        return self.scored(files, [Result(case.name, outcome) for case in self.cases], verdict.value)

    def mark(self, files: Sequence[Handed], built: Program | Mark) -> Mark:
        try:
            mark = built if isinstance(built, Mark) else self.scored(files, self.results_of(built), "")
        except (KitError, OSError) as error:
            mark = self.failed(files, error)
        if not self.course:
            return mark
        size = (
            self.course.size_of(files[0].path, mark.passed) if mark.results and not mark.is_faulty else None
        )
        remark = "" if mark.remark == NO_SCORE else mark.remark
        return mark._replace(points=size.score if size else None, remark=remark, size=size)

    def scored(self, files: Sequence[Handed], results: Sequence[Result], remark: str) -> Mark:
        if any(result.verdict == Verdict.JE for result in results):
            remark = Verdict.JE
        if self.problem.scoring.why_none:
            return Mark(0, remark or NO_SCORE, files, results)
        named = {result.case: result for result in results}
        points = score_of(self.scoring or equal_shares(list(named)), named.__getitem__).points
        groups = group_scores(self.scoring, named.__getitem__) if self.scoring else ()
        return Mark(points, remark, files, results, groups)

    def results_of(self, solution: Program) -> list[Result]:
        results = [self.judge.judge(solution, case) for case in self.cases]
        shown = [self.shortest_failure(results, group) for group in self.members]
        return [
            result if any(result is each for each in shown) else result._replace(evidence=None)
            for result in results
        ]

    def shortest_failure(self, results: Sequence[Result], group: str) -> Result | None:
        names = set(self.members[group])
        sizes = {
            place: each.evidence.input.size
            for place, each in enumerate(results)
            if each.evidence and each.case in names
        }
        return results[min(sizes, key=sizes.__getitem__)] if sizes else None

    def first_failure(self, mark: Mark) -> Result | None:
        """Among the cases that every mark depends on."""
        counted = self.course.required if self.course else {result.case for result in mark.results}
        return next((each for each in mark.results if each.case in counted and not each.has_passed), None)
