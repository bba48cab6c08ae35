"""What pages call a problem, a group and a mark."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...marking.marks import Mark, Row, Task
from ...problem.model import Group, Problem, in_language
from ...text import figure
from ...verdict.scores import leaves
from ...verdicts import Verdict
from ..latex import FORMULA, as_mathml
from ..sheets import NO_SIZE
from .page import Html, Words, joined, piece


def title_of(problem: Problem, words: Words) -> str:
    title = in_language(problem.title, words.language) or problem.name
    return f"{problem.letter}. {title}" if problem.letter else title


def file_name_of(problem: Problem) -> Html:
    return piece("code", f"{problem.letter or problem.name}.cpp")


def about_of(group: Group, words: Words) -> Html:
    """Gives a group's description, which is plain text but for its formulas."""
    parts = re.split(f"({FORMULA})", in_language(group.about, words.language))
    parts[1::2] = [Html(math) if (math := as_mathml(formula)) else formula for formula in parts[1::2]]
    return joined(parts)


class ShownGroup(NamedTuple):
    """Cases that a page shows together: a group, or in golf the required cases or a bonus."""

    key: str  # The task's `cases_by_group` has its cases under this key.
    label: int | str
    about: Html


def shown_groups(task: Task, words: Words) -> list[ShownGroup]:
    if task.golf:
        bonuses = [
            ShownGroup(bonus.name, number, words("bonus", name=bonus.name, percent=figure(bonus.percent)))
            for number, (bonus, _) in enumerate(task.golf.bonuses, 2)
        ]
        return [ShownGroup("", 1, words("required_cases")), *bonuses]
    if not task.scoring:
        return [ShownGroup("", "", words("all_cases"))]
    groups = numbered(leaves(task.scoring))
    return [ShownGroup(group.name, number, about_of(group, words)) for number, group in groups]


def numbered(groups: Sequence[Group]) -> list[tuple[int, Group]]:
    """Gives each group its place as its number, unless all their names are numbers, as in Polygon."""
    has_numbers = all(group.name.isdecimal() for group in groups)
    return [(int(group.name) if has_numbers else place, group) for place, group in enumerate(groups, 1)]


def out_of(points: float | None, best: float | None, words: Words) -> str:
    if points is None:
        return NO_SIZE
    return figure(points) if best is None else words("out_of", points=figure(points), best=figure(best))


def points_of(mark: Mark, best: float | None, words: Words) -> str:
    return out_of(mark.points, best, words) if mark.is_known else "?"


def total_of(row: Row, best: float | None, words: Words) -> str:
    return out_of(row.total, best, words) if row.is_known else "?"


def reason_for(task: Task, mark: Mark, words: Words) -> str:
    """Says why a mark has no points, or in golf how its size is made up."""
    if mark.size:
        percent = figure(sum(bonus.percent for bonus in mark.size.bonuses))
        return words("less_bonuses", size=mark.size.bytes, percent=percent) if mark.size.bonuses else ""
    if mark.remark in (Verdict.CE, Verdict.JE):
        return words(f"short_{mark.remark}")
    if mark.remark:
        return words(mark.remark.replace(" ", "_"))
    if mark.points:
        return ""
    failure = task.first_failure(mark)
    return words(f"short_{failure.verdict}") if failure else words("no_points")


def mark_cell(task: Task, mark: Mark, best: float | None, words: Words) -> str:
    points, reason = points_of(mark, best, words), reason_for(task, mark, words)
    return piece("mark", points=points, reason=reason) if reason else points
