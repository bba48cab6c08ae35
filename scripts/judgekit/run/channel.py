"""Talks to one warden, the small program in warden/ that starts and watches each run."""

import contextlib
import os
import signal
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..errors import KitError
from .environment import short_list
from .job import Content, Job, Run, bytes_of
from .sandbox import WARDEN, Sandbox, SandboxError, status_inside

CANNOT_RUN = 127, "warden: "  # The exit status and the message of a step before the command.
Field = tuple[str, object]


def path_of(descriptor: int) -> str:
    """Returns the name under which another process can open one of our files or pipes."""
    return f"/proc/{os.getpid()}/fd/{descriptor}"


def read_start(path: str, size: int) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123 (this is on every run's way)
        return file.read(size)


def means_the_same_to_us(path: str, job: Job) -> bool:
    if job.program.sandbox:
        return (path + "/").startswith(job.program.sandbox.visible_folders())
    return path.startswith("/") or not job.folder


def words_of(sandbox: Sandbox, job: Job) -> list[str]:
    program, limits = job.program, job.limits
    given_bytes = sum(path.lstat().st_size for path in job.folder.rglob("*")) if job.folder else 0
    file_bytes, memory_bytes = given_bytes + limits.file_bytes, limits.memory_bytes + program.runtime_bytes
    return sandbox.words_before_a_command(program.folder, program.variables, file_bytes, memory_bytes)


class Channel:
    def __init__(self, warden: Path) -> None:
        self.warden = warden
        its_stdin, requests = os.pipe()
        replies, its_stdout = os.pipe()
        try:
            self.pid = os.posix_spawn(
                warden,
                [str(warden)],
                short_list(),  # It looks for each command on this PATH.
                file_actions=[(os.POSIX_SPAWN_DUP2, its_stdin, 0), (os.POSIX_SPAWN_DUP2, its_stdout, 1)],
            )
        finally:
            os.close(its_stdin)
            os.close(its_stdout)
        self.requests = os.fdopen(requests, "wb")
        self.replies = os.fdopen(replies, "rb")

    def request(self, fields: Iterable[Field]) -> None:
        text = os.fsencode("".join(f"{name}={value}\0" for name, value in fields))
        with contextlib.suppress(BrokenPipeError, ValueError):  # The missing reply tells of it.
            self.requests.write(b"%09d%b" % (len(text), text))
            self.requests.flush()

    def hold(self, content: Content) -> str:
        """Returns the path of a file with that content. Bytes go into a file that lasts for the next run."""
        if not isinstance(content, bytes):
            return str(content)
        self.request([("wants_a_file", True)])
        self.check(line := self.replies.readline())
        path = line.decode().strip()
        with open(path, "r+b") as file:  # noqa: PTH123 (this is on every run's way)
            file.write(content)
        return path

    def fields_of(self, job: Job) -> Iterator[Field]:
        program, limits = job.program, job.limits
        arguments = [word if isinstance(word, str) else self.hold(word) for word in job.arguments]
        words, variables, source = [*program.words, *arguments], program.variables, job.input
        if program.sandbox:
            words = [*words_of(program.sandbox, job), *([WARDEN, "trace"] if job.trace else []), *words]
            variables = {}
            yield "is_sandboxed", True
            # A copy, since /proc lets a program open its stdin again, for writing.
            source = source and bytes_of(source)
        elif job.trace:
            words = [str(self.warden), "trace", *words]
        elif program.server:
            yield from (("server", word) for word in program.server)
        yield from [("is_traced", True)] if job.trace else []
        yield from (("word", word) for word in words)
        yield from (("variable", f"{name}={value}") for name, value in variables.items())
        yield "input", os.devnull if source is None else self.hold(source)
        yield "folder", job.folder or ""
        yield "cpu_seconds", limits.deadline
        yield "wall_seconds", limits.deadline * limits.wall_factor
        yield "memory_bytes", limits.memory_bytes + program.runtime_bytes
        for name in ("stack_bytes", "output_bytes", "stderr_bytes", "files", "file_bytes"):
            yield name, getattr(limits, name)

    def send(self, job: Job, **further: object) -> None:
        """Starts the job. `further` are more fields of warden/request.hpp, which win over the job's own."""
        self.request([*self.fields_of(job), *further.items()])

    def await_start(self) -> None:
        """Waits until the warden has opened its pipes, as it does before a dialogue."""
        line = b""
        # Byte by byte, so that the reply stays in the pipe, where select() sees it.
        while not line.endswith(b"\n") and (byte := os.read(self.replies.fileno(), 1)):
            line += byte
        self.check(line)

    def check(self, line: bytes) -> None:
        if not line:
            raise KitError("the process that watches over a run has been killed")
        if line.startswith(b"error_bytes="):
            raise KitError(os.fsdecode(self.replies.read(int(line.partition(b"=")[2]))))

    def receive(self, job: Job) -> tuple[Run, dict[str, str]]:
        """Waits for the job to end. Returns the run, and all the fields of the warden's reply."""
        line = self.replies.readline()
        self.check(line)
        reply = dict(field.split("=") for field in line.decode().split())
        sandbox, status = job.program.sandbox, int(reply["status"])
        run = Run(
            status=status_inside(status) if sandbox else status,
            cpu_seconds=float(reply["cpu_seconds"]),
            wall_seconds=float(reply["wall_seconds"]),
            peak_bytes=int(reply["peak_bytes"]),
            output_bytes=int(reply["output_bytes"]),
            stderr=self.replies.read(int(reply["stderr_bytes"])).decode(errors="surrogateescape"),
            output=read_start(reply["output"], min(int(reply["kept_bytes"]), job.limits.output_bytes)),
            stopped_for=reply["stopped_for"],
            wall_factor=job.limits.wall_factor,
            folder=Path(reply["folder"]) if reply["folder"] else job.folder,
        )
        if sandbox and not reply["folder"]:
            raise SandboxError((run.stderr or os.fsdecode(run.output)).strip())
        if job.trace:
            if not sandbox and (status, run.stderr[: len(CANNOT_RUN[1])]) == CANNOT_RUN:
                raise KitError(run.stderr.removeprefix(CANNOT_RUN[1]).strip())
            job.trace.add(Path(reply["notes"]).read_bytes(), lambda path: means_the_same_to_us(path, job))
            job.trace.is_complete &= not run.was_killed_from_outside
        return run, reply

    def stop_the_run(self) -> None:
        os.kill(self.pid, signal.SIGUSR1)

    def dismiss(self) -> None:
        """Returns when all that the warden has started is gone."""
        with contextlib.suppress(BrokenPipeError):
            self.requests.close()
        with contextlib.suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
