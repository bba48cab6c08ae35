"""Talks to one warden, the small program in warden/ that starts and watches each run."""

import contextlib
import fcntl
import os
import signal
from collections.abc import Iterator, Mapping
from pathlib import Path

from ..errors import KitError
from .job import Content, Job, Run, bytes_of

LOCALE = {"LANG": "C.UTF-8"}
# With these, one program would get different verdicts for different users.
PERSONAL = (
    *("LC_", "LANGUAGE", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"),
    *("PYTHONUNBUFFERED", "PYTHONIOENCODING", "PYTHONOPTIMIZE", "PYTHONINSPECT", "PYTHONWARNINGS"),
)
OUTPUT_DESCRIPTOR = 3
Fields = Iterator[tuple[str, object]]


def path_of(descriptor: int) -> str:
    """Under this name another process can open one of our files or pipes."""
    return f"/proc/{os.getpid()}/fd/{descriptor}"


def impersonal(variables: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in variables.items() if not name.startswith(PERSONAL)} | LOCALE


class Channel:
    def __init__(self, warden: Path) -> None:
        self.output = os.memfd_create("output")
        self.slots: list[int] = []  # Files in memory, for the bytes that a run is to read.
        self.used_slots = 0
        its_stdin, requests = os.pipe()
        replies, its_stdout = os.pipe()
        # A copy above the three that it goes to, so that no step below undoes another.
        its_output = fcntl.fcntl(self.output, fcntl.F_DUPFD_CLOEXEC, OUTPUT_DESCRIPTOR + 1)
        streams = {0: its_stdin, 1: its_stdout, OUTPUT_DESCRIPTOR: its_output}
        try:
            self.pid = os.posix_spawn(
                warden,
                [str(warden)],
                impersonal(os.environ),
                file_actions=[(os.POSIX_SPAWN_DUP2, ours, its) for its, ours in streams.items()],
                setsid=True,  # Ctrl-C passes it by, so it lives to clean up.
            )
        finally:
            for descriptor in streams.values():
                os.close(descriptor)
        self.requests = os.fdopen(requests, "wb")
        self.replies = os.fdopen(replies, "rb")

    def hold(self, content: Content) -> str:
        """The path of a file with that content, until the next job."""
        if not isinstance(content, bytes):
            return str(content)
        if self.used_slots == len(self.slots):
            self.slots.append(os.memfd_create("held"))
        slot = self.slots[self.used_slots]
        self.used_slots += 1
        done = 0
        while done < len(content):
            done += os.pwrite(slot, memoryview(content)[done:], done)
        os.ftruncate(slot, done)
        return path_of(slot)

    def fields_of(self, job: Job) -> Fields:
        program, limits = job.program, job.limits
        arguments = [word if isinstance(word, str) else self.hold(word) for word in job.arguments]
        words, variables, source = [*program.words, *arguments], program.variables, job.input
        if program.sandbox:
            words, variables = program.sandbox.wrap(words, program, job.folder), {}
            # Or the sandbox's first process would show the user's variables in /proc.
            yield "has_only_these_variables", True
            # A copy, since /proc lets a program open its stdin again, for writing.
            source = source and bytes_of(source)
        elif program.server and not job.folder:
            yield from (("server", word) for word in program.server)
            yield from [("renews_server", True)] if program.renews_server else []
        yield from (("word", word) for word in words)
        yield from (("variable", f"{name}={value}") for name, value in variables.items())
        yield from limits._replace(memory_bytes=limits.memory_bytes + program.runtime_bytes)._asdict().items()
        yield "input", os.devnull if source is None else self.hold(source)
        yield "folder", job.folder or ""

    def send(self, job: Job, **further: object) -> None:
        """`further` are fields of warden/request.hpp, and go before the job's own."""
        self.used_slots = 0
        fields = (*self.fields_of(job), *further.items())
        request = os.fsencode("".join(f"{name}={value}\0" for name, value in fields))
        with contextlib.suppress(BrokenPipeError, ValueError):  # The missing reply tells of it.
            self.requests.write(b"%09d%b" % (len(request), request))
            self.requests.flush()

    def await_start(self) -> None:
        """A warden with a peer says when it has opened its pipes."""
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
        """Also gives all the fields of the reply."""
        line = self.replies.readline()
        self.check(line)
        reply = dict(field.split("=") for field in line.decode().split())
        stderr = self.replies.read(int(reply["stderr_bytes"])).decode(errors="surrogateescape")
        output = os.pread(self.output, size := int(reply["kept_bytes"]), 0)
        if len(output) < size:  # One read gives at most 2 GB.
            output = Path(path_of(self.output)).read_bytes()
        status = int(reply["status"])
        run = Run(
            status=job.program.sandbox.status_inside(status) if job.program.sandbox else status,
            cpu_seconds=float(reply["cpu_seconds"]),
            wall_seconds=float(reply["wall_seconds"]),
            peak_bytes=int(reply["peak_bytes"]),
            output_bytes=int(reply["output_bytes"]),
            stderr=stderr,
            output=output,
            stopped_for=reply["stopped_for"],
        )
        return run, reply

    def stop_the_run(self) -> None:
        os.kill(self.pid, signal.SIGUSR1)

    def dismiss(self) -> None:
        """Returns when all that the warden has started is gone."""
        with contextlib.suppress(BrokenPipeError):
            self.requests.close()
        with contextlib.suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
