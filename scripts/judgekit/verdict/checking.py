"""Decides whether an output is right, in the way that its case asks for."""

import contextlib
from pathlib import Path

from ..files import scratch_folder
from ..problem.model import Case, Tool
from ..run.job import MEGABYTE, Job, fault_of
from ..text import plain
from ..verdicts import Verdict
from .compare import described, first_difference
from .earning import outcome_of
from .result import Outcome
from .styles import STYLES, Files, Hearing, Style
from .toolbox import Toolbox

MATCHES = Outcome(Verdict.AC, "the output matches the answer")
CHECKER_OUTPUT_BYTES = 64 * MEGABYTE
# testlib's message may be 32,000 bytes long, and its first words matter.
CHECKER_STDERR_BYTES = 1 << 16


def check_output(tools: Toolbox, case: Case, output: bytes, answer: bytes) -> Outcome:
    output, answer = plain(output), plain(answer)
    if b"\0" in answer[:2] and b"\0" not in output:
        return Outcome(Verdict.JE, "the answer has NUL bytes: it may be UTF-16 with no byte order mark")
    outcome = MATCHES
    for checker in case.checking.checkers:
        outcome = ask(tools, checker, case, output, answer)
        if outcome.verdict != Verdict.AC:
            break
    if not case.checking.checkers and (
        difference := first_difference(output, answer, case.checking.comparison)
    ):
        return Outcome(Verdict.WA, described(difference, case.checking.comparison), difference=difference)
    return outcome


def ask(tools: Toolbox, checker: Tool, case: Case, output: bytes, answer: bytes) -> Outcome:
    style = STYLES[checker.style or "testlib"]
    with scratch_folder() if style.has_feedback else contextlib.nullcontext(Path()) as feedback:
        job = job_of(tools, checker, style, Files(case.input, output, answer, feedback))
        run = tools.runner.run(job._replace(input=output) if style.has_feedback else job)
        return heard(Hearing(checker, run, feedback, output), style, job, case)


def job_of(tools: Toolbox, tool: Tool, style: Style, files: Files) -> Job:
    job = tools.job(tool)
    limits = job.limits._replace(output_bytes=CHECKER_OUTPUT_BYTES, stderr_bytes=CHECKER_STDERR_BYTES)
    return job._replace(arguments=[*style.arguments(files), *tool.arguments], limits=limits)


def heard(hearing: Hearing, style: Style, job: Job, case: Case) -> Outcome:
    fault = fault_of(hearing.run, job.program, job.limits)
    has_failed = fault and fault.verdict != Verdict.RE
    word = hearing.failure(f"failed: {fault.reason}") if fault and has_failed else style.read(hearing)
    return outcome_of(word, case.checking.worth)
