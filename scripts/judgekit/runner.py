"""Runs commands under limits, each through a warden (parts/warden.cpp)."""

import collections
import contextlib
import enum
import os
import shlex
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from .workspace import CACHE, PARTS, KitError, digest, installed_warden

MEGABYTE = 1 << 20
Command = list[str]
Item = TypeVar("Item")
Outcome = TypeVar("Outcome")


class Limits(NamedTuple):
    """The defaults are for compilers, generators and validators, which only must not hang."""

    seconds: float = 60
    memory_bytes: int = 4096 * MEGABYTE
    stack_bytes: int = 1024 * MEGABYTE
    output_bytes: int = 4096 * MEGABYTE


TOOL_LIMITS = Limits()


class Run(NamedTuple):
    status: int  # The exit status, or minus the signal's number.
    cpu_seconds: float
    wall_seconds: float  # Without the time spent waiting for a processor.
    peak_bytes: int
    output_bytes: int
    stderr: str
    output: bytes

    @property
    def ending(self) -> str:
        if self.status >= 0:
            return f"exit status {self.status}"
        with contextlib.suppress(ValueError):
            return f"killed by {signal.Signals(-self.status).name}"
        return f"killed by signal {-self.status}"


class Slot(enum.IntEnum):
    """A warden's files in memory, by their descriptors."""

    STDOUT = 3
    INPUT = 4
    OUTPUT = 5
    ANSWER = 6


def warden_program() -> Path:
    if program := installed_warden():
        return program
    program = (
        CACHE / "warden" / digest(*((PARTS / name).read_bytes() for name in ("warden.cpp", "family.hpp")))
    )
    if program.exists():
        return program
    program.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=program.parent) as folder:
        compiler = shlex.split(os.environ.get("CXX") or "c++")
        command = [*compiler, "-std=c++17", "-O1", str(PARTS / "warden.cpp"), "-o", f"{folder}/warden"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as build:
            try:
                messages = build.communicate()[1]
            except BaseException:
                os.killpg(build.pid, signal.SIGKILL)
                raise
        if build.returncode != 0:
            raise KitError(f"cannot build the program that watches over runs\n{os.fsdecode(messages)}")
        Path(folder, "warden").replace(program)
    return program


class Warden:
    def __init__(self) -> None:
        # In a session of its own Ctrl-C passes it by, so it lives to clean up.
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([warden_program()], stdin=pipe, stdout=pipe, start_new_session=True)
        assert self.process.stdin and self.process.stdout
        self.requests, self.replies = self.process.stdin, self.process.stdout
        self.read_line()
        self.paths = {slot: Path(f"/proc/{self.process.pid}/fd/{slot.value}") for slot in Slot}
        self.files = {slot: path.open("r+b") for slot, path in self.paths.items()}

    def read_line(self) -> bytes:
        line = self.replies.readline()
        if not line or line.startswith(b"error "):
            raise KitError(os.fsdecode(line[6:-1]) or "the process that watches over a run has been killed")
        return line

    def hold(self, slot: Slot, content: bytes) -> Path:
        file = self.files[slot]
        file.seek(0)
        file.write(content)
        file.truncate()
        return self.paths[slot]

    def run(self, fields: list[str]) -> Run:
        request = os.fsencode("\0".join(fields) + "\0")
        with contextlib.suppress(BrokenPipeError, ValueError):  # The missing reply tells of it.
            self.requests.write(b"%09d%b" % (len(request), request))
            self.requests.flush()
        cpu, wall, *figures = self.read_line().split()
        status, peak, output_bytes, stderr_bytes = map(int, figures)
        stderr = self.replies.read(stderr_bytes).decode(errors="surrogateescape")
        output = os.pread(self.files[Slot.STDOUT].fileno(), output_bytes, 0)
        if len(output) < output_bytes:  # One read gives at most 2 GB.
            output = self.paths[Slot.STDOUT].read_bytes()
        return Run(status, float(cpu), float(wall), peak, output_bytes, stderr, output)

    def dismiss(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self.requests.close()
        self.process.wait()


class Runner:
    """Safe to share between threads. Leaving its `with` block ends all that it has started."""

    def __init__(self) -> None:
        self.wardens: dict[int, Warden] = {}
        self.lock = threading.Lock()
        self.is_stopped = False

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        with self.lock:
            self.is_stopped = True
        for warden in self.wardens.values():
            warden.dismiss()

    def hold(self, slot: Slot, content: bytes) -> Path:
        """A file with that content, until this thread uses the slot again."""
        return self.warden().hold(slot, content)

    def run(
        self,
        command: Command,
        source: Path | None = None,
        limits: Limits = TOOL_LIMITS,
        folder: Path | None = None,
    ) -> Run:
        return self.warden().run([*map(str, limits), str(source or os.devnull), str(folder or ""), *command])

    def warden(self) -> Warden:
        with self.lock:
            if self.is_stopped:
                raise KitError("stopped")
            if threading.get_ident() not in self.wardens:
                self.wardens[threading.get_ident()] = Warden()
            return self.wardens[threading.get_ident()]

    @contextlib.contextmanager
    def in_order(
        self, work: Callable[[Item], Outcome], items: Iterable[Item], jobs: int
    ) -> Iterator[Iterator[Outcome]]:
        """Works on so many items at once, and gives the outcomes in the items' order."""
        if jobs == 1:
            yield map(work, items)
            return
        from concurrent.futures import Future, ThreadPoolExecutor  # It is slow to load.

        def outcomes() -> Iterator[Outcome]:
            waiting: collections.deque[Future[Outcome]] = collections.deque()
            for item in items:
                waiting.append(pool.submit(work, item))
                if len(waiting) > 32 * jobs:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)

        pool = ThreadPoolExecutor(jobs)
        try:
            yield outcomes()
        except BaseException:
            self.stop()  # Or the pool would wait for its runs, after Ctrl-C too.
            raise
        finally:
            pool.shutdown(cancel_futures=True)
