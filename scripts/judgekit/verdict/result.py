"""What judging gives."""

from typing import NamedTuple

from ..replies import Decision
from ..run.job import Run
from ..text import Preview
from ..verdicts import Verdict
from .differences import Difference
from .hints import Hint


class Outcome(NamedTuple):
    verdict: Verdict
    detail: str = ""  # For people, and safe to print.
    points: float | None = None  # What the case earns, if a checker has named a figure.
    share: float | None = None  # The part of the case that it earns. A case that is worth 0 has one too.
    decision: Decision | None = None  # What a checker has said, if it has said anything clear.
    lacks_output_file: bool = False
    hint: Hint | None = None
    message: str = ""  # The checker's own words, which `detail` holds too.
    difference: Difference | None = None


class Evidence(NamedTuple):
    """What is shown of a failure."""

    input: Preview
    output: Preview | None
    answer: Preview | None
    dialogue: list[tuple[bool, str]]  # Its last lines, each after whether the solution said it.


class Result(NamedTuple):
    case: str
    outcome: Outcome
    run: Run | None = None  # Without its output.
    worth: float = 1
    evidence: Evidence | None = None

    @property
    def verdict(self) -> Verdict:
        return self.outcome.verdict

    @property
    def has_passed(self) -> bool:
        return self.outcome.verdict == Verdict.AC

    @property
    def share(self) -> float:
        return 1 if self.has_passed else self.outcome.share or 0

    @property
    def earned(self) -> float:
        points = self.outcome.points
        return self.worth * self.has_passed if points is None else points
