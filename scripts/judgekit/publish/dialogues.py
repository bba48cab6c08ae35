"""What is shown of a sample: its two files, or in an interactive problem the main solution's dialogue."""

from collections.abc import Sequence
from typing import NamedTuple

from ..console import warn
from ..errors import KitError
from ..problem.model import Case, Tool
from ..run.job import TOOL_LIMITS
from ..verdict.judge import Judge
from ..verdicts import Verdict

# The warden cuts a line at 200 columns, and keeps about 8 KB of a long dialogue: see warden/relay.hpp.
# So only one that is under both of these is sure to be whole.
CUT_COLUMNS, CUT_BYTES = 200, 7900


class Line(NamedTuple):
    is_the_solution_s: bool
    text: bytes


class Sample(NamedTuple):
    case: Case
    dialogue: Sequence[Line] | None = None


def shown_samples(judge: Judge, cases: Sequence[Case]) -> list[Sample]:
    """Returns the samples to show. An interactive input is a secret, so one with no dialogue is left out."""
    if not judge.problem.checking.interactor:
        return [Sample(case) for case in cases]
    samples = (Sample(case, dialogue_on(judge, case)) for case in cases)
    return [sample for sample in samples if sample.dialogue is not None]


def dialogue_on(judge: Judge, case: Case) -> list[Line] | None:
    if not judge.problem.jury.main:
        warn(f"the sample {case.name} is not shown: there is no main solution to hold its dialogue")
        return None
    main = Tool("the main solution", judge.problem.jury.main, is_a_solution=True)
    attempt = judge.attempt(judge.tools.program(main), case, TOOL_LIMITS)
    if attempt.outcome and attempt.outcome.verdict != Verdict.AC:
        raise KitError(f"{main.role} gets {attempt.outcome.verdict} on {case.name}: {attempt.outcome.detail}")
    said = attempt.dialogue or b""
    lines = [Line(line.startswith(b">"), line[1:]) for line in said.split(b"\n") if line]
    if len(said) >= CUT_BYTES or any(len(line.text) >= CUT_COLUMNS for line in lines):
        warn(
            f"the sample {case.name} is not shown: its dialogue is too long,"
            f" expected under {CUT_BYTES} bytes, in lines of under {CUT_COLUMNS}"
        )
        return None
    return [line._replace(text=line.text.removesuffix(b"\r")) for line in lines]
