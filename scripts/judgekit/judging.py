"""Gives one run of a solution its verdict."""

import contextlib
import enum
import os
import re
import signal
import stat
import tempfile
from pathlib import Path
from typing import NamedTuple

from .cases import Case
from .compare import exact_difference, token_difference
from .languages import shows_a_crash
from .problem import Problem
from .programs import Builder, Program
from .runner import MEGABYTE, Limits, Run, Runner, Slot
from .text import plain, preview, visible, visible_lines
from .workspace import CompileError, KitError

LEAST_OUTPUT_LIMIT = 64 * MEGABYTE
CHECKER_LIMITS = Limits(seconds=10, output_bytes=LEAST_OUTPUT_LIMIT)


class Verdict(enum.StrEnum):
    AC = "AC"
    WA = "WA"
    PARTIAL = "PARTIAL"
    TLE = "TLE"
    MLE = "MLE"
    RE = "RE"
    OLE = "OLE"
    CE = "CE"
    JE = "JE"  # The checker or the answer failed, which is no fault of the solution.
    UNCHECKED = "UNCHECKED"


class Grade(enum.IntEnum):
    """As testlib's exit codes."""

    ACCEPTED = 0
    WRONG = 1
    MALFORMED = 2
    FAILED = 3
    PARTIAL = 7


VERDICTS = {Grade.ACCEPTED: Verdict.AC, Grade.FAILED: Verdict.JE, Grade.PARTIAL: Verdict.PARTIAL}


class Result(NamedTuple):
    case: str
    verdict: Verdict
    detail: str = ""  # Safe to print, as are the previews.
    run: Run | None = None  # Without its output.
    previews: tuple[tuple[str, str], ...] = ()  # Of a failure's input, output and answer, each with a label.
    points: float | None = None  # With PARTIAL.


class Judge:
    """Judges by a problem's limits and comparison. A checker given here replaces that comparison."""

    def __init__(self, problem: Problem, runner: Runner, checker: str | None = None) -> None:
        self.problem = problem
        self.runner = runner
        self.builder = Builder(runner, problem.include)
        memory = int(problem.memory_limit * MEGABYTE)
        self.limits = Limits(problem.time_limit, memory, memory, LEAST_OUTPUT_LIMIT)
        self.checker = None
        try:
            if checker:
                self.checker = self.builder.from_words(checker)
            elif problem.compare == "checker":
                self.checker = self.builder.from_file(problem.source_of("checker"))
        except CompileError as error:
            raise KitError(f"JE: the checker does not compile\n{error}") from None

    def judge(self, solution: Program, case: Case) -> Result:
        if case.fault:
            return Result(case.name, Verdict.UNCHECKED, visible(f"{case.input}: {case.fault}"))
        return self.judge_against(solution, case, case.answer.read_bytes() if case.answer else None)

    def judge_against(self, solution: Program, case: Case, answer: bytes | None) -> Result:
        limits = self.limits
        if answer and 2 * len(answer) > limits.output_bytes:
            limits = limits._replace(output_bytes=2 * len(answer))
        run, missing_file = self.run(solution, case, limits)
        if fault := fault_of(run, limits):
            verdict, detail = fault
        elif missing_file:
            verdict, detail = Verdict.WA, visible(f"the solution has written no file {missing_file}")
        elif answer is None:
            verdict, detail = Verdict.UNCHECKED, "there is no .ans or .out file beside the input"
        else:
            grade, detail = self.grade(case, run.output, answer)
            verdict = VERDICTS.get(grade, Verdict.WA)
        if verdict == Verdict.AC:
            return Result(case.name, verdict, "", run._replace(output=b""))
        previews = (
            (visible(f"input ({case.input})"), preview(case.input.read_bytes())),
            ("output", preview(run.output)),
            *(
                [(visible(f"answer ({case.answer})" if case.answer else "answer"), preview(plain(answer)))]
                if answer is not None
                else []
            ),
        )
        points = points_in(detail) if verdict == Verdict.PARTIAL else None
        return Result(case.name, verdict, detail, run._replace(output=b""), previews, points)

    def run(self, solution: Program, case: Case, limits: Limits, is_jurys: bool = False) -> tuple[Run, str]:
        """Also gives the output file's name, if that is missing. The jury may use the streams instead."""
        problem, command = self.problem, [*solution.command, *case.options]
        if not (solution.sandbox or problem.uses_files):
            return self.runner.run(command, case.input, limits), ""
        with tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True) as name:
            folder, question = Path(name), case.input.read_bytes()
            if problem.input_file:
                (folder / problem.input_file).write_bytes(question)
            # A copy, since /proc lets a program open its stdin again, for writing.
            source = self.runner.hold(Slot.OUTPUT, question) if is_jurys or not problem.input_file else None
            if solution.sandbox:
                run = self.runner.run(
                    solution.sandbox.wrap(command, solution.folder, folder), source, limits, folder
                )
                if 128 < run.status < 128 + signal.NSIG:  # As bubblewrap passes a signal on.
                    run = run._replace(status=128 - run.status)
            else:
                run = self.runner.run([anchored(word) for word in command], source, limits, folder)
            written = read_plain_file(folder / problem.output_file) if problem.output_file else None
        if written is not None:
            return run._replace(output=written, output_bytes=max(len(written), run.output_bytes)), ""
        return run, "" if is_jurys else problem.output_file

    def grade(self, case: Case, output: bytes, answer: bytes) -> tuple[Grade, str]:
        problem, output, answer = self.problem, plain(output), plain(answer)
        if b"\0" in answer[:2] and b"\0" not in output:
            return Grade.FAILED, "the answer has NUL bytes: it may be UTF-16 with no byte order mark"
        if self.checker and not case.options:
            files = case.input, self.runner.hold(Slot.OUTPUT, output), self.runner.hold(Slot.ANSWER, answer)
            return grade_of(self.runner.run([*self.checker.command, *map(str, files)], None, CHECKER_LIMITS))
        if case.options or problem.compare == "exact":
            difference = exact_difference(output, answer, problem.ignore_case)
        else:
            difference = token_difference(output, answer, problem.tolerance, problem.ignore_case)
        return (Grade.WRONG, difference) if difference else (Grade.ACCEPTED, "the output matches the answer")


def anchored(word: str) -> str:
    """A word of a command that is to run in another folder."""
    is_file = ("." in word or "/" in word) and os.path.isfile(word)  # noqa: PTH113 (a Path refuses a long word)
    return str(Path(word).absolute()) if is_file else word


def read_plain_file(path: Path) -> bytes | None:
    """Never through a link, which could lead to the answer."""
    with contextlib.suppress(OSError):
        if stat.S_ISREG(path.lstat().st_mode):
            return path.read_bytes()
    return None


def points_in(reason: str) -> float | None:
    found = re.search(r"(?m)^(?:points )?\s*([-+]?\d*\.?\d+(?:[eE][-+]?\d{1,2})?)", reason)
    return float(found[1]) if found else None


def grade_of(checker: Run) -> tuple[Grade, str]:
    reason = visible_lines(checker.stderr or checker.output[:4096].decode(errors="replace"))
    if checker.status != 0 and shows_a_crash(checker.stderr):
        return Grade.FAILED, f"the checker crashed\n{reason}"
    if checker.status == Grade.PARTIAL and points_in(reason) is None:
        return Grade.FAILED, f"the checker ended with exit status 7, and named no points\n{reason}".rstrip()
    if checker.status in list(Grade):
        return Grade(checker.status), reason or f"the checker ended with {checker.ending}"
    return Grade.FAILED, f"the checker failed: {why_failed(checker, CHECKER_LIMITS)}\n{reason}".rstrip()


def why_failed(run: Run, limits: Limits) -> str:
    fault = fault_of(run, limits)
    return fault[1] if fault else run.ending


def fault_of(run: Run, limits: Limits) -> tuple[Verdict, str] | None:
    if run.output_bytes > limits.output_bytes:
        return Verdict.OLE, f"more than {limits.output_bytes // MEGABYTE} MB of output"
    if run.peak_bytes > limits.memory_bytes:
        return Verdict.MLE, f"more than {limits.memory_bytes / MEGABYTE:g} MB of resident memory"
    if max(run.cpu_seconds, run.wall_seconds) > limits.seconds:
        return Verdict.TLE, f"more than {limits.seconds:g} s"
    return (Verdict.RE, run.ending) if run.status != 0 else None
