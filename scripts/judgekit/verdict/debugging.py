"""Picks, from all that a debug build prints as it stops, what went wrong and on which line."""

import re

from ..run.job import Program
from ..text import read_text, safe
from ..verdicts import Verdict
from .result import Outcome

# What the sanitizers, the library's assertions and the other languages say first.
FINDING = (
    r"runtime error: .*|(?m:(?<=^Error: ).*)|Assertion .* failed"
    r"|AddressSanitizer: (?!ABRT|DEADLYSIGNAL)[\w-]+|what\(\): .*"
    r"|(?m:^\w+(?:Error|Exception)\b.*)|Runtime error \d+|java\.lang\.\w+.*|panic.*"
)
# These describe the report of a sanitizer, or of the C++ library's debug mode.
REPORT_START = (
    r"(?m)={20,}$|AddressSanitizer:DEADLYSIGNAL|[^\s]*:\d+:\d+: runtime error|^/usr/include/.*:\d+:$"
)
HEADLINE = r"(?m)^.*runtime error: .*|^Error: .*|AddressSanitizer: .*?(?= at pc| \(pc|$)"
STACK = r"(?m)(?:^ +#\d+ .*\n)+"
USERS_FRAME = r" /(?!usr/).*:\d+$"


def with_finding(outcome: Outcome, stderr: str, program: Program) -> Outcome:
    # In Java and Python, a thread that dies leaves the exit status at 0.
    has_lost_a_thread = outcome.verdict == Verdict.WA and "Exception in thread" in stderr
    finding = (outcome.verdict == Verdict.RE or has_lost_a_thread) and finding_in(stderr, program)
    return Outcome(Verdict.RE, finding) if finding else outcome


def finding_in(stderr: str, program: Program) -> str:
    """Returns what went wrong and the line where it did, or nothing if no line of the source is named."""
    if not program.source:
        return ""
    name = re.escape(program.source_name)
    in_a_trace = re.search(rf"(?:^|[\s/(]){name}:(\d+)|line (\d+) of \S*{name}", stderr)
    # Python's traceback has the innermost call last.
    in_python = re.findall(rf'{name}", line (\d+)', stderr)
    if not in_a_trace and not in_python:
        return ""
    number = int(in_a_trace[1] or in_a_trace[2] if in_a_trace else in_python[-1])
    what = re.search(FINDING, stderr)
    lines = [f"{program.source.name}:{number}: {what[0] if what else 'it stopped here'}"]
    lines += ["    " + line.strip() for line in read_text(program.source).split("\n")[number - 1 : number]]
    return "\n".join(map(safe, lines))


def brief_report(stderr: str, program: Program) -> str:
    """Returns what a debug build has written itself, the first line of the report, and the user's frames."""
    if not (start := re.search(REPORT_START, stderr)) or not program.source:
        return stderr
    report = stderr[start.start() :]
    headline, stack = re.search(HEADLINE, report), re.search(STACK, report)
    frames = [line for line in (stack[0].splitlines() if stack else ()) if re.search(USERS_FRAME, line)]
    lines = [headline[0] if headline else start[0], *frames, "--verbose shows the whole report"]
    text = stderr[: start.start()] + re.sub(r"0x[0-9a-f]+ in ", "", "\n".join(lines))
    return text.replace(f"{program.words[0].rpartition('/')[0]}/{program.source_name}", program.source.name)
