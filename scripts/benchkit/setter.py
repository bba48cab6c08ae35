"""A setter's loop: `verify`, again and again."""

import re
import shlex
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from judgekit.console import show_progress
from judgekit.errors import KitError

from .kit import bash, folder_of, judge, timed
from .measure import on_cores, peak_bytes
from .table import Row, megabytes, row_of

PROBLEM = Path(__file__).with_name("programs") / "inversions"
ROUNDS = 3
MANY_CASES = 10_000


def setter() -> Iterator[Row]:
    with on_cores(2):
        yield from verifying()
    yield many_cases()


def verifying() -> Iterator[Row]:
    rounds = [one_round() for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    first, again, edited, first_on_two, runs, runs_on_two = medians
    yield row_of("`verify` again, with nothing changed", "its first run", [again, first])
    yield row_of("`verify` after one C++ solution is edited", "its first run", [edited, first])
    yield row_of("`verify --jobs 2`, a first run", "`--jobs 1`", [first_on_two, first])
    yield row_of("`verify --jobs 2`, all solutions after a new time limit", "`--jobs 1`", [runs_on_two, runs])


def one_round() -> list[float]:
    folder = folder_of({})
    shutil.copytree(PROBLEM, folder / "inversions")

    def seconds_of(cache: str, options: str = "", runs: int | None = None) -> float:
        """`runs` is how many results must be new."""
        show_progress(f"`verify {options}`")
        kit = shlex.join(judge(folder / cache))
        shown, seconds = timed(f"{kit} verify ./inversions {options} 2>&1", folder)
        found = re.search(r"(\d+) of (\d+) results are reused", shown)
        if runs is not None and not (found and int(found[2]) - int(found[1]) == runs):
            raise KitError(f"expected {runs} new results:\n{shown}")
        return seconds

    first, again = seconds_of("cache"), seconds_of("cache", runs=0)
    timed("sed -i 's/int count = 0/int count = 1/' inversions/bits.cpp", folder)
    edited, first_on_two = seconds_of("cache", runs=40), seconds_of("second-cache", "--jobs 2")
    runs, runs_on_two = (seconds_of("cache", f"--time-limit 3.00{jobs} --jobs {jobs}") for jobs in (1, 2))
    return [first, again, edited, first_on_two, runs, runs_on_two]


def many_cases() -> Row:
    work = f"`verify`: {MANY_CASES:,} tiny cases, with all compiled"
    show_progress(work)
    files = {"problem.toml": "format = 1\n", "main.cpp": (PROBLEM / "main.cpp").read_text()}
    for number in range(MANY_CASES):
        files |= {f"tests/{number}.in": f"2\n{1 + number % 2} {2 - number % 2}\n"}
        files |= {f"tests/{number}.ans": f"{number % 2}\n"}
    folder, kit = folder_of(files), shlex.join(judge())
    timed(f"{kit} test --only 0", folder)  # Or the peak would be the compiler's.
    return Row(work, peak=megabytes(peak_bytes(bash(f"{kit} verify", folder))))
