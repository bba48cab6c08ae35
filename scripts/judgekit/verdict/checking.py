"""Decides whether an output is right, in the way that its case asks for."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..build.languages import crash_pattern
from ..files import scratch_folder
from ..problem.model import Case, Tool, Worth
from ..replies import MOST_MESSAGE_BYTES, STYLES, CheckerRun, Decision, Style, UnclearReplyError
from ..run.job import MEGABYTE, Content, Job, Run, fault_of
from ..text import plain, visible_lines
from ..verdicts import Verdict
from .differences import described, first_difference
from .earning import earned_by
from .result import Outcome
from .toolbox import Toolbox

MATCHES = Outcome(Verdict.AC, "the output matches the answer")
CHECKER_OUTPUT_BYTES = 64 * MEGABYTE
# testlib's message may be 32,000 bytes long, and its first words matter.
CHECKER_STDERR_BYTES = 1 << 16
VERDICTS = {
    Decision.ACCEPTED: Verdict.AC,
    Decision.WRONG: Verdict.WA,
    Decision.MALFORMED: Verdict.WA,
    Decision.JURY_IS_WRONG: Verdict.JE,
}


class Call(NamedTuple):
    """One call of a checker or an interactor."""

    tool: Tool
    style: Style
    job: Job
    feedback: Path

    def outcome(self, run: Run, solution_said: bytes, worth: Worth) -> Outcome:
        stdout = run.output[:MOST_MESSAGE_BYTES].decode(errors="replace")
        checker_run = CheckerRun(
            run.status, stdout, run.stderr, self.feedback, solution_said, crash_pattern()
        )
        fault = fault_of(run, self.job.program, self.job.limits)
        if fault and (fault.verdict != Verdict.RE or run.status < 0):
            return self.failure(f"failed: {fault.reason}", run)
        try:
            reply = self.style.read(checker_run)
            message = visible_lines(reply.message[:MOST_MESSAGE_BYTES])
            detail = message or f"{self.tool.role} ended with {run.ending}"
            outcome = Outcome(VERDICTS[reply.decision], detail, decision=reply.decision, message=message)
            if reply.decision != Decision.ACCEPTED:
                return outcome
            verdict, points, share = earned_by(reply, worth)
        except UnclearReplyError as error:
            return self.failure(str(error), run)
        return outcome._replace(verdict=verdict, points=points, share=share)

    def failure(self, reason: str, run: Run) -> Outcome:
        return Outcome(
            Verdict.JE, visible_lines(f"{self.tool.role} {reason}\n{run.stderr[-MOST_MESSAGE_BYTES:]}")
        )


def call_of(tools: Toolbox, tool: Tool, style: Style, files: Mapping[str, Content], feedback: Path) -> Call:
    """Takes the input, the output and the answer by those names."""
    given: dict[str, str | Content] = {**files, "feedback": f"{feedback}/"}
    job = tools.job(tool)
    limits = job.limits._replace(output_bytes=CHECKER_OUTPUT_BYTES, stderr_bytes=CHECKER_STDERR_BYTES)
    arguments = [*(given[name] for name in style.arguments), *tool.arguments]
    return Call(tool, style, job._replace(arguments=arguments, limits=limits), feedback)


def check_output(tools: Toolbox, case: Case, output: bytes, answer: bytes) -> Outcome:
    output, answer, checking = plain(output), plain(answer), case.checking
    if b"\0" in answer[:2] and b"\0" not in output:
        return Outcome(Verdict.JE, "the answer has NUL bytes: it may be UTF-16 with no byte order mark")
    if not checking.checkers and (difference := first_difference(output, answer, checking.comparison)):
        return Outcome(Verdict.WA, described(difference, checking.comparison), difference=difference)
    outcome = MATCHES
    for checker in checking.checkers:
        outcome = ask(tools, checker, case, output, answer)
        if outcome.verdict != Verdict.AC:
            break
    return outcome


def ask(tools: Toolbox, checker: Tool, case: Case, output: bytes, answer: bytes) -> Outcome:
    style = STYLES[checker.style]
    with scratch_folder() if "feedback" in style.arguments else contextlib.nullcontext(Path()) as feedback:
        call = call_of(
            tools, checker, style, {"input": case.input, "output": output, "answer": answer}, feedback
        )
        run = tools.runner.run(call.job._replace(input=None if "output" in style.arguments else output))
        return call.outcome(run, output, case.checking.worth)
