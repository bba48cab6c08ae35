"""Runs a solution on one case, in a dialogue with the case's interactor."""

import re

from ..files import scratch_folder
from ..problem.model import Case, Tool
from ..replies import interactor_style
from ..run.dialogue import Dialogue, run_dialogue, with_wall_limits
from ..run.job import Job, fault_of
from ..verdicts import Verdict
from .attempt import Attempt, read_plain_file
from .checking import call_of
from .hints import Hint
from .result import Outcome
from .toolbox import Toolbox


def run_with_interactor(tools: Toolbox, interactor: Tool, case: Case, job: Job) -> Attempt:
    with scratch_folder() as feedback:
        for_the_checker = feedback / "output"
        files = {"input": case.input, "output": for_the_checker, "answer": case.answer or b""}
        call = call_of(tools, interactor, interactor_style(interactor.style), files, feedback)
        job, its_job = with_wall_limits(job._replace(input=None), call.job)
        dialogue = run_dialogue(tools.runner, job, its_job, case.checking.holds_input_open)
        said = dialogue.solution.output
        reply = call._replace(job=its_job).outcome(
            dialogue.interactor, re.sub(rb"(?m)^>", b"", said), case.checking.worth
        )
        outcome = dialogue_outcome(dialogue, job, its_job, reply)
        output = read_plain_file(for_the_checker) or b""
    is_for_the_checker = outcome.verdict == Verdict.AC and case.checking.checkers
    return Attempt(dialogue.solution, output, None if is_for_the_checker else outcome, said)


def dialogue_outcome(dialogue: Dialogue, job: Job, its_job: Job, reply: Outcome) -> Outcome:
    """Weighs the interactor's reply. If it rejects first, what the solution does next does not count."""
    run, interactor = dialogue.solution, dialogue.interactor
    fault = fault_of(run, job.program, job.limits)
    if interactor.stopped_for == "time" and dialogue.last_spoke_at > its_job.limits.seconds / 2:
        return Outcome(Verdict.TLE, f"the dialogue was still going on after {its_job.limits.seconds:g} s")
    has_flooded = fault and fault.verdict == Verdict.OLE
    has_rejected_first = dialogue.interactor_ended_first and reply.verdict not in (
        Verdict.AC,
        Verdict.PARTIAL,
    )
    if not fault or (has_rejected_first and not (has_flooded and reply.verdict == Verdict.JE)):
        return reply
    if dialogue.both_waited_to_read:
        return Outcome(fault.verdict, fault.reason, hint=Hint("flush"))
    return Outcome(fault.verdict, fault.reason)
