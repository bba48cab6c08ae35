"""A claim about a problem, and what comes of trying it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..errors import KitError, MissingLanguageError
from ..verdicts import Verdict


class SolutionRow(NamedTuple):
    """How one solution has fared: a row of the table."""

    name: str
    groups: Sequence[tuple[Verdict, float]]  # Its first failure in each, or AC, and its slowest time there.
    score: float | None


class Finding(NamedTuple):
    faults: Sequence[str] = ()
    figures: str = ""
    warnings: Sequence[str] = ()
    why_skipped: str = ""
    solution_row: SolutionRow | None = None


class Claim(NamedTuple):
    text: str
    settle: Callable[[], Finding]


def settled(claim: Claim) -> Finding:
    try:
        return claim.settle()
    except (KitError, OSError) as error:
        return Finding([str(error)])


def searched(text: str, search: Callable[[], Sequence[str]], lacks: str = "") -> Claim:
    """Returns a claim that holds if the search finds no fault. It is skipped if the problem lacks a part."""
    return Claim(text, lambda: Finding(why_skipped=f"there is no {lacks}") if lacks else Finding(search()))


def without_its_language(may_be_skipped: bool, error: MissingLanguageError) -> Finding:
    """Reports a missing language. It fails a setter's own program, and only skips a package's."""
    return Finding(why_skipped=str(error)) if may_be_skipped else Finding([str(error)])
