"""Runs a solution on one case, in a dialogue with the case's interactor."""

import re

from ..files import scratch_folder
from ..problem.model import Case, Tool
from ..run.dialogue import Dialogue, run_dialogue
from ..run.job import Job, fault_of
from ..verdicts import Verdict
from .attempt import Attempt, read_plain_file
from .checking import job_of, word_of
from .result import Outcome
from .styles import STYLES, Files, Hearing
from .toolbox import Toolbox

# Recording a dialogue more than doubles its time. So a longer one than this is run again over bare pipes, and
# is recorded whole only if it fails there.
SHORT_TURNS = 10_000
ANY_TURNS = 1 << 62
NO_RECORDING = 0
FLUSH_HINT = "the solution was waiting: does it flush its output after each line, and stop after the last?"


def converse(tools: Toolbox, interactor: Tool, case: Case, job: Job) -> Attempt:
    attempt = talk(tools, interactor, case, job, SHORT_TURNS)
    if attempt.run.stopped_for != "turns":
        return attempt
    unrecorded = talk(tools, interactor, case, job, NO_RECORDING)
    if not unrecorded.outcome or unrecorded.outcome.verdict == Verdict.AC:
        return unrecorded
    recorded = talk(tools, interactor, case, job, ANY_TURNS)
    if not recorded.outcome or recorded.outcome.verdict == Verdict.AC:
        return unrecorded
    # Only a recording tells whether it was the solution that wore the interactor out.
    is_decided = unrecorded.outcome.verdict not in (Verdict.JE, recorded.outcome.verdict)
    return unrecorded if is_decided else recorded


def talk(tools: Toolbox, interactor: Tool, case: Case, job: Job, most_turns: int) -> Attempt:
    style = STYLES["kattis" if interactor.style == "kattis" else "testlib"]
    with scratch_folder() as feedback:
        for_the_checker = feedback / "output"
        files = Files(case.input, for_the_checker, case.answer or b"", feedback)
        its_job = job_of(tools, interactor, style, files)
        dialogue = run_dialogue(tools.runner, job._replace(input=None), its_job, most_turns)
        said = dialogue.solution.output
        hearing = Hearing(
            interactor, dialogue.interactor, case.checking, feedback, re.sub(rb"(?m)^>", b"", said)
        )
        outcome = outcome_of(dialogue, job, its_job, word_of(hearing, style, its_job))
        output = read_plain_file(for_the_checker) or b""
    is_for_the_checker = outcome.verdict == Verdict.AC and case.checking.checkers
    return Attempt(dialogue.solution, output, None if is_for_the_checker else outcome, said)


def outcome_of(dialogue: Dialogue, job: Job, its_job: Job, word: Outcome) -> Outcome:
    """`word` is the interactor's. If it rejects first, what the solution does afterwards does not count."""
    run, interactor = dialogue.solution, dialogue.interactor
    fault = fault_of(run, job.program, job.limits)
    if interactor.stopped_for == "time" and dialogue.last_spoke_at > its_job.limits.seconds / 2:
        return Outcome(Verdict.TLE, f"the dialogue was still going on after {its_job.limits.seconds:g} s")
    has_flooded = fault and fault.verdict == Verdict.OLE
    has_rejected_first = dialogue.interactor_ended_first and word.verdict not in (Verdict.AC, Verdict.PARTIAL)
    if not fault or (has_rejected_first and not (has_flooded and word.verdict == Verdict.JE)):
        return word
    was_idle = run.stopped_for == "time" and run.cpu_seconds < job.limits.seconds / 2
    is_deadlock = was_idle and not dialogue.interactor_ended_first
    detail = f"{fault.reason}; {FLUSH_HINT}" if is_deadlock else fault.reason
    return Outcome(fault.verdict, detail, was_waiting=is_deadlock)
