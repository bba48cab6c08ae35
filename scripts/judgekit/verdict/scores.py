"""Adds the results of cases up to the score of their groups."""

import fnmatch
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..errors import KitError
from ..problem.model import Aggregation, Grading, Group, Passing, Stop
from .result import Result

# Gives a case's result by its name. It is asked only for those that count, so it may judge them on demand.
Results = Callable[[str], Result]
AGGREGATES: dict[Aggregation, Callable[[list[float]], float]] = {
    Aggregation.SUM: sum,
    Aggregation.MIN: min,
    Aggregation.MAX: max,
    Aggregation.AVG: lambda points: sum(points) / len(points),
}
FULL_SCORE = 100


class Score(NamedTuple):
    points: float
    has_passed: bool


class GroupScore(NamedTuple):
    group: Group
    points: float
    has_passed: bool


def unmatched(root: Group, names: Sequence[str]) -> list[str]:
    """Returns a line for each pattern of a group that no case matches."""
    patterns = ((group, pattern) for group in leaves(root) for pattern in group.patterns)
    return [
        f"groups.{group.name}: no case matches '{pattern}'"
        for group, pattern in patterns
        if not fnmatch.filter(names, pattern)
    ]


def resolved(root: Group, names: Sequence[str]) -> Group:
    """Returns the groups with the names of the cases in place of their patterns."""
    if faults := unmatched(root, names):
        raise KitError(faults[0])
    matches = {name for pattern in root.patterns for name in fnmatch.filter(names, pattern)}
    parts: list[Group | str] = list(root.parts)
    for place, part in enumerate(parts):
        if isinstance(part, Group):
            parts[place] = resolved(part, names)
    return root._replace(parts=parts + [name for name in names if name in matches], patterns=())


def groups_in(group: Group) -> Iterator[Group]:
    yield group
    for part in group.parts:
        if isinstance(part, Group):
            yield from groups_in(part)


def leaves(root: Group) -> list[Group]:
    """Returns the groups that people see, which are those that hold cases."""
    return [group for group in groups_in(root) if group.patterns or cases_of(group)]


def cases_of(group: Group) -> list[str]:
    return [part for part in group.parts if isinstance(part, str)]


def score_of(group: Group, results: Results) -> Score:
    if group.grading.is_in_percent:
        return score_in_percent(group, results)
    if not all(results(name).has_passed for name in group.needs):
        return Score(0, False)
    grading, scores = group.grading, list(part_scores(group, results))
    passes = [score.has_passed for score in scores]
    has_passed = {Passing.ALL: all(passes), Passing.ANY: any(passes), Passing.NONE: True}[grading.passing]
    if grading.must_pass and not has_passed:
        return Score(0, False)
    if grading.aggregation == Aggregation.ALL:
        return Score(group.points or 0, has_passed)
    aggregate = AGGREGATES[grading.aggregation]
    return Score(grading.scale * aggregate([score.points for score in scores]), has_passed)


def score_in_percent(group: Group, results: Results) -> Score:
    """Scores a group in which no case earns a larger share than the worst of those that the group needs."""
    needed, own = list(map(results, group.needs)), list(map(results, cases_of(group)))
    has_passed = all(result.has_passed for result in needed + own)
    most = min((result.share for result in needed), default=1)
    if group.grading.aggregation == Aggregation.ALL:
        return Score((group.points or 0) * min(most, *(result.share for result in own)), has_passed)
    return Score(sum(result.worth * min(most, result.share) for result in own), has_passed)


def part_scores(group: Group, results: Results) -> Iterator[Score]:
    """Gives the score of each part of the group, up to the one at which the group stops."""
    stop = group.grading.stop
    for part in group.parts:
        score = score_of(part, results) if isinstance(part, Group) else case_score(results(part), group)
        yield score
        if not score.has_passed and (
            stop == Stop.AT_A_FAILURE or (stop == Stop.AT_ZERO and not score.points)
        ):
            return


def case_score(result: Result, group: Group) -> Score:
    points = result.earned or (0 if result.has_passed else group.grading.failure_points)
    return Score(points, result.has_passed)


def equal_shares(names: Sequence[str]) -> Group:
    """Returns the one group of a problem that has no groups of its own."""
    return Group("", FULL_SCORE, Grading(Aggregation.AVG, scale=FULL_SCORE), names)


def group_scores(root: Group, results: Results) -> list[GroupScore]:
    return [GroupScore(group, *score_of(group, results)) for group in leaves(root)]
