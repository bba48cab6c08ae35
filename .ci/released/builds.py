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

LAST_RELEASE = "a81520d"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "released"
JOBS = len(os.sched_getaffinity(0))

Item = TypeVar("Item")
Result = TypeVar("Result")


class Outcome(NamedTuple):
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


@functools.cache
def sources_of(release: str) -> Path:
    folder = WORK / release / "source"
    folder.mkdir(parents=True, exist_ok=True)
    archive = folder.with_suffix(".tar")
    run("git", "-C", ROOT, "archive", "--output", archive, release)
    run("tar", "-xf", archive, "-C", folder)
    return folder


def released_programs() -> Path:
    """They only answer small inputs, so they are built with no optimisation."""
    build = WORK / LAST_RELEASE / "build"
    options = ["-DSOLVERKIT_TESTS=OFF", "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_CXX_FLAGS=-DNDEBUG"]
    run("cmake", "-S", sources_of(LAST_RELEASE), "-B", build, *options)
    solvers = [folder.name for folder in (sources_of(LAST_RELEASE) / "solvers").iterdir()]
    run("cmake", "--build", build, "--parallel", str(JOBS), "--target", *solvers)
    return build / "bin"


@functools.cache
def todays_prefix() -> Path:
    """Today's project, installed."""
    build, prefix = ROOT / "build" / "programs", WORK / "today"
    run(ROOT / "scripts" / "build")
    run("cmake", "--build", build, "--parallel", str(JOBS))
    shutil.rmtree(prefix, ignore_errors=True)
    run("cmake", "--install", build, "--prefix", prefix)
    return prefix
