"""A process that runs one command at a time, measures it, and leaves nothing of it behind.

It reads a JSON request from each line of stdin and writes a JSON reply. The end of stdin means that the kit
has gone, however that came about, and the command is killed. It imports nothing of the kit, to start quickly.
"""

import contextlib
import ctypes
import json
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, BinaryIO

LIBC = ctypes.CDLL(None, use_errno=True)
PR_SET_CHILD_SUBREAPER = 36
SYS_PIDFD_OPEN = 434
SAMPLE_SECONDS = 0.02
KEPT_STDERR_BYTES = 4096

# Linux carries a process's peak memory across exec, so a child of Python would report Python's. A small shell
# forks the command and exits, the command falls to us as an orphan, and it starts when we close its gate.
LAUNCHER = 'ulimit -S -s "$1" 2>&-; shift; exec 3<&0; (read -r _ <&3; exec "$@" <"$0" 3<&-) & echo $!'


def pidfd_open(pid: int) -> int:
    """A Python built for old kernels, as conda-forge's is, has no os.pidfd_open."""
    descriptor: int = LIBC.syscall(SYS_PIDFD_OPEN, pid, 0)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor


class Family:
    """Our descendants. As their subreaper we stay their ancestor, whatever groups or sessions they make."""

    def __init__(self) -> None:
        self.cpu_seconds = 0.0
        self.peak_bytes = 0
        self.strangers: set[int] = set()

    def resident_bytes(self) -> dict[int, int]:
        running = {int(name) for name in os.listdir("/proc") if name.isdigit()}  # noqa: PTH208
        self.strangers &= running
        parents, sizes = {}, {}
        for pid in running - self.strangers:
            with contextlib.suppress(OSError, IndexError):
                fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
                parents[pid], sizes[pid] = int(fields[1]), int(fields[21]) * os.sysconf("SC_PAGESIZE")
        members = {os.getpid()}
        while children := {pid for pid, parent in parents.items() if parent in members} - members:
            members |= children
        self.strangers |= {pid for pid, up in parents.items() if up == 0 or up in self.strangers} - members
        return {pid: sizes[pid] for pid in members - {os.getpid()}}

    def reap(self, pid: int, options: int = 0) -> tuple[int, int]:
        reaped, status, usage = os.wait4(pid, options)
        if reaped:
            self.cpu_seconds += usage.ru_utime + usage.ru_stime
            self.peak_bytes = max(self.peak_bytes, usage.ru_maxrss * 1024)
        return reaped, status

    def end(self) -> None:
        with contextlib.suppress(ChildProcessError):
            while True:
                if not self.reap(-1, os.WNOHANG)[0]:
                    self.strangers.clear()
                    for pid in self.resident_bytes():
                        with contextlib.suppress(ProcessLookupError):
                            os.kill(pid, signal.SIGKILL)


class Execution:
    def __init__(self, request: dict[str, Any], output: BinaryIO) -> None:
        self.request = request
        self.output = output
        self.output_bytes = 0
        self.stderr = b""
        self.family = Family()

    def carry_out(self) -> dict[str, Any]:
        stack_kilobytes = str(self.request["memory_bytes"] // 1024)
        words = ["/bin/sh", "-c", LAUNCHER, self.request["input"], stack_kilobytes, *self.request["command"]]
        pipe = subprocess.PIPE
        with subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True) as shell:
            assert shell.stdin and shell.stdout and shell.stderr
            self.pipes = {shell.stdout.fileno(): self.keep_output, shell.stderr.fileno(): self.keep_stderr}
            try:
                pid = int(shell.stdout.readline())
                shell.wait()
                start = time.monotonic()
                shell.stdin.close()
                self.watch(pid, start)
                wall_seconds = time.monotonic() - start
                os.kill(pid, signal.SIGKILL)
                status = self.family.reap(pid)[1]
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(shell.pid, signal.SIGKILL)
                self.family.end()
            while self.read_pipes(select.select(list(self.pipes), [], [], 0)[0]):
                pass
        return {
            "status": os.waitstatus_to_exitcode(status),
            "cpu_seconds": self.family.cpu_seconds,
            "wall_seconds": wall_seconds,
            "peak_bytes": self.family.peak_bytes,
            "output_bytes": self.output_bytes,
            "stderr": self.stderr.decode(errors="surrogateescape"),
        }

    def watch(self, pid: int, start: float) -> None:
        """Returns when the command has ended or is past a limit."""
        # A little grace tells a solution that is just too slow from one that never ends.
        deadline = start + self.request["seconds"] * 1.1 + 0.1
        next_sample = start + SAMPLE_SECONDS
        with os.fdopen(pidfd_open(pid)) as ended:
            while time.monotonic() < deadline and self.is_within_sizes():
                ready = select.select([0, ended.fileno(), *self.pipes], [], [], SAMPLE_SECONDS)[0]
                if 0 in ready:
                    sys.exit()
                if ended.fileno() in ready:
                    return
                self.read_pipes(ready)
                if time.monotonic() >= next_sample:
                    resident = sum(self.family.resident_bytes().values())
                    self.family.peak_bytes = max(self.family.peak_bytes, resident)
                    next_sample = time.monotonic() + SAMPLE_SECONDS

    def is_within_sizes(self) -> bool:
        is_output_within: bool = self.output_bytes <= self.request["output_bytes"]
        return is_output_within and self.family.peak_bytes <= self.request["memory_bytes"]

    def read_pipes(self, ready: list[int]) -> bool:
        for pipe in ready:
            if data := os.read(pipe, 1 << 16):
                self.pipes[pipe](data)
            else:
                del self.pipes[pipe]
        return bool(ready)

    def keep_output(self, data: bytes) -> None:
        self.output_bytes += self.output.write(data)

    def keep_stderr(self, data: bytes) -> None:
        """Only the end, where a crash says why."""
        self.stderr = (self.stderr + data)[-KEPT_STDERR_BYTES:]


def serve() -> None:
    if LIBC.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != 0:
        sys.exit("judge: this system does not let a process adopt its orphans")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    for line in sys.stdin:
        request = json.loads(line)
        try:
            with Path(request["output"]).open("wb") as output:
                reply = Execution(request, output).carry_out()
        except OSError as error:
            reply = {"error": str(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    serve()
