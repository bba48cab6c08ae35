"""Scores a solution as code golf does: by its size in bytes, less its bonuses."""

import fnmatch
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import KitError
from ..problem.model import Bonus, Golf


class Size(NamedTuple):
    bytes: int
    bonuses: Sequence[Bonus]

    @property
    def score(self) -> float:
        """Bonuses add up: two of 10% take 20% off."""
        return self.bytes * (100 - sum(bonus.percent for bonus in self.bonuses)) / 100


class GolfRules:
    """The cases that a solution must pass to get a size, and those that earn it each bonus."""

    def __init__(self, golf: Golf, cases: Sequence[str]) -> None:
        self.bonuses = [(each, matches(each.patterns, cases, f"bonus.{each.name}.")) for each in golf.bonuses]
        in_no_bonus = set(cases).difference(*(needed for _, needed in self.bonuses))
        self.required = matches(golf.patterns, cases, "") if golf.patterns else in_no_bonus
        if not self.required:
            raise KitError("golf.cases: every case is in a bonus, expected some that are required")

    def size_of(self, source: Path, passed: set[str]) -> Size | None:
        if not self.required <= passed:
            return None
        return Size(source.stat().st_size, [bonus for bonus, needed in self.bonuses if needed <= passed])


def matches(patterns: Sequence[str], cases: Sequence[str], key: str) -> set[str]:
    if idle := [pattern for pattern in patterns if not fnmatch.filter(cases, pattern)]:
        raise KitError(f"golf.{key}cases: no case matches '{idle[0]}'")
    return {case for pattern in patterns for case in fnmatch.filter(cases, pattern)}
