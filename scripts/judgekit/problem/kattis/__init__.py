"""Reads a Kattis package: the formats legacy, 2023-07 and 2025-09, with DOMjudge's additions."""

import re
from pathlib import Path

from ...build.builder import HostRules
from ...build.graders import Graders, grader_in
from ...build.languages import key_of
from ...build.source import Source
from ...errors import KitError
from ...schema import LIMIT
from ...text import read_text
from ..model import (
    Jury,
    Problem,
    Scoring,
    Solution,
    StatedLimits,
    TestData,
    TimeRule,
    Toolchain,
    WorkingFiles,
)
from .data import DataFolder
from .labels import LANGUAGE_KEYS, solutions_in
from .package import KattisPackage, entries_of
from .scoring import scoring_of

# What problemtools gives a legacy package, and what 2025-09 calls typical.
DEFAULT_MEGABYTES = {True: 1024, False: 2048}
# As problemtools builds programs. Older compilers know C++23 only as 2b.
HOST_RULES = HostRules(preferred={"python": "pypy"}, flags={"cpp": ["-std=gnu++2b"]})
UNREAD_TYPES = ("multi-pass", "submit-answer")


def read(folder: Path, name: str) -> Problem:
    package = KattisPackage(folder)
    refuse_what_is_not_read(package)
    data = DataFolder(package)
    scoring, cases = scoring_of(package, data.root) if package.is_scored else (None, data.root.all_cases())
    solutions, limits = solutions_in(package), package.settings.get("limits", {})
    has_grader = any(inner.settings.get("grading") == "custom" for inner in data.root.walk())
    return Problem(
        name=name,
        folder=folder,
        title=package.settings.get("name") or {"en": domjudge_setting(folder, "name") or name},
        limits=StatedLimits(
            stated_time_limit(package) or time_rule(package),
            limits.get("memory", DEFAULT_MEGABYTES[package.is_legacy]),
            limits.get("output"),
        ),
        files=WorkingFiles(needs_fresh_folder=True),
        toolchain=Toolchain(host_rules=HOST_RULES, graders=graders_of(package)),
        tests=TestData(lambda: cases, folder / "data", data.invalid_cases()),
        checking=data.checking(data.secret.settings, data.secret.path),
        scoring=Scoring(why_none="its custom grader is not run")
        if has_grader
        else Scoring(scoring, is_less_better=package.is_less_better),
        jury=Jury(main_of(solutions), solutions=solutions, validators=data.validators(data.secret.settings)),
    )


def refuse_what_is_not_read(package: KattisPackage) -> None:
    """Refuses a package that uses something which the kit ignores, and which could change a verdict."""
    folder = package.folder
    if unread := [word for word in UNREAD_TYPES if word in package.kinds]:
        raise KitError(f"{package.marker}: it is a {unread[0]} problem, which the kit cannot judge")
    if (folder / "static_validator").exists():
        raise KitError(f"{folder / 'static_validator'}: the kit cannot judge with a static validator")
    for key in ("special_compare", "special_run"):
        if (program := domjudge_setting(folder, key)) and not package.output_validators:
            raise KitError(
                f"{folder}/domjudge-problem.ini: {key} names '{program}', a validator that is missing"
            )


def graders_of(package: KattisPackage) -> Graders:
    """Returns the graders in include/. In a language with no folder there, a solution is a whole program."""
    places = [path for path in entries_of(package.folder / "include") if path.is_dir()]
    keys = LANGUAGE_KEYS | {"default": ""}
    # A language's own code goes last, so that it wins over an older or a wider one.
    places.sort(key=lambda path: path.name in ("cpp", "c", "python3"))
    graders = (grader_in(package.filled_in(path), keys.get(path.name, path.name)) for path in places)
    return Graders(tuple(graders))


def domjudge_setting(folder: Path, key: str) -> str:
    path = folder / "domjudge-problem.ini"
    # As PHP reads it: a value is in quotes, or else ends where a comment begins.
    line = rf"""(?m)^\s*{key}\s*=[ \t]*(?:"(.*?)"|'(.*?)'|([^;\n]*))"""
    found = re.search(line, read_text(path)) if path.is_file() else None
    return "".join(found.groups("")).strip() if found else ""


def stated_time_limit(package: KattisPackage) -> float | None:
    folder, seconds = package.folder, package.settings.get("limits", {}).get("time_limit")
    try:
        if not seconds and (folder / ".timelimit").is_file():
            seconds = LIMIT(read_text(folder / ".timelimit").strip(), str(folder / ".timelimit"))
        if not seconds and (text := domjudge_setting(folder, "timelimit")):
            seconds = LIMIT(text, f"{folder}/domjudge-problem.ini: timelimit")
    except ValueError as error:
        raise KitError(str(error)) from None
    return float(seconds) if seconds else None


def time_rule(package: KattisPackage) -> TimeRule:
    limits = package.settings.get("limits", {})
    factor = limits.get("time_multipliers", {}).get("ac_to_time_limit") or limits.get("time_multiplier")
    return TimeRule(factor or (5 if package.is_legacy else 2), limits.get("time_resolution", 1))


def main_of(solutions: list[Solution]) -> Source | None:
    """Picks an accepted solution as the main one. C++ goes first, since that compiler is sure to be there."""
    accepted = [solution.source for solution in solutions if solution.is_accepted]
    known = [(key_of(source.path), source) for source in accepted if source.path and not source.language]
    return min(known, key=lambda pair: (pair[0] != "cpp", not pair[0]))[1] if known else None
