"""Remembers which cases failed, for `test --failed`."""

from pathlib import Path

from ..build import cache
from ..build.ingredients import digest
from ..errors import KitError
from ..problem.cases import CaseFolder
from ..problem.model import Problem
from ..verdicts import Verdict
from .result import Result


class History:
    """The cases that a solution failed in its last run, or else those that any solution failed last."""

    def __init__(self, problem: Problem, folder: CaseFolder | None, solution: str | None) -> None:
        self.name = problem.name
        place = problem.name, str(problem.folder), str(folder and folder.folder.resolve())
        self.keys = [digest(*place, who) for who in (str(solution and Path(solution).absolute()), "")]

    def failed(self) -> set[str]:
        for key in self.keys:
            if (record := cache.recall("failed", key)) is not None:
                return set(record)
        raise KitError(f"{self.name} has not been tested yet, so --failed has nothing to go by")

    def add(self, results: list[Result]) -> None:
        """Records these results. A case that was not run this time stays as it was."""
        record = (cache.recall("failed", self.keys[0]) or {}) | {
            result.case: result.verdict for result in results
        }
        failed = {name: verdict for name, verdict in record.items() if verdict != Verdict.AC}
        for key in self.keys:
            cache.remember("failed", key, failed)
