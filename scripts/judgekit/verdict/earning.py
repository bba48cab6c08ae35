"""The one place where the word of a checker or an interactor, in any style, becomes what a case earns."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from ..console import warn
from ..problem.model import Worth
from ..verdicts import Verdict
from .result import Outcome


class Word(NamedTuple):
    """What a checker has said. One that accepts may add a figure, in one of two ways."""

    outcome: Outcome
    points: float | None = None
    share: float | None = None  # Of the case's worth.


def outcome_of(word: Word, worth: Worth) -> Outcome:
    if word.outcome.verdict != Verdict.AC:
        return word.outcome
    if word.points is None and word.share is None:
        return refused("names no score") if worth.needs_a_figure else word.outcome
    return RULES[worth.rule](word, worth.points)


def refused(reason: str) -> Outcome:
    return Outcome(Verdict.JE, f"the checker {reason}")


@functools.cache
def warn_once(text: str) -> None:
    warn(text)


def in_part(word: Word, worth: float, full_figure: float) -> Outcome:
    """All of it is AC, and no figure earns more than that."""
    figure, full = (word.share or 0, 1.0) if word.points is None else (word.points, full_figure)
    if full and not 0 <= figure <= full:
        warn_once(f"the checker gives points outside 0 to {full:g}, which count as the nearer of the two")
    if figure >= full:
        return word.outcome._replace(points=worth)
    return word.outcome._replace(verdict=Verdict.PARTIAL, points=worth * max(figure, 0) / (full or 1))


def as_named(word: Word, worth: float) -> Outcome:
    """On Kattis an accepted case is AC, however little it earns."""
    return word.outcome._replace(points=worth * word.share if word.share is not None else word.points)


def bounded(word: Word, worth: float) -> Outcome:
    points = as_named(word, worth).points or 0
    if not (0 <= points <= worth and 0 <= (word.share or 0) <= 1):
        return refused(f"gives {points:g} points, expected 0 to {worth:g}")
    return as_named(word, worth)


def unbounded(word: Word, worth: float) -> Outcome:
    if word.points is None or word.points < 0:
        return refused("must give a score.txt of 0 or more, since the group has no max_score")
    return as_named(word, worth)


RULES: dict[str, Callable[[Word, float], Outcome]] = {
    "share": lambda word, worth: in_part(word, worth, full_figure=1),
    "points": lambda word, worth: in_part(word, worth, full_figure=worth),
    "percent": lambda word, worth: in_part(word, worth, full_figure=100),
    "as named": as_named,
    "bounded": bounded,
    "unbounded": unbounded,
    "ignored": lambda word, _: word.outcome,
    "forbidden": lambda *_: refused("gives a score in a pass-fail group"),
}
