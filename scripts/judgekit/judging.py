"""Gives one run of a solution its verdict."""

import enum
from dataclasses import dataclass, replace
from pathlib import Path

from .cases import Case
from .compare import exact_difference, token_difference
from .problem import Problem
from .programs import Command, command_for_file
from .runner import MEGABYTE, Limits, Run, Runner
from .text import visible_lines

LEAST_OUTPUT_LIMIT = 64 * MEGABYTE
CHECKER_LIMITS = Limits(seconds=10, output_bytes=LEAST_OUTPUT_LIMIT)


class Verdict(enum.StrEnum):
    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    OLE = "OLE"
    CE = "CE"
    JE = "JE"  # The checker failed, which is no fault of the solution.
    UNCHECKED = "UNCHECKED"


class Grade(enum.IntEnum):
    """As testlib's exit codes."""

    ACCEPTED = 0
    WRONG = 1
    MALFORMED = 2
    FAILED = 3


@dataclass(frozen=True)
class Result:
    case: str
    verdict: Verdict
    detail: str = ""  # Safe to print.
    run: Run | None = None


class Judge:
    """Judges by a problem's limits and comparison. A checker given here replaces that comparison."""

    def __init__(self, problem: Problem, runner: Runner, checker: Command | None = None) -> None:
        self.problem = problem
        self.runner = runner
        self.limits = Limits(problem.time_limit, int(problem.memory_limit * MEGABYTE))
        self.checker = checker
        if not checker and problem.compare == "checker":
            self.checker = command_for_file(problem.source_of("checker"))

    def judge(self, solution: Command, case: Case) -> Result:
        answer_bytes = case.answer.stat().st_size if case.answer else 0
        limits = replace(self.limits, output_bytes=max(LEAST_OUTPUT_LIMIT, 2 * answer_bytes))
        with self.runner.scratch() as output:
            run = self.runner.run([*solution, *case.options], case.input, output, limits)
            verdict, detail = fault_of(run, limits) or self.verdict_on(case, output)
        return Result(case.name, verdict, detail, run)

    def verdict_on(self, case: Case, output: Path) -> tuple[Verdict, str]:
        if not case.answer:
            return Verdict.UNCHECKED, "there is no .ans or .out file beside the input"
        grade, reason = self.grade(case, output)
        if grade == Grade.ACCEPTED:
            return Verdict.AC, ""
        return Verdict.JE if grade == Grade.FAILED else Verdict.WA, reason

    def grade(self, case: Case, output: Path) -> tuple[Grade, str]:
        assert case.answer
        if self.checker and not case.options:
            return self.ask_checker([*self.checker, str(case.input), str(output), str(case.answer)])
        compare = exact_difference if case.options or self.problem.compare == "exact" else token_difference
        difference = compare(output.read_bytes(), case.answer.read_bytes())
        return (Grade.WRONG, difference) if difference else (Grade.ACCEPTED, "the output matches the answer")

    def is_valid(self, text: bytes) -> bool:
        """Whether the problem's validator takes the text for the judge's strict input."""
        validator = command_for_file(self.problem.source_of("validator"))
        with self.runner.scratch(text) as source, self.runner.scratch() as output:
            return self.runner.run(validator, source, output).status == 42

    def ask_checker(self, command: Command) -> tuple[Grade, str]:
        with self.runner.scratch() as printed:
            run = self.runner.run(command, None, printed, CHECKER_LIMITS)
            reason = visible_lines(run.stderr or printed.read_bytes()[:4096].decode(errors="replace"))
        if run.status in list(Grade):
            return Grade(run.status), reason or f"the checker ended with {run.ending}"
        fault = fault_of(run, CHECKER_LIMITS)
        return Grade.FAILED, f"the checker failed: {fault[1] if fault else run.ending}\n{reason}".rstrip()


def fault_of(run: Run, limits: Limits) -> tuple[Verdict, str] | None:
    if run.output_bytes > limits.output_bytes:
        return Verdict.OLE, f"more than {limits.output_bytes // MEGABYTE} MB of output"
    if run.peak_bytes > limits.memory_bytes:
        return Verdict.MLE, f"more than {limits.memory_bytes / MEGABYTE:g} MB of resident memory"
    if max(run.cpu_seconds, run.wall_seconds) > limits.seconds:
        return Verdict.TLE, f"more than {limits.seconds:g} s"
    return (Verdict.RE, run.ending) if run.status != 0 else None
