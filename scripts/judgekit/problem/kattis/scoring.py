"""Turns the two ways in which Kattis packages state scores into groups."""

import math
from typing import Any

from ...errors import KitError
from ..model import ALL_OR_NOTHING, Aggregation, Case, Grading, Group, Passing, Stop, Worth
from .data import Folder
from .package import KattisPackage

LEGACY_KEYS = {"grader_flags", "accept_score", "on_reject", "range"}
LEGACY_RULES = ("sum", "avg", "min", "max")
LEGACY_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")
LEGACY_FLAGS = (*LEGACY_RULES, *LEGACY_VERDICT_MODES, "ignore_sample", "accept_if_any_accepted")
CURRENT_GRADINGS = {
    "pass-fail": ALL_OR_NOTHING,
    "sum": Grading(Aggregation.SUM),
    "min": Grading(Aggregation.MIN, stop=Stop.AT_ZERO),
}
SECRET_POINTS = 100


def scoring_of(package: KattisPackage, root: Folder) -> tuple[Group, list[Case]]:
    """Returns the groups, and the cases with their points.

    The drafts of 2023-07 still used the legacy keys.
    """
    worths: dict[str, Case] = {}
    if package.is_legacy or any(LEGACY_KEYS & folder.settings.keys() for folder in root.walk()):
        group = legacy_group(package, root, worths)
        # Kattis ignores the score of a solution that is not accepted.
        group = group._replace(grading=group.grading._replace(must_pass=not package.scores_as_domjudge))
    else:
        secret = next(part for part in root.parts if isinstance(part, Folder) and part.name == "secret")
        group = current_group(secret, root, worths)
    return group, [worths.get(case.name, case) for case in root.all_cases()]


def with_worth(case: Case, worth: Worth, worths: dict[str, Case]) -> str:
    """Returns the case's name."""
    worths[case.name] = case._replace(checking=case.checking._replace(worth=worth))
    return case.name


def last_of(choices: tuple[str, ...], flags: list[str]) -> str:
    return next((flag for flag in reversed(flags) if flag in choices), choices[0])


def legacy_group(package: KattisPackage, folder: Folder, worths: dict[str, Case]) -> Group:
    settings, flags = folder.settings, folder.settings.get("grader_flags", [])
    if settings.get("grading") != "custom" and (unknown := set(flags) - set(LEGACY_FLAGS)):
        raise KitError(
            f"{folder.path}: grader_flags: found '{min(unknown)}', expected: {', '.join(LEGACY_FLAGS)}"
        )
    points = settings.get("accept_score", 0 if package.scores_as_domjudge else 1)
    parts: list[Group | str] = []
    for part in folder.parts:
        if isinstance(part, Case):
            parts.append(with_worth(part, Worth(points, "as named", "score" in package.kinds), worths))
        elif part.name != "sample" or counts_samples(package, folder, part):
            parts.append(legacy_group(package, part, worths))
    rule = last_of(LEGACY_RULES, flags)
    has_cases = any(isinstance(part, str) for part in parts)
    if package.scores_as_domjudge and has_cases and rule == "sum" and not validator_scores(package, settings):
        rule = "min"  # It gives accept_score once, for all the cases together.
    passing = Passing.ANY if "accept_if_any_accepted" in flags else Passing.ALL
    grading = Grading(
        Aggregation(rule),
        passing=Passing.NONE if last_of(LEGACY_VERDICT_MODES, flags) == "always_accept" else passing,
        stop=Stop.AT_A_FAILURE if settings.get("on_reject", "break") == "break" else Stop.NEVER,
        failure_points=settings.get("reject_score", 0),
    )
    return Group(
        name=folder.name,
        points=best_score(
            package, settings, rule, [points if isinstance(part, str) else part.points for part in parts]
        ),
        grading=grading,
        parts=parts,
    )


def counts_samples(package: KattisPackage, root: Folder, samples: Folder) -> bool:
    """Tells whether the samples are scored. To DOMjudge, a folder with no settings of its own is no group."""
    is_ignored = "ignore_sample" in root.settings.get("grader_flags", [])
    return not (is_ignored or (package.scores_as_domjudge and samples.own is None))


def validator_scores(package: KattisPackage, settings: dict[str, Any]) -> bool:
    """Tells whether the output validator gives scores. DOMjudge takes them without being told to."""
    is_left_open = bool(package.output_validators) and "accept_score" not in settings
    return "score" in package.kinds or (package.scores_as_domjudge and is_left_open)


def best_score(
    package: KattisPackage, settings: dict[str, Any], rule: str, parts: list[float | None]
) -> float | None:
    known = [points for points in parts if points is not None]
    if not validator_scores(package, settings) and len(known) == len(parts):
        return {"sum": sum(known), "avg": sum(known) / len(known), "min": min(known), "max": max(known)}[rule]
    least, most = settings.get("range", (-math.inf, math.inf))
    best: float = least if package.is_less_better else most
    return best if math.isfinite(best) else None


def current_group(folder: Folder, root: Folder, worths: dict[str, Case]) -> Group:
    own, is_secret = folder.own or {}, folder.name == "secret"
    draft = own.get("scoring", {})
    most = own.get("max_score", draft.get("score", SECRET_POINTS if is_secret else "unbounded"))
    points = None if most == "unbounded" else most
    aggregation = (
        own.get("score_aggregation") or draft.get("aggregation") or ("sum" if is_secret else "pass-fail")
    )
    if points is None and aggregation == "pass-fail":
        raise KitError(f"{folder.path}/test_group.yaml: a pass-fail group needs a max_score")

    parts: list[Group | str] = []
    if is_secret and any(isinstance(part, Folder) and part.own is not None for part in folder.parts):
        for part in folder.parts:
            if not isinstance(part, Folder) or part.own is None:
                raise KitError(f"{root.path / part.name} is in no group, though others are")
            parts.append(current_group(part, root, worths))
    else:
        cases = folder.all_cases()
        parts += [with_worth(case, worth_in(points, aggregation, len(cases)), worths) for case in cases]
    inner = [part.points for part in parts if isinstance(part, Group)]
    bounds = [math.inf if each is None else each for each in inner]
    best = {"sum": sum(bounds), "min": min(bounds, default=0)}.get(aggregation, 0)
    if points is not None and best > points:
        raise KitError(f"{folder.path}: the max_score of its groups add up to more than its own, {points:g}")

    return Group(
        folder.name,
        points,
        CURRENT_GRADINGS[aggregation],
        parts,
        needs=[case.name for needed in required_by(folder, root) for case in needed.all_cases()],
    )


def worth_in(points: float | None, aggregation: str, count: int) -> Worth:
    """Returns what each case is worth, in a group that has `count` cases."""
    if points is None:
        return Worth(0, "unbounded", needs_a_figure=True)
    if aggregation == "pass-fail":
        return Worth(points, "forbidden")
    return Worth(points / count if aggregation == "sum" else points, "bounded")


def required_by(folder: Folder, root: Folder) -> list[Folder]:
    """Returns the groups that must pass before a group is run, directly or through others."""
    found = [folder]
    for each in found:  # The list grows as it is read.
        own = each.own or {}
        for name in own.get("require_pass") or own.get("scoring", {}).get("require_pass", []):
            named = [inner for inner in root.walk() if inner.name in (name, f"secret/{name}")]
            if not named and name != "sample":
                raise KitError(
                    f"{each.path}/test_group.yaml: require_pass names '{name}', and there is no such group"
                )
            found += [inner for inner in named if inner not in found]
    return found[1:]
