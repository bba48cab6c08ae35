"""Runs commands for their output, their time and their memory."""

import contextlib
import json
import os
import shlex
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from judgekit.console import show_progress
from judgekit.errors import KitError

from .table import Row, megabytes, row_of

ROUNDS = 5
SECONDS_A_ROUND = 0.5
ALL_CORES = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Command:
    words: list[str]
    stdin: Path | None = None
    is_piped: bool = False

    def for_shell(self) -> str:
        program = shlex.join(self.words)
        if not self.stdin:
            return program
        source = shlex.quote(str(self.stdin))
        return f"cat {source} | {program}" if self.is_piped else f"{program} < {source}"


def output_of(line: str) -> bytes:
    shell = ["bash", "-o", "pipefail", "-c", line]
    result = subprocess.run(shell, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if result.returncode != 0:
        raise KitError(f"{line}: exit status {result.returncode}\n{result.stderr.decode(errors='replace')}")
    return result.stdout


def require_agreement(*commands: Command, summary: str = "cat") -> None:
    """`summary` is a filter that brings each output to the same form."""
    if len({output_of(f"{command.for_shell()} | {summary}") for command in commands}) > 1:
        raise KitError("the answers differ:\n" + "\n".join(command.for_shell() for command in commands))


def median_seconds(*commands: Command) -> list[float]:
    """The commands take turns, so that a change in the machine's load falls on all of them."""
    shell = [] if any(command.stdin for command in commands) else ["--shell=none"]

    def run_times(command: Command, runs: int) -> list[float]:
        with tempfile.NamedTemporaryFile() as report:
            options = [*shell, "--output=pipe", f"--runs={runs}", f"--export-json={report.name}"]
            output_of(shlex.join(["hyperfine", *options, command.for_shell()]))
            return [float(time) for time in json.load(report)["results"][0]["times"]]

    # This first run also warms the caches, and is not counted.
    runs = [int(SECONDS_A_ROUND / max(run_times(command, 1)[0], 0.001)) + 1 for command in commands]
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(ROUNDS):
        for command, count, samples in zip(commands, runs, times, strict=True):
            samples += run_times(command, count)
    return [statistics.median(samples) for samples in times]


def peak_bytes(command: Command) -> int:
    with tempfile.NamedTemporaryFile() as report:
        watched = replace(command, words=["env", "time", "-f", "%M", "-o", report.name, *command.words])
        output_of(f"{watched.for_shell()} > /dev/null")
        return int(report.read()) * 1024


def race(work: str, beside: str, *commands: Command) -> Row:
    """The commands are ours, the peer's and, if there is a third, the bundle."""
    show_progress(work)
    return row_of(work, beside, median_seconds(*commands), megabytes(peak_bytes(commands[0])))


@contextlib.contextmanager
def on_cores(count: int) -> Iterator[None]:
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, ALL_CORES[-count:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)
