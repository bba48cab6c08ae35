"""The folders of a package's data/: which cases each holds, and how they are scored."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...problem.model import Aggregation, Case, Group, Problem
from ...verdict.scores import cases_of, equal_shares, leaves, resolved
from .portable import safe_name

MOST_GROUP_NAME_LENGTH = 30  # DOMjudge keeps 255 characters of a case's whole path.


class Section(NamedTuple):
    folder: str
    cases: dict[str, Case]  # By the stem of their files, in order.
    group: str = ""  # Its name at home.
    points: float = 0
    is_shared_out: bool = False  # Each case counts by itself. Otherwise the worst one decides.
    takes_parts: bool = False  # A part of a case counts.
    validator_arguments: Sequence[str] = ()


def scoring_to_keep(problem: Problem, cases: Sequence[Case]) -> Group | None:
    """Returns the groups to export. Without groups, there is a score only if a tool or a label gives one."""
    names = [case.name for case in cases]
    if problem.scoring.root:
        return resolved(problem.scoring.root, names)
    names_a_score = any(rule.score for solution in problem.jury.solutions for rule in solution.rules)
    return equal_shares(names) if problem.checking.tools or names_a_score else None


def file_stem(case: Case) -> str:
    """Returns a case's name in a package, without a first folder that says nothing there."""
    return safe_name(re.sub("^(?:sample|statement|generated)/", "", case.name)).replace(".", "_")


def in_order(names: Sequence[str], least_digits: int) -> list[str]:
    digits = max(least_digits, len(str(len(names))))
    return [f"{number:0{digits}}-{name}" for number, name in enumerate(names, 1)]


def sample_section(samples: Sequence[Case]) -> Section:
    stems = [file_stem(case) for case in samples]
    stems = stems if sorted(set(stems)) == stems else in_order(stems, 2)
    return Section("sample", dict(zip(stems, samples, strict=True)))


def secret_sections(
    problem: Problem, scoring: Group | None, cases: Sequence[Case], samples: Sequence[Case]
) -> list[Section]:
    """Returns the secret folders. A host gives a case one folder, so each group gets its own copy of it."""
    groups = leaves(scoring) if scoring else []
    grouped = {name for group in groups for name in cases_of(group)}
    secret = [case for case in cases if case.name in grouped or case not in samples]
    by_stem = dict(zip(in_order([file_stem(case) for case in secret], 3), secret, strict=True))
    rest = {stem: case for stem, case in by_stem.items() if case.name not in grouped}
    if not scoring:
        return [Section("secret", rest)]
    sections = [section_of(problem, group, by_stem) for group in groups]
    sections += [Section("unscored", rest)] if rest else []
    folders = in_order([section.folder for section in sections], 1)
    return [each._replace(folder=f"secret/{name}") for each, name in zip(sections, folders, strict=True)]


def section_of(problem: Problem, group: Group, by_stem: dict[str, Case]) -> Section:
    members = set(cases_of(group))
    cases = {stem: case for stem, case in by_stem.items() if case.name in members}
    validators = next(iter(cases.values())).validators
    return Section(
        folder=safe_name(group.name or "all")[:MOST_GROUP_NAME_LENGTH].replace(".", "_"),
        cases=cases,
        group=group.name,
        points=group.points or 0,
        is_shared_out=group.grading.aggregation == Aggregation.AVG,
        takes_parts=group.grading.aggregation != Aggregation.ALL and bool(problem.checking.tools),
        validator_arguments=next((tool.arguments for tool in validators if tool.group == group.name), ()),
    )
