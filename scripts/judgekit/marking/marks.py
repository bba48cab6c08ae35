"""Gives one person a mark for one problem."""

from collections.abc import Sequence
from typing import NamedTuple

from ..build.builder import Builder
from ..build.source import Source
from ..errors import CompileError, KitError
from ..problem.cases import NoCaseError
from ..problem.model import Case
from ..run.job import Program
from ..text import safe_lines
from ..verdict.judge import Judge
from ..verdict.preparation import made, timed
from ..verdict.result import Outcome, Result
from ..verdict.scores import GroupScore, cases_of, group_scores, leaves, resolved, score_of
from ..verdicts import Verdict
from .choice import Handed, is_archive

FULL_MARK = 100
MISSING = "missing"
NO_SCORE = "no score"
PACKED = "packed"


class Mark(NamedTuple):
    points: float = 0
    remark: str = MISSING  # Or CE, JE, "2 files", "packed", "no score" or nothing.
    files: Sequence[Handed] = ()  # The one that was judged, or those that could not be told apart.
    results: Sequence[Result] = ()  # Only the shortest failure of each group keeps its evidence.
    groups: Sequence[GroupScore] = ()

    @property
    def is_known(self) -> bool:
        """Where the kit or the jury has failed, the points are no mark."""
        return self.remark not in (Verdict.JE, NO_SCORE)


Marks = dict[str, dict[str, Mark]]  # By person, and by problem.


def total(row: dict[str, Mark]) -> float:
    return sum(mark.points for mark in row.values())


class Task:
    """One problem, ready to mark."""

    def __init__(self, judge: Judge) -> None:
        self.problem = judge.problem
        self.cases: list[Case] = [
            case for case in made(judge, self.problem.find_cases()) if not case.is_extended
        ]
        if not self.cases:
            raise NoCaseError(self.problem.case_folder)
        for case in self.cases:
            if case.fault or (case.answer is None and not case.checking.interactor):
                raise KitError(f"{case.input!s}: {case.fault or 'it has no answer'}")
        names = [case.name for case in self.cases]
        self.scoring = self.problem.scoring and resolved(self.problem.scoring, names)
        # The names of each group's cases. A problem with no groups is one, with no name.
        self.members = (
            {group.name: cases_of(group) for group in leaves(self.scoring)} if self.scoring else {"": names}
        )
        judge.build_checkers(self.cases)
        self.judge = timed(judge)

    @property
    def best(self) -> float | None:
        return self.scoring.points if self.scoring else FULL_MARK

    def mark(self, files: Sequence[Handed], builder: Builder) -> Mark:
        if len(files) != 1:
            return Mark(0, f"{len(files)} files" if files else MISSING, files)
        if is_archive(files[0].path):
            return Mark(0, PACKED, files)
        try:
            results, remark = self.results_of(builder.build(Source(files[0].path))), ""
        except (KitError, OSError) as error:
            if builder.runner.is_stopped:
                raise
            verdict = Verdict.CE if isinstance(error, CompileError) else Verdict.JE
            outcome = Outcome(verdict, safe_lines(str(error).replace("\t", "    ")))
            results, remark = [Result(case.name, outcome) for case in self.cases], verdict.value
        if any(result.verdict == Verdict.JE for result in results):
            remark = Verdict.JE
        if self.problem.why_no_score:
            return Mark(0, remark or NO_SCORE, files, results)
        if not self.scoring:
            shares = (min(result.earned / result.worth, 1) for result in results)
            return Mark(FULL_MARK * sum(shares) / len(results), remark, files, results)
        named = {result.case: result for result in results}.__getitem__
        return Mark(
            score_of(self.scoring, named).points, remark, files, results, group_scores(self.scoring, named)
        )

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
