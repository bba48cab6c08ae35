"""Runs a solution on one case, in a dialogue with the case's interactor."""

import re

from ..files import scratch_folder
from ..problem.model import Case, Tool
from ..run.dialogue import Dialogue, run_dialogue, with_wall_limits
from ..run.job import Job, fault_of
from ..verdicts import Verdict
from .attempt import Attempt, read_plain_file
from .checking import heard, job_of
from .hints import Hint
from .result import Outcome
from .styles import STYLES, Files, Hearing
from .toolbox import Toolbox


def converse(tools: Toolbox, interactor: Tool, case: Case, job: Job) -> Attempt:
    style = STYLES["kattis" if interactor.style == "kattis" else "testlib"]
    with scratch_folder() as feedback:
        for_the_checker = feedback / "output"
        files = Files(case.input, for_the_checker, case.answer or b"", feedback)
        job, its_job = with_wall_limits(job._replace(input=None), job_of(tools, interactor, style, files))
        dialogue = run_dialogue(tools.runner, job, its_job)
        said = dialogue.solution.output
        hearing = Hearing(interactor, dialogue.interactor, feedback, re.sub(rb"(?m)^>", b"", said))
        outcome = outcome_of(dialogue, job, its_job, heard(hearing, style, its_job, case))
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
    if dialogue.both_waited_to_read:
        return Outcome(fault.verdict, fault.reason, hint=Hint("flush"))
    return Outcome(fault.verdict, fault.reason)
