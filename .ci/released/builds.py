"""The released commits, taken from git history, and the builds that are compared. All is under build/."""

import functools
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

RELEASES = ("a5bead5", "27e16cb")  # The oldest first.
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "released"
JOBS = len(os.sched_getaffinity(0))

Item = TypeVar("Item")
Result = TypeVar("Result")


class Outcome(NamedTuple):
    release: str
    name: str
    fault: str  # Empty if the promise is kept.


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    with ThreadPoolExecutor(JOBS) as pool:
        yield from pool.map(work, items)


def try_to_run(*command: str | Path) -> str:
    """Returns what went wrong, or nothing."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    return f"{' '.join(map(str, command))}\n{done.stdout}{done.stderr}" if done.returncode else ""


def run(*command: str | Path) -> None:
    if fault := try_to_run(*command):
        sys.exit(fault)


def install(build: Path, prefix: Path) -> Path:
    run("cmake", "--build", build, "--parallel", str(JOBS))
    shutil.rmtree(prefix, ignore_errors=True)
    run("cmake", "--install", build, "--prefix", prefix)
    return prefix


@functools.cache
def sources_of(release: str) -> Path:
    folder = WORK / release / "source"
    folder.mkdir(parents=True, exist_ok=True)
    archive = folder.with_suffix(".tar")
    run("git", "-C", ROOT, "archive", "--output", archive, release)
    run("tar", "-xf", archive, "-C", folder)
    return folder


@functools.cache
def prefix_of(release: str) -> Path:
    """The release, installed. It only answers small inputs, so it is built with no optimisation."""
    build = WORK / release / "build"
    options = ["-DSOLVERKIT_TESTS=OFF", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-DNDEBUG"]
    run("cmake", "-S", sources_of(release), "-B", build, *options)
    return install(build, WORK / release / "prefix")


@functools.cache
def todays_programs() -> Path:
    run(ROOT / "scripts" / "build")
    return ROOT / "build" / "programs" / "bin"


@functools.cache
def todays_prefix() -> Path:
    return install(todays_programs().parent, WORK / "today")
