"""Runs a solution on one case, alone: with the streams or the files that the problem names."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import KitError
from ..files import files_below, is_full, scratch_folder
from ..problem.model import Case, Problem
from ..run.job import Content, Job, Limits, Program, Run, bytes_of
from ..run.runner import Runner
from ..run.trace import now
from .result import Outcome

ONE_BLOCK = 4096
StartingFiles = Sequence[tuple[str, Content]]  # The files that a run starts with, each after its name.


class Attempt(NamedTuple):
    run: Run
    output: bytes | None  # What is to be checked. None if the solution has not written its file.
    outcome: Outcome | None = None  # If that is settled already.
    dialogue: bytes | None = None
    stray_file: str = ""  # It has printed nothing, and written this file.


def starting_files(problem: Problem, program: Program, case_files: Path | None) -> StartingFiles:
    """Returns the files that a package's program finds in its working folder: its own, and its case's."""
    if not problem.files.needs_fresh_folder:
        return []
    paths = files_below(case_files) if case_files else []
    return [*program.own_files, *((str(path.relative_to(case_files or "")), path) for path in paths)]


@contextlib.contextmanager
def in_a_fresh_folder(job: Job, files_given: StartingFiles) -> Iterator[Job]:
    with scratch_folder() as folder:
        for name, content in files_given:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(bytes_of(content))
        words = job.program.words if job.program.sandbox else list(map(anchored, job.program.words))
        yield job._replace(program=job.program._replace(words=words), folder=folder)


def prepared(
    problem: Problem, solution: Program, case: Case, limits: Limits
) -> contextlib.AbstractContextManager[Job]:
    """Gives the job for a case, in a fresh folder. A sandbox has one anyway.

    Only an executable or a command line may run in the user's folder, since the kit cannot know its needs.
    """
    job = Job(solution, case.arguments, case.input, limits)
    files_given = [*starting_files(problem, solution, case.files)]
    files_given += [(problem.files.input, case.input)] if problem.files.input else []
    is_apart = solution.folder or problem.files.needs_fresh_folder or problem.files.are_named
    if files_given or (is_apart and not solution.sandbox):
        return in_a_fresh_folder(job, files_given)
    return contextlib.nullcontext(job)


def run_alone(runner: Runner, problem: Problem, job: Job, may_use_streams: bool = False) -> Attempt:
    started, given = now(), {path.name for path in job.folder.iterdir()} if job.folder else set()
    run = runner.run(job._replace(input=None) if problem.files.input and not may_use_streams else job)
    if not (run.folder and problem.files.output):
        return Attempt(run, run.output, stray_file="" if run.output else written_file(run, started, given))

    written = read_plain_file(run.folder / problem.files.output)
    run = run._replace(output_bytes=max(len(written or b""), run.output_bytes))
    is_within_limits = run.output_bytes <= job.limits.output_bytes
    if job.folder and not job.program.sandbox and is_within_limits and is_full(job.folder, ONE_BLOCK):
        raise KitError(
            f"the disk of {job.folder.parent} is full, so a solution cannot write {problem.files.output}"
        )
    return Attempt(run, run.output if written is None and may_use_streams and run.output else written)


def written_file(run: Run, started: int, given: set[str]) -> str:
    """Returns the name of a file that a run has written in its working folder, or an empty text."""
    with contextlib.suppress(OSError, ValueError):
        our_own = [os.fstat(stream.fileno()) for stream in (sys.stdout, sys.stderr)]
        for path in sorted((run.folder or Path()).iterdir()):
            status = path.lstat()
            is_new = stat.S_ISREG(status.st_mode) and status.st_size and status.st_mtime_ns >= started
            if (
                is_new
                and path.name not in given
                and not any(os.path.samestat(status, each) for each in our_own)
            ):
                return path.name
    return ""


def anchored(word: str) -> str:
    """Makes a file's name absolute, for a command that is to run in another folder."""
    is_file = ("." in word or "/" in word) and os.path.isfile(word)  # noqa: PTH113 (a Path refuses a long word)
    return str(Path(word).absolute()) if is_file else word


def read_plain_file(path: Path) -> bytes | None:
    """Reads a file unless it is a link, which could lead to the answer."""
    with contextlib.suppress(OSError):
        if stat.S_ISREG(path.lstat().st_mode):
            return path.read_bytes()
    return None
