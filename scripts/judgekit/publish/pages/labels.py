"""What pages call a problem, a group and a mark."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...marking.marks import MISSING, NO_SCORE, PACKED, UNREADABLE, Mark, Task, total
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
    """It is plain text, but for its formulas."""
    parts = re.split(f"({FORMULA})", in_language(group.about, words.language))
    parts[1::2] = [Html(math) if (math := as_mathml(formula)) else formula for formula in parts[1::2]]
    return joined(parts)


class Part(NamedTuple):
    """Cases that a page shows together: a group, or in golf the required cases or a bonus."""

    key: str  # Among the task's members.
    label: int | str
    about: Html


def parts_of(task: Task, words: Words) -> list[Part]:
    if task.course:
        bonuses = [
            Part(bonus.name, number, words("bonus", name=bonus.name, percent=figure(bonus.percent)))
            for number, (bonus, _) in enumerate(task.course.bonuses, 2)
        ]
        return [Part("", 1, words("required_cases")), *bonuses]
    if not task.scoring:
        return [Part("", "", words("all_cases"))]
    groups = numbered(leaves(task.scoring))
    return [Part(group.name, number, about_of(group, words)) for number, group in groups]


def numbered(groups: Sequence[Group]) -> list[tuple[int, Group]]:
    """Their names are the setter's own, unless they are numbers already, as in Polygon."""
    has_numbers = all(group.name.isdecimal() for group in groups)
    return [(int(group.name) if has_numbers else place, group) for place, group in enumerate(groups, 1)]


def out_of(points: float | None, best: float | None, words: Words) -> str:
    if points is None:
        return NO_SIZE
    return figure(points) if best is None else words("out_of", points=figure(points), best=figure(best))


def points_of(mark: Mark, best: float | None, words: Words) -> str:
    return out_of(mark.points, best, words) if mark.is_known else "?"


def total_of(row: dict[str, Mark], best: float | None, words: Words) -> str:
    return out_of(total(row), best, words) if all(mark.is_known for mark in row.values()) else "?"


def reason_for(task: Task, mark: Mark, words: Words) -> str:
    """Why there are no points, or how a size is made up."""
    if mark.size:
        percent = figure(sum(bonus.percent for bonus in mark.size.bonuses))
        return words("less_bonuses", size=mark.size.bytes, percent=percent) if mark.size.bonuses else ""
    if len(mark.files) > 1:
        return words("many_files")
    if mark.remark in (MISSING, PACKED, UNREADABLE, NO_SCORE):
        return words(mark.remark.replace(" ", "_"))
    if mark.remark in (Verdict.CE, Verdict.JE):
        return words(f"short_{mark.remark}")
    if mark.points:
        return ""
    failure = task.first_failure(mark)
    return words(f"short_{failure.verdict}") if failure else words("no_points")


def mark_cell(task: Task, mark: Mark, best: float | None, words: Words) -> str:
    points, reason = points_of(mark, best, words), reason_for(task, mark, words)
    return piece("mark", points=points, reason=reason) if reason else points
