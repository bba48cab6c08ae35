"""The paths that some runs have looked at. warden/tracer.hpp writes the notes.

Tracing slows a program down, so it is only for those whose time is not judged. A job is traced if it has a
Trace, and in no other case.
"""

import os
import time
from collections.abc import Callable

WORKING_FOLDER = "."
CLOCK_OF_FILES = 5  # This is CLOCK_REALTIME_COARSE, by which Linux dates a file.


def now() -> int:
    """Returns a time such that no file which is changed from here on gets an earlier one."""
    return time.clock_gettime_ns(CLOCK_OF_FILES)


class Trace:
    """The paths that some runs have looked at.

    One is relative if a run in the kit's own folder gave it so.
    """

    def __init__(self) -> None:
        self.started = now()
        self.present: set[str] = set()
        self.absent: set[str] = set()
        self.listed: set[str] = set()
        self.is_complete = True  # It is not if a run may have read something unseen, or was cut short.

    def add(self, notes: bytes, means_the_same_to_us: Callable[[str], bool]) -> None:
        """Adds one run's notes. In a sandbox or a fresh folder, some paths are other files than ours."""
        lines = os.fsdecode(notes).split("\0")[:-1]
        # Every run looks at its own program, so one with no notes could not be traced.
        self.is_complete &= bool(lines) and "?" not in lines
        by_mark = {"+": self.present, "-": self.absent, "L": self.listed, "W": self.present}
        for line in lines:
            if line[0] in by_mark and means_the_same_to_us(path := line[1:] or WORKING_FOLDER):
                by_mark[line[0]].add(path)
