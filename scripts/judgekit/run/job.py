"""What is to be run, under which limits, and how it went."""

import contextlib
import re
import signal
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..verdicts import Verdict
from .sandbox import Sandbox
from .trace import Trace

MEGABYTE = 1 << 20
PATIENCE = 1.5  # A run may go on for so many times its limit, which tells by how much it is too slow.
GRACE_SECONDS = 0.1
# A program does not bring these on itself. A shell and a Java machine report them as 128 and the number.
OUTSIDE_SIGNALS = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
Content = Path | bytes


def bytes_of(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


class Limits(NamedTuple):
    """The limits on one run. The defaults are for generators and validators, which only must not hang."""

    seconds: float = 60
    memory_bytes: int = 4096 * MEGABYTE
    stack_bytes: int = 1024 * MEGABYTE
    output_bytes: int = 4096 * MEGABYTE
    stderr_bytes: int = 4096  # So much of its end is kept. With 0, it joins the output.
    files: int = 1000  # So many it may make in a sandbox, with so many bytes in all.
    file_bytes: int = 64 * MEGABYTE
    wall_factor: float = 1  # Its wall time may be so many times the limit.

    @property
    def deadline(self) -> float:
        return self.seconds * PATIENCE + GRACE_SECONDS


TOOL_LIMITS = Limits()


class Program(NamedTuple):
    words: Sequence[str]
    variables: Mapping[str, str] = {}  # Its whole environment. A sandbox adds its own PATH and HOME.
    sandbox: Sandbox | None = None
    folder: Path | None = None  # Where the kit has built it, if it has. A sandbox shows this.
    source: Path | None = None
    source_name: str = ""  # As its own messages call the source.
    identity: str = ""  # It covers its sources, its compiler or interpreter, and its variables.
    imports_from: Path | None = None  # A script may import any source of its language in this folder.
    own_files: Sequence[tuple[str, Path]] = ()  # Those of a program that is a folder, and its grader's.
    warnings: str = ""  # The compiler's.
    runtime_bytes: int = 0  # The memory that its language needs beside the heap.
    out_of_memory: str = ""  # A pattern for what it prints when the heap runs out.
    without_checks: "Program | None" = None  # For a debug build, this is the ordinary one.
    server: Sequence[str] = ()  # A script server that runs it, in place of a fresh Python.


class Job(NamedTuple):
    program: Program
    arguments: Sequence[str | Content] = ()  # Bytes are given as the path of a file that holds them.
    input: Content | None = None
    limits: Limits = TOOL_LIMITS
    folder: Path | None = None  # Where it runs. A sandbox starts with a copy of its files.
    trace: Trace | None = None  # If there is one, it is told each path that the run looks at.


class Fault(NamedTuple):
    verdict: Verdict
    reason: str


class Run(NamedTuple):
    status: int  # The exit status, or minus the signal's number.
    cpu_seconds: float
    wall_seconds: float  # Without the time spent waiting for a processor, or for an interactor's work.
    peak_bytes: int
    output_bytes: int
    stderr: str
    output: bytes
    stopped_for: str = ""  # Why the warden stopped it: "time", "memory", "output", "files" or "order".
    wall_factor: float = 1
    folder: Path | None = None  # Where it ran, if apart. A sandbox's is gone at this thread's next run.

    @property
    def seconds(self) -> float:
        """Returns the least time limit that the run would have met."""
        return max(self.cpu_seconds, self.wall_seconds / self.wall_factor)

    @property
    def was_killed_from_outside(self) -> bool:
        """Tells whether something other than the kit has ended it, as the system does for lack of memory."""
        return not self.stopped_for and any(self.status in (-each, 128 + each) for each in OUTSIDE_SIGNALS)

    @property
    def signal_name(self) -> str:
        with contextlib.suppress(ValueError):
            return signal.Signals(-self.status).name
        return f"signal {-self.status}"

    @property
    def ending(self) -> str:
        return f"exit status {self.status}" if self.status >= 0 else f"killed by {self.signal_name}"


def fault_of(run: Run, program: Program, limits: Limits) -> Fault | None:
    """Returns what is wrong with a run. This is the one place where a run becomes OLE, MLE, TLE or RE."""
    megabytes = limits.memory_bytes / MEGABYTE
    # Time comes first, so that what a run does past its limit has no say.
    if run.stopped_for == "time" or run.seconds > limits.seconds:
        is_waiting = limits.wall_factor > 1 and run.cpu_seconds <= limits.seconds
        wall = f"{limits.wall_factor * limits.seconds:g} s of wall time"
        return Fault(Verdict.TLE, f"more than {wall if is_waiting else f'{limits.seconds:g} s'}")
    if run.output_bytes > limits.output_bytes:
        return Fault(Verdict.OLE, f"more than {limits.output_bytes // MEGABYTE} MB of output")
    if run.stopped_for == "files":
        return Fault(
            Verdict.OLE, f"more than {limits.files} files, or {limits.file_bytes // MEGABYTE} MB in them"
        )
    if run.peak_bytes > limits.memory_bytes + program.runtime_bytes:
        return Fault(Verdict.MLE, f"more than {megabytes:g} MB of resident memory")
    if run.status != 0 and program.out_of_memory and re.search(program.out_of_memory, run.stderr):
        return Fault(Verdict.MLE, f"its heap of {megabytes:g} MB ran out")
    return Fault(Verdict.RE, run.ending) if run.status != 0 else None


def why_failed(run: Run, job: Job) -> str:
    fault = fault_of(run, job.program, job.limits)
    return fault.reason if fault else run.ending
