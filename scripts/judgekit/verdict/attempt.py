"""Runs a solution on one case, alone: with the streams or the files that the problem names."""

import contextlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..errors import KitError
from ..files import is_full, scratch_folder
from ..problem.model import Case, Problem
from ..run.job import Job, Limits, Program, Run, bytes_of
from ..run.runner import Runner
from .result import Outcome

ONE_BLOCK = 4096


class Attempt(NamedTuple):
    run: Run
    output: bytes | None  # What is to be checked. None if the solution has not written its file.
    outcome: Outcome | None = None  # If that is settled already.
    dialogue: bytes | None = None


@contextlib.contextmanager
def prepared(problem: Problem, solution: Program, case: Case, limits: Limits) -> Iterator[Job]:
    """The job, in a fresh folder where it needs one."""
    job = Job(solution, case.arguments, case.input, limits)
    if not (solution.sandbox or problem.uses_files or problem.needs_fresh_folder):
        yield job
        return
    with scratch_folder() as folder:
        if case.files:
            import shutil  # It is slow to load.

            shutil.copytree(case.files, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        if problem.input_file:
            (folder / problem.input_file).write_bytes(bytes_of(case.input))
        if not solution.sandbox:
            job = job._replace(program=solution._replace(words=[anchored(word) for word in solution.words]))
        yield job._replace(folder=folder)


def run_alone(runner: Runner, problem: Problem, job: Job, may_use_streams: bool = False) -> Attempt:
    run = runner.run(job._replace(input=None) if problem.input_file and not may_use_streams else job)
    if job.program.sandbox and run.status != 0 and run.stderr.startswith("bwrap: "):
        job.program.sandbox.require_working(runner)
    if not (job.folder and problem.output_file):
        return Attempt(run, run.output)

    written = read_plain_file(job.folder / problem.output_file)
    run = run._replace(output_bytes=max(len(written or b""), run.output_bytes))
    if run.output_bytes <= job.limits.output_bytes and is_full(job.folder, ONE_BLOCK):
        raise KitError(
            f"the disk of {job.folder.parent} is full, so a solution cannot write {problem.output_file}"
        )
    return Attempt(run, run.output if written is None and may_use_streams and run.output else written)


def anchored(word: str) -> str:
    """A word of a command that is to run in another folder."""
    is_file = ("." in word or "/" in word) and os.path.isfile(word)  # noqa: PTH113 (a Path refuses a long word)
    return str(Path(word).absolute()) if is_file else word


def read_plain_file(path: Path) -> bytes | None:
    """Never through a link, which could lead to the answer."""
    with contextlib.suppress(OSError):
        if stat.S_ISREG(path.lstat().st_mode):
            return path.read_bytes()
    return None
