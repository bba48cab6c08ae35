"""Times the marking of a class."""

import itertools
import shlex
import string
from collections.abc import Iterator
from pathlib import Path

from judgekit.console import show_progress
from judgekit.errors import KitError

from .contestant import SORTED_SUM, SUM_PROBLEM
from .kit import bash, folder_of, judge, timed
from .measure import Command, race
from .table import Row, row_of

CLASS_SIZE = 30
SCHOOL_SIZE = 300
GIVEN_NAMES = [f"{letter}ana" for letter in string.ascii_uppercase]
FAMILY_NAMES = [f"{letter}ond" for letter in string.ascii_uppercase]


def teacher() -> Iterator[Row]:
    yield from marking()
    yield reporting()
    yield growth()


def marking() -> Iterator[Row]:
    """Times each side once. Ours starts with an empty cache, so it also makes its precompiled header."""
    work = f"`grade`: {CLASS_SIZE} files with `bits/stdc++.h`, in the sandbox"
    show_progress(work)
    sources = {f"class/{number}.cpp": f"{SORTED_SUM}// {number}\n" for number in range(CLASS_SIZE)}
    folder = folder_of(SUM_PROBLEM | sources)
    grade = f"{shlex.join(judge(folder / 'cache'))} grade ./sum --solutions class 2>&1"
    table, first = timed(grade, folder)
    if table.count(" 100\n") != CLASS_SIZE:
        raise KitError(f"expected full marks for all:\n{table}")
    by_hand = "g++ -O2 $file -o program; ./program < sum/tests/1.in | diff - sum/tests/1.ans"
    _, loop = timed(f"for file in class/*; do {by_hand}; done", folder)
    yield row_of(work, "a bash loop of `g++ -O2`, a run and `diff`", [first, loop])

    (folder / "class/late.cpp").write_text(SORTED_SUM)
    table, again = timed(grade, folder)
    if f"{CLASS_SIZE} of {CLASS_SIZE + 1} results are reused" not in table:
        raise KitError(f"expected only the late one to be run:\n{table}")
    yield row_of(f"`grade` again, after one late hand-in among {CLASS_SIZE}", "its first run", [again, first])


def school(size: int) -> Path:
    """Makes a class and its roster. With one case and nothing to compile, the kit's share is at its largest.

    Half of the pupils fail, so that their pages have something to show.
    """
    names = [f"{given} {family}" for given, family in itertools.product(GIVEN_NAMES, FAMILY_NAMES)][:size]
    sources = {
        f"class/{name}_{number}_assignsubmission_file/sum.py": f"print({2 + number % 2})  # {number}\n"
        for number, name in enumerate(names)
    }
    return folder_of(SUM_PROBLEM | sources | {"roster.csv": "\n".join(names)})


def grading(folder: Path, options: str = "") -> Command:
    grade = "grade ./sum --solutions class --roster roster.csv --fresh"
    return bash(f"{shlex.join(judge())} {grade} {options}", folder)


def reporting() -> Row:
    folder, work = school(SCHOOL_SIZE), f"`grade --report`: {SCHOOL_SIZE} Python files, one case"
    return race(work, "the same with no report", grading(folder, "--report pages"), grading(folder))


def growth() -> Row:
    large, small = (grading(school(size), "--report pages") for size in (500, 50))
    return race("`grade --report`: 500 Python files with a roster, one case", "50 of them", large, small)
