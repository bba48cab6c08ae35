"""Gives a solution its verdict on a case."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..build.builder import Builder
from ..errors import ToolError
from ..problem.model import Case, Problem, TimeRule, Tool
from ..run.job import MEGABYTE, TOOL_LIMITS, Limits, Program, bytes_of, fault_of
from ..run.runner import Runner
from ..text import preview, safe, visible
from ..verdicts import Verdict
from .attempt import Attempt, prepared, run_alone
from .checking import check_output
from .result import Evidence, Outcome, Result
from .toolbox import Toolbox

LEAST_OUTPUT_BYTES = 64 * MEGABYTE
DEBUG_TIME_FACTOR = 10
DEBUG_STDERR_BYTES = 1 << 16  # A sanitizer's report is long, and its start matters.
SHOWN_DIALOGUE_LINES = 12


def limits_of(problem: Problem, is_debugging: bool) -> Limits:
    """While the time limit is yet to be worked out, it is a tool's."""
    seconds = TOOL_LIMITS.seconds if isinstance(problem.time_limit, TimeRule) else problem.time_limit
    memory = int(problem.memory_limit * MEGABYTE)
    output = int(problem.output_limit * MEGABYTE) if problem.output_limit else LEAST_OUTPUT_BYTES
    if not is_debugging:
        return Limits(seconds, memory, memory, output)
    all_memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    stack = max(memory, TOOL_LIMITS.stack_bytes)
    return Limits(DEBUG_TIME_FACTOR * seconds, all_memory, stack, output, DEBUG_STDERR_BYTES)


class Judge:
    def __init__(
        self, problem: Problem, runner: Runner, is_debugging: bool = False, is_warm: bool = False
    ) -> None:
        self.problem, self.runner, self.is_debugging = problem, runner, is_debugging
        self.tools = Toolbox(problem, runner, is_warm)
        self.limits = limits_of(problem, is_debugging)

    def builder(self, flags: Sequence[str] = ()) -> Builder:
        """For solutions."""
        memory = self.limits.memory_bytes
        return self.tools.builder._replace(memory_bytes=memory, flags=flags, is_debugging=self.is_debugging)

    def build_checkers(self, cases: Iterable[Case]) -> None:
        """So that one that does not compile stops the work before it starts."""
        for checking in {case.checking for case in cases}:
            for tool in checking.tools:
                self.tools.program(tool)

    def judge(self, solution: Program, case: Case) -> Result:
        if case.fault:
            return Result(case.name, Outcome(Verdict.UNCHECKED, safe(f"{case.input!s}: {case.fault}")))
        answer = None if case.answer is None else bytes_of(case.answer)
        limits = self.limits
        if answer and 2 * len(answer) > limits.output_bytes and not self.problem.output_limit:
            limits = limits._replace(output_bytes=2 * len(answer))
        attempt = self.attempt(solution, case, limits)
        outcome = attempt.outcome or self.check(attempt, case, answer)
        if self.is_debugging:
            from .findings import with_finding

            outcome = with_finding(outcome, attempt.run.stderr, solution)
        worth = 1 if case.checking.worth is None else case.checking.worth
        evidence = None if outcome.verdict == Verdict.AC else evidence_of(attempt, case)
        return Result(case.name, outcome, attempt.run._replace(output=b""), worth, evidence)

    def attempt(
        self, solution: Program, case: Case, limits: Limits, may_use_streams: bool = False
    ) -> Attempt:
        with prepared(self.problem, solution, case, limits) as job:
            if case.checking.interactor:
                from .interaction import converse

                return converse(self.tools, case.checking.interactor, case, job)
            attempt = run_alone(self.runner, self.problem, job, may_use_streams)
        fault = fault_of(attempt.run, solution, limits)
        return attempt._replace(outcome=Outcome(fault.verdict, fault.reason)) if fault else attempt

    def check(self, attempt: Attempt, case: Case, answer: bytes | None) -> Outcome:
        if attempt.output is None:
            detail = safe(f"the solution has written no file {self.problem.output_file}")
            return Outcome(Verdict.WA, detail, lacks_output_file=True)
        if answer is None and not case.checking.interactor:
            return Outcome(Verdict.UNCHECKED, "there is no .ans or .out file beside the input")
        return check_output(self.tools, case, attempt.output, answer or b"")

    def answer(self, answerer: Tool, case: Case, limits: Limits = TOOL_LIMITS) -> tuple[bytes, float]:
        """Also gives its time. It may use the standard streams in place of the problem's files."""
        attempt = self.attempt(self.tools.program(answerer), case, limits, may_use_streams=True)
        if attempt.outcome and attempt.outcome.verdict != Verdict.AC:
            raise ToolError(
                f"{answerer.role} failed: {attempt.outcome.detail}\n{attempt.run.stderr}".rstrip()
            )
        if attempt.output is None:
            raise ToolError(
                f"{answerer.role} has written no file {self.problem.output_file}, and printed nothing"
            )
        return attempt.output, attempt.run.seconds

    def secrets(self, cases: Iterable[Case]) -> set[Path]:
        """What a sandbox must hide."""
        files = {path for case in cases for path in (case.input, case.answer) if isinstance(path, Path)}
        return files | {folder for folder in (self.problem.folder, self.problem.case_folder) if folder}


def evidence_of(attempt: Attempt, case: Case) -> Evidence:
    if attempt.dialogue is not None:
        lines = attempt.dialogue.removesuffix(b"\n").split(b"\n")[-SHOWN_DIALOGUE_LINES:]
        dialogue = [(line.startswith(b">"), visible(line[1:])) for line in lines if line]
        return Evidence(preview(case.input), None, None, dialogue)
    output = preview(attempt.run.output if attempt.output is None else attempt.output)
    return Evidence(preview(case.input), output, None if case.answer is None else preview(case.answer), [])
