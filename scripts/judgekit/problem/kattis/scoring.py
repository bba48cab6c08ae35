"""Turns the two ways in which Kattis packages state scores into groups."""

import math
from typing import Any

from ...errors import KitError
from ..model import Case, Group
from .data import Folder
from .package import Package

LEGACY_KEYS = {"grader_flags", "accept_score", "on_reject", "range"}
LEGACY_RULES = ("sum", "avg", "min", "max")
LEGACY_VERDICT_MODES = ("worst_error", "no_errors", "first_error", "always_accept")
LEGACY_FLAGS = (*LEGACY_RULES, *LEGACY_VERDICT_MODES, "ignore_sample", "accept_if_any_accepted")
SECRET_POINTS = 100


def scoring_of(package: Package, root: Folder) -> tuple[Group, list[Case]]:
    """Also gives the cases, each with its points. The drafts of 2023-07 still used the legacy keys."""
    worths: dict[str, Case] = {}
    if package.is_legacy or any(LEGACY_KEYS & folder.settings.keys() for folder in root.walk()):
        # The format ignores the score of a solution that is not accepted.
        group = legacy_group(package, root, worths)._replace(forfeits=True)
    else:
        secret = next(part for part in root.parts if isinstance(part, Folder) and part.name == "secret")
        group = current_group(secret, root, worths)
    return group, [worths.get(case.name, case) for case in root.all_cases()]


def worth(case: Case, points: float | None, worths: dict[str, Case]) -> str:
    """With no points, the checker must name them. Returns the case's name."""
    needs_points = points is None or case.checking.needs_points
    worths[case.name] = case._replace(
        checking=case.checking._replace(worth=points, needs_points=needs_points)
    )
    return case.name


def last_of(choices: tuple[str, ...], flags: list[str]) -> str:
    return next((flag for flag in reversed(flags) if flag in choices), choices[0])


def legacy_group(package: Package, folder: Folder, worths: dict[str, Case]) -> Group:
    settings, flags = folder.settings, folder.settings.get("grader_flags", [])
    if settings.get("grading") != "custom" and (unknown := set(flags) - set(LEGACY_FLAGS)):
        raise KitError(
            f"{folder.path}: grader_flags: found '{min(unknown)}', expected: {', '.join(LEGACY_FLAGS)}"
        )
    points = settings.get("accept_score", 1)
    ignores_sample = "ignore_sample" in flags and not folder.name
    parts: list[Group | str] = []
    for part in folder.parts:
        if isinstance(part, Case):
            parts.append(worth(part, points, worths))
        elif not (ignores_sample and part.name == "sample"):
            parts.append(legacy_group(package, part, worths))
    rule = last_of(LEGACY_RULES, flags)
    passes_always = last_of(LEGACY_VERDICT_MODES, flags) == "always_accept"
    return Group(
        name=folder.name,
        points=best_score(
            package, settings, rule, [points if isinstance(part, str) else part.points for part in parts]
        ),
        parts=parts,
        rule=rule,
        passes_with="always" if passes_always else "any" if "accept_if_any_accepted" in flags else "all",
        stops_at_a_failure=settings.get("on_reject", "break") == "break",
        failure_points=settings.get("reject_score", 0),
    )


def best_score(
    package: Package, settings: dict[str, Any], rule: str, parts: list[float | None]
) -> float | None:
    known = [points for points in parts if points is not None]
    if "score" not in package.kinds and len(known) == len(parts):
        return {"sum": sum(known), "avg": sum(known) / len(known), "min": min(known), "max": max(known)}[rule]
    objective = (package.settings.get("grading") or package.settings.get("scoring") or {}).get("objective")
    least, most = settings.get("range", (-math.inf, math.inf))
    best: float = least if objective == "min" else most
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
        each = points / len(cases) if points is not None and aggregation == "sum" else points
        capped = (
            case._replace(checking=case.checking._replace(is_capped=each is not None)) for case in cases
        )
        parts += [worth(case, each, worths) for case in capped]
    inner = [part.points for part in parts if isinstance(part, Group)]
    if points is not None and aggregation == "sum" and (None in inner or sum(filter(None, inner)) > points):
        raise KitError(f"{folder.path}: the max_score of its groups add up to more than its own, {points:g}")

    needs = []
    for name in own.get("require_pass") or draft.get("require_pass", []):
        needed = [inner for inner in root.walk() if inner.name in (name, f"secret/{name}")]
        if not needed and name != "sample":
            raise KitError(
                f"{folder.path}/test_group.yaml: require_pass names '{name}', and there is no such group"
            )
        needs += [case.name for inner in needed for case in inner.all_cases()]
    return Group(
        folder.name, points, parts, rule="all" if aggregation == "pass-fail" else aggregation, needs=needs
    )
