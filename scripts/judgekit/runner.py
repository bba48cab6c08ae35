"""Runs commands under limits, each through a warden."""

import contextlib
import itertools
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .programs import Command
from .workspace import KitError

MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Limits:
    """The defaults are for generators, validators and checkers, which only must not hang."""

    seconds: float = 60
    memory_bytes: int = 4096 * MEGABYTE
    output_bytes: int = 4096 * MEGABYTE


TOOL_LIMITS = Limits()


@dataclass(frozen=True)
class Run:
    status: int  # The exit status, or minus the signal's number.
    cpu_seconds: float
    wall_seconds: float
    peak_bytes: int
    output_bytes: int
    stderr: str

    @property
    def ending(self) -> str:
        if self.status >= 0:
            return f"exit status {self.status}"
        with contextlib.suppress(ValueError):
            return f"killed by {signal.Signals(-self.status).name}"
        return f"killed by signal {-self.status}"


class Runner:
    """Safe to share between threads. Leaving its `with` block ends all that it has started."""

    def __init__(self) -> None:
        self.wardens: dict[int, subprocess.Popen[bytes]] = {}
        self.lock = threading.Lock()
        self.is_stopped = False
        self.folder = tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True)
        self.file_numbers = itertools.count()

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.folder.cleanup()

    def stop(self) -> None:
        with self.lock:
            self.is_stopped = True
        for warden in self.wardens.values():
            assert warden.stdin and warden.stdout
            with contextlib.suppress(BrokenPipeError):
                warden.stdin.close()
            warden.wait()
            warden.stdout.close()

    @contextlib.contextmanager
    def scratch(self, content: bytes = b"") -> Iterator[Path]:
        path = Path(self.folder.name, str(next(self.file_numbers)))
        path.write_bytes(content)
        try:
            yield path
        finally:
            path.unlink(missing_ok=True)

    def run(self, command: Command, source: Path | None, output: Path, limits: Limits = TOOL_LIMITS) -> Run:
        request = {
            "command": command,
            "input": str(source or os.devnull),
            "output": str(output),
            **vars(limits),
        }
        warden = self.warden_of_this_thread()
        assert warden.stdin and warden.stdout
        try:
            warden.stdin.write(json.dumps(request).encode() + b"\n")
            warden.stdin.flush()
            reply = json.loads(warden.stdout.readline())
        except (ValueError, BrokenPipeError):
            raise KitError("the process that watches over a run has been killed") from None
        if "error" in reply:
            raise KitError(reply["error"])
        return Run(**reply)

    def output_of(self, command: Command, source: Path | None = None) -> bytes:
        """For a program of the problem's own, which must succeed."""
        with self.scratch() as output:
            run = self.run(command, source, output)
            if run.status != 0:
                raise KitError(f"{' '.join(command)}: {run.ending}\n{run.stderr}")
            return output.read_bytes()

    def warden_of_this_thread(self) -> subprocess.Popen[bytes]:
        with self.lock:
            if self.is_stopped:
                raise KitError("stopped")
            if threading.get_ident() not in self.wardens:
                # In a session of its own Ctrl-C passes it by, so it lives to clean up.
                self.wardens[threading.get_ident()] = subprocess.Popen(
                    [sys.executable, "-I", "-S", Path(__file__).with_name("warden.py")],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                )
            return self.wardens[threading.get_ident()]
