"""Gives a solution its verdict on a case."""

import copy
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..build import cache
from ..build.builder import Builder
from ..console import warn_once
from ..errors import ToolError
from ..problem.model import Case, Problem, TimeRule, Tool
from ..run.job import MEGABYTE, TOOL_LIMITS, Content, Limits, Program, bytes_of, fault_of
from ..run.runner import Runner
from ..run.trace import Trace
from ..text import preview, safe, visible
from ..verdicts import Verdict
from .attempt import Attempt, prepared, run_alone, starting_files
from .checking import check_output
from .kept import KeptResults, solution_key
from .result import Evidence, Outcome, Result
from .toolbox import Toolbox

LEAST_OUTPUT_BYTES = 64 * MEGABYTE
DEBUG_TIME_FACTOR = 10
DEBUG_STDERR_BYTES = 1 << 16  # A sanitizer's report is long, and its start matters.
SHOWN_DIALOGUE_LINES = 12
# As shares of the time limit. A run between these could go either way, so its result is not kept.
TOO_NEAR = (0.8, 1.25)


def limits_of(problem: Problem, is_debugging: bool) -> Limits:
    """Returns the limits on a solution. While the time limit is yet to be worked out, it is a tool's."""
    stated = problem.limits
    seconds = TOOL_LIMITS.seconds if isinstance(stated.seconds, TimeRule) else stated.seconds
    memory = int(stated.memory_megabytes * MEGABYTE)
    output = int(stated.output_megabytes * MEGABYTE) if stated.output_megabytes else LEAST_OUTPUT_BYTES
    if not is_debugging:
        return Limits(seconds, memory, memory, output, file_bytes=max(output, LEAST_OUTPUT_BYTES))
    all_memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    stack = max(memory, TOOL_LIMITS.stack_bytes)
    return Limits(DEBUG_TIME_FACTOR * seconds, all_memory, stack, output, DEBUG_STDERR_BYTES)


class Judge:
    """Runs one problem's solutions. With `kept`, it reuses a result while a new run would give the same."""

    def __init__(
        self,
        problem: Problem,
        runner: Runner,
        is_debugging: bool = False,
        is_warm: bool = False,
        kept: KeptResults | None = None,
    ) -> None:
        self.problem, self.runner, self.is_debugging, self.kept = problem, runner, is_debugging, kept
        self.is_verbose = False  # A debug build's whole report is shown, and not only the user's part of it.
        self.tools = Toolbox(problem, runner, is_warm)
        self.limits = limits_of(problem, is_debugging)

    def builder(self, flags: Sequence[str] = ()) -> Builder:
        """Returns the builder of solutions, which joins them with the problem's graders."""
        return self.tools.builder._replace(
            graders=self.problem.toolchain.graders,
            memory_bytes=self.limits.memory_bytes,
            flags=flags,
            is_debugging=self.is_debugging,
        )

    def build_checkers(self, cases: Iterable[Case]) -> None:
        """Builds the cases' checkers and interactors now, so that a compile error stops the work at once."""
        self.tools.build_all(
            tool for checking in {case.checking for case in cases} for tool in checking.tools
        )

    def judge(self, solution: Program, case: Case) -> Result:
        if case.fault:
            return Result(case.name, Outcome(Verdict.UNCHECKED, safe(f"{case.input!s}: {case.fault}")))
        return self.judge_within(solution, case, self.limits_on(case))

    def judge_within(
        self, solution: Program, case: Case, limits: Limits, may_use_streams: bool = False
    ) -> Result:
        def run(judge: Judge) -> Result:
            return judge.result_of(judge.attempt(solution, case, limits, may_use_streams), solution, case)

        def run_to_keep(trace: Trace) -> Result:
            # The start of the case's files is not worth keeping for every solution.
            return showing(run(self.traced(trace)), None)

        if not self.kept:
            return run(self)
        settings, contents = self.key_of(solution, case)
        result, was_reused = self.kept.get(
            (settings, limits, may_use_streams), contents, run_to_keep, lambda result: is_sure(result, limits)
        )
        self.kept.count(was_reused)
        return showing(result, case)._replace(case=case.name)

    def traced(self, trace: Trace) -> "Judge":
        """Returns the same judge, whose checkers and interactors are traced. A solution never is."""
        judge = copy.copy(self)
        judge.tools = self.tools.traced(trace)
        return judge

    def key_of(self, solution: Program, case: Case) -> tuple[object, list[Content | None]]:
        """Returns the settings and the files that a run and its checking are given, apart from the limits."""
        checking, files_given = case.checking, starting_files(self.problem, solution, case.files)
        # A checker is told where a stored case lies, and may look at what lies beside it.
        stored_at = (
            str(case.input) if isinstance(case.input, Path) and not cache.holds(str(case.input)) else ""
        )
        program = solution_key(solution, self.problem.folder)
        settings = (
            (program, case.arguments, [name for name, _ in files_given], self.problem.files),
            (
                stored_at,
                checking._replace(checkers=(), interactor=None),
                list(map(self.tools.key_of, checking.tools)),
            ),
        )
        return settings, [case.input, case.answer, *(content for _, content in files_given)]

    def limits_on(self, case: Case) -> Limits:
        size = case.answer.stat().st_size if isinstance(case.answer, Path) else len(case.answer or b"")
        if 2 * size <= self.limits.output_bytes or self.problem.limits.output_megabytes:
            return self.limits
        return self.limits._replace(output_bytes=2 * size, file_bytes=2 * size)

    def result_of(self, attempt: Attempt, solution: Program, case: Case) -> Result:
        outcome = attempt.outcome or self.check(attempt, case)
        if self.is_debugging:
            from .debugging import brief_report, with_finding

            outcome = with_finding(outcome, attempt.run.stderr, solution)
            if not self.is_verbose:
                attempt = attempt._replace(
                    run=attempt.run._replace(stderr=brief_report(attempt.run.stderr, solution))
                )
        if outcome.verdict in (Verdict.WA, Verdict.RE):
            from .signs import with_hint

            outcome = with_hint(outcome, attempt, solution, case, self.problem)
        evidence = None if outcome.verdict == Verdict.AC else evidence_of(attempt, case)
        run = attempt.run._replace(output=b"", folder=None)
        return Result(case.name, outcome, run, case.checking.worth.points, evidence)

    def attempt(
        self, solution: Program, case: Case, limits: Limits, may_use_streams: bool = False
    ) -> Attempt:
        """Runs the solution. Checks can make a program quadratic, so a debug build is not TLE by itself."""
        attempt = self.run_once(solution, case, limits, may_use_streams)
        if not (solution.without_checks and attempt.outcome and attempt.outcome.verdict == Verdict.TLE):
            return attempt
        limits = limits._replace(seconds=limits.seconds / DEBUG_TIME_FACTOR)
        ordinary = self.run_once(solution.without_checks, case, limits, may_use_streams)
        if not (ordinary.outcome and ordinary.outcome.verdict == Verdict.TLE):
            warn_once(f"the checks of --debug are too slow for {case.name}, so it has run without them")
        return ordinary

    def run_once(self, solution: Program, case: Case, limits: Limits, may_use_streams: bool) -> Attempt:
        with prepared(self.problem, solution, case, limits) as job:
            if case.checking.interactor:
                from .interaction import run_with_interactor

                return run_with_interactor(self.tools, case.checking.interactor, case, job)
            attempt = run_alone(self.runner, self.problem, job, may_use_streams)
        fault = fault_of(attempt.run, solution, limits)
        return attempt._replace(outcome=Outcome(fault.verdict, fault.reason)) if fault else attempt

    def check(self, attempt: Attempt, case: Case) -> Outcome:
        if attempt.output is None:
            detail = safe(f"the solution has written no file {self.problem.files.output}")
            return Outcome(Verdict.WA, detail, lacks_output_file=True)
        if case.answer is None and not case.checking.interactor:
            return Outcome(Verdict.UNCHECKED, "there is no .ans or .out file beside the input")
        return check_output(self.tools, case, attempt.output, bytes_of(case.answer or b""))

    def answer(self, answerer: Tool, case: Case, limits: Limits = TOOL_LIMITS) -> tuple[bytes, float]:
        """Returns a solution's output and time. It may use the streams in place of the problem's files."""
        self.tools.refuse_misprints(answerer)
        attempt = self.attempt(self.tools.program(answerer), case, limits, may_use_streams=True)
        if attempt.outcome and attempt.outcome.verdict != Verdict.AC:
            raise ToolError(
                f"{answerer.role} failed: {attempt.outcome.detail}\n{attempt.run.stderr}".rstrip()
            )
        if attempt.output is None:
            raise ToolError(
                f"{answerer.role} has written no file {self.problem.files.output}, and printed nothing"
            )
        # In the user's own folder, some other program may have written that file.
        if attempt.stray_file and attempt.run.folder:
            raise ToolError(
                f"{answerer.role} has printed nothing, and written {safe(attempt.stray_file)}. If that file"
                " is its answer, name it with --output-file, or as output_file in problem.toml. If the answer"
                " is rightly empty, let it write no file."
            )
        return attempt.output, attempt.run.seconds

    def secrets(self, cases: Iterable[Case]) -> set[Path]:
        """Returns the files and folders that a sandbox must hide."""
        files = {path for case in cases for path in (case.input, case.answer) if isinstance(path, Path)}
        return files | {folder for folder in (self.problem.folder, self.problem.tests.folder) if folder}


def is_sure(result: Result, limits: Limits) -> bool:
    """Tells whether another run would give the same result."""
    if result.verdict == Verdict.JE or not result.run or result.run.was_killed_from_outside:
        return False
    least, most = (share * limits.seconds for share in TOO_NEAR)
    return not least < result.run.seconds < most


def evidence_of(attempt: Attempt, case: Case) -> Evidence:
    if attempt.dialogue is not None:
        lines = attempt.dialogue.removesuffix(b"\n").split(b"\n")[-SHOWN_DIALOGUE_LINES:]
        dialogue = [(line.startswith(b">"), visible(line[1:])) for line in lines if line]
        return Evidence(preview(case.input), None, None, dialogue)
    output = preview(attempt.run.output if attempt.output is None else attempt.output)
    return Evidence(preview(case.input), output, None if case.answer is None else preview(case.answer), [])


def showing(result: Result, case: Case | None) -> Result:
    """Returns a result whose evidence shows that case's files, or no files."""
    if not (evidence := result.evidence):
        return result
    answer = preview(case.answer) if case and evidence.output and case.answer is not None else None
    return result._replace(
        evidence=evidence._replace(input=preview(case.input if case else b""), answer=answer)
    )
