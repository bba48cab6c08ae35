"""What is to be run, under which limits, and how it went."""

import contextlib
import re
import signal
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..verdicts import Verdict

if TYPE_CHECKING:
    from .sandbox import Sandbox

MEGABYTE = 1 << 20
Content = Path | bytes


def bytes_of(content: Content) -> bytes:
    return content if isinstance(content, bytes) else content.read_bytes()


class Limits(NamedTuple):
    """The defaults are for compilers, generators and validators, which only must not hang."""

    seconds: float = 60
    memory_bytes: int = 4096 * MEGABYTE
    stack_bytes: int = 1024 * MEGABYTE
    output_bytes: int = 4096 * MEGABYTE
    stderr_bytes: int = 4096  # So much of its end is kept.


TOOL_LIMITS = Limits()


class Program(NamedTuple):
    words: Sequence[str]
    variables: Mapping[str, str] = {}
    sandbox: "Sandbox | None" = None
    folder: Path | None = None  # Where it was built. A sandbox shows this.
    source: Path | None = None
    source_name: str = ""  # As its own messages call the source.
    identity: str = ""  # Changes when the source, a header or the compiler's command does.
    warnings: str = ""  # The compiler's.
    runtime_bytes: int = 0  # The memory that its language needs beside the heap.
    out_of_memory: str = ""  # A pattern for what it prints when the heap runs out.
    server: Sequence[str] = ()  # A script server that runs it, in place of a fresh Python.
    renews_server: bool = False  # Forks share the seed of their hashes, on which the order of a set depends.


class Job(NamedTuple):
    program: Program
    arguments: Sequence[str | Content] = ()  # Bytes are given as the path of a file that holds them.
    input: Content | None = None
    limits: Limits = TOOL_LIMITS
    folder: Path | None = None  # Where it runs. A program in a sandbox needs one.


class Fault(NamedTuple):
    verdict: Verdict
    reason: str


class Run(NamedTuple):
    status: int  # The exit status, or minus the signal's number.
    cpu_seconds: float
    wall_seconds: float  # Without the time spent waiting for a processor, or for an interactor.
    peak_bytes: int
    output_bytes: int
    stderr: str
    output: bytes
    stopped_for: str = ""  # Why the warden stopped it: "time", "memory", "output", "turns" or "order".

    @property
    def seconds(self) -> float:
        return max(self.cpu_seconds, self.wall_seconds)

    @property
    def signal_name(self) -> str:
        with contextlib.suppress(ValueError):
            return signal.Signals(-self.status).name
        return f"signal {-self.status}"

    @property
    def ending(self) -> str:
        return f"exit status {self.status}" if self.status >= 0 else f"killed by {self.signal_name}"


def fault_of(run: Run, program: Program, limits: Limits) -> Fault | None:
    """The one place where a run becomes OLE, MLE, TLE or RE."""
    megabytes = limits.memory_bytes / MEGABYTE
    if run.output_bytes > limits.output_bytes:
        return Fault(Verdict.OLE, f"more than {limits.output_bytes // MEGABYTE} MB of output")
    if run.peak_bytes > limits.memory_bytes + program.runtime_bytes:
        return Fault(Verdict.MLE, f"more than {megabytes:g} MB of resident memory")
    if run.status != 0 and program.out_of_memory and re.search(program.out_of_memory, run.stderr):
        return Fault(Verdict.MLE, f"its heap of {megabytes:g} MB ran out")
    if run.stopped_for == "time" or run.seconds > limits.seconds:
        return Fault(Verdict.TLE, f"more than {limits.seconds:g} s")
    return Fault(Verdict.RE, run.ending) if run.status != 0 else None


def why_failed(run: Run, job: Job) -> str:
    fault = fault_of(run, job.program, job.limits)
    return fault.reason if fault else run.ending
