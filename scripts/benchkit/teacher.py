"""Marking a class."""

import shlex
from collections.abc import Iterator

from judgekit.console import show_progress
from judgekit.errors import KitError
from judgekit.installation import SOURCES

from .contestant import SORTED_SUM, SUM_PROBLEM
from .kit import bash, folder_of, judge, timed
from .measure import race
from .table import Row, row_of

EARLIER_KIT = "27e16cb"  # The last release with no precompiled header.
CLASS_SIZE = 30
SCHOOL_SIZE = 300


def teacher() -> Iterator[Row]:
    yield marking()
    yield reporting()


def marking() -> Row:
    """One run of each, in which ours also makes its precompiled header."""
    work = f"`grade`: {CLASS_SIZE} files with `bits/stdc++.h`, in the sandbox"
    show_progress(work)
    sources = {f"class/{number}.cpp": f"{SORTED_SUM}// {number}\n" for number in range(CLASS_SIZE)}
    folder = folder_of(SUM_PROBLEM | sources)
    archive = f"git -C {shlex.quote(str(SOURCES))} archive {EARLIER_KIT}"
    earlier = "SOLVERKIT_CACHE=earlier/cache earlier/scripts/judge"
    # Its first run builds its warden, which an installed kit need not.
    timed(f"mkdir earlier; {archive} | tar -x -C earlier; {earlier} test ./sum --solution 'echo 3'", folder)
    runs = [timed(f"{kit} grade ./sum --solutions class", folder) for kit in (shlex.join(judge()), earlier)]
    if any(table.count(" 100\n") != CLASS_SIZE for table, _ in runs):
        raise KitError(f"expected full marks for all:\n{runs[0][0]}{runs[1][0]}")
    return row_of(work, "the kit of version 1.1.0", [seconds for _, seconds in runs])


def reporting() -> Row:
    """One case and nothing to compile, so that the pages' share is at its largest. Half of them fail."""
    sources = {
        f"class/{number}.py": f"print({2 + number % 2})  # {number}\n" for number in range(SCHOOL_SIZE)
    }
    folder = folder_of(SUM_PROBLEM | sources)
    grade = f"{shlex.join(judge())} grade ./sum --solutions class"
    work = f"`grade --report`: {SCHOOL_SIZE} Python files, one case"
    return race(work, "the same with no report", bash(f"{grade} --report pages", folder), bash(grade, folder))
