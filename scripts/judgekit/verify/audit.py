"""Tries a problem's validator, generator and comparison on what should and should not pass.

Each search gives a line for each fault that it finds.
"""

import random
import string
from collections.abc import Sequence

from ..console import show_progress
from ..problem.model import Case, Comparison, Tool, seeded
from ..run.job import TOOL_LIMITS, bytes_of
from ..text import plain
from ..verdict.checking import check_output
from ..verdict.compare import first_difference
from ..verdict.judge import Judge
from ..verdict.toolbox import Toolbox
from ..verdicts import Verdict

JUNK_OUTPUTS = [b"", b"-1\n", b"9223372036854775808\n", b"NaN\n", b"\0", b"\xff\xfe junk\n"]
# A checker may well accept what is this near to the answer.
NEAR = Comparison(folds="all", absolute=1e-3, relative=1e-3)
SEEDS_TRIED = 8


def refused_cases(tools: Toolbox, validator: Tool, cases: Sequence[Case]) -> list[str]:
    """Each case has its own arguments for the validator."""
    calls = ((case, tool) for case in cases for tool in case.validators if tool.source == validator.source)
    return [
        f"{case.name}: {objection}"
        for case, tool in calls
        if (objection := tools.objection(tool, case.input))
    ]


def accepted_junk(tools: Toolbox, validator: Tool, case: Case) -> list[str]:
    dice = random.Random(1)
    good = bytes_of(case.input)
    junk = [b"", dice.randbytes(1024), "".join(dice.choices(string.printable, k=200)).encode()]
    junk += [good.rstrip(b"\n"), good + b"\n", good.replace(b"\n", b"\r\n"), b" " + good]
    junk += tools.problem.authored().invalid
    return [f"accepts {text[:40]!r}" for text in junk if not tools.objection(validator, text)]


def accepted_invalid_cases(tools: Toolbox, cases: Sequence[Case]) -> list[str]:
    return [
        f"{case.name} is accepted"
        for case in cases
        if not any(tools.objection(validator, case.input) for validator in case.validators)
    ]


def generator_faults(tools: Toolbox, calls: Sequence[Tool]) -> list[str]:
    faults = []
    for call in calls:
        first, second = tools.generate(call), tools.generate(call)
        if first != second or any(
            tools.objection(validator, first) for validator in tools.problem.validators
        ):
            faults.append(f"{' '.join(call.arguments)}: {'differs' if first != second else 'is not valid'}")
    return faults


def seed_faults(tools: Toolbox, generator: Tool) -> list[str]:
    """With a generator that ignores its seed, `stress` would try the same few inputs over and over."""
    for arguments in tools.problem.stress_arguments:
        first = tools.generate(seeded(generator, 0, arguments))
        if any(tools.generate(seeded(generator, seed, arguments)) != first for seed in range(1, SEEDS_TRIED)):
            return []
    return [f"it ignores its seed: {SEEDS_TRIED} seeds give the same input"]


def comparison_faults(tools: Toolbox, cases: Sequence[Case]) -> list[str]:
    faults = []
    for case in cases:
        answer = b"" if case.answer is None else plain(bytes_of(case.answer))
        if case.answer is None or check_output(tools, case, answer, answer).verdict != Verdict.AC:
            faults.append(f"{case.name}: has no answer that passes")
            continue
        without_last_token = b"".join(answer.rsplit(maxsplit=1)[:-1])
        for junk in dict.fromkeys([*JUNK_OUTPUTS, without_last_token, answer + b"\n1\n"]):
            if first_difference(junk, answer, NEAR):
                outcome = check_output(tools, case, junk, answer)
                if outcome.verdict in (Verdict.AC, Verdict.JE):
                    reason = outcome.detail.partition("\n")[0]
                    faults.append(f"{case.name}: {junk[:40]!r} is {outcome.verdict}: {reason}")
    return faults


def brute_force_faults(judge: Judge, brute: Tool, cases: Sequence[Case]) -> tuple[list[str], list[float]]:
    """Also gives its time on each case that it finishes. It only has to be right, so its limits are wide."""
    may_time_out = judge.problem.authored().slow_may_time_out
    limits = TOOL_LIMITS._replace(seconds=2 * judge.limits.seconds) if may_time_out else TOOL_LIMITS
    faults, times = [], []
    for case in cases:
        show_progress(f"{judge.problem.name}: {brute.role} on {case.name}")
        attempt = judge.attempt(judge.tools.program(brute), case, limits, may_use_streams=True)
        if attempt.output is None:
            attempt = attempt._replace(output=b"")
        outcome = attempt.outcome or judge.check(
            attempt, case, None if case.answer is None else bytes_of(case.answer)
        )
        if may_time_out and outcome.verdict in (Verdict.TLE, Verdict.MLE):
            continue
        times.append(attempt.run.seconds)
        if outcome.verdict != Verdict.AC:
            faults.append(f"{case.name}: {outcome.verdict}\n{outcome.detail}\n{attempt.run.stderr}".rstrip())
    return faults, times
