"""Collects the paths that runs look at. warden/tracer.hpp writes the notes."""

import contextlib
import os
from collections.abc import Callable, Iterator
from contextvars import ContextVar

WORKING_FOLDER = "."


class Observation:
    """A path is relative if a run in the kit's own working folder has given it so."""

    def __init__(self) -> None:
        self.present: set[str] = set()
        self.absent: set[str] = set()
        self.listed: set[str] = set()
        self.inherited: dict[str, str] = {}  # The stamps behind what the runs were given from the cache.
        self.is_complete = True

    def add(self, notes: bytes, is_ours_too: Callable[[str], bool]) -> None:
        """A run in a sandbox or in a fresh folder means something else by some paths than we do."""
        lines = os.fsdecode(notes).split("\0")[:-1]
        # Every run looks at its own program, so one with no notes could not be traced.
        self.is_complete &= bool(lines) and "?" not in lines
        by_mark = {"+": self.present, "-": self.absent, "L": self.listed, "W": self.present}
        for line in lines:
            if line[0] in by_mark and is_ours_too(path := line[1:] or WORKING_FOLDER):
                by_mark[line[0]].add(path)


CURRENT: ContextVar[Observation | None] = ContextVar("observation", default=None)


@contextlib.contextmanager
def observing() -> Iterator[Observation]:
    """Each run that this thread makes meanwhile is traced."""
    token = CURRENT.set(observation := Observation())
    try:
        yield observation
    finally:
        CURRENT.reset(token)
