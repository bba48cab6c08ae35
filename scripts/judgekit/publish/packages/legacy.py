"""Kattis's legacy format."""

import math
import re
from collections.abc import Sequence

from ...text import safe
from . import parts
from .contents import Contents
from .included import included_files
from .package import Content, Package, Table, inside
from .parts import decimal, number
from .placing import STANDARD_FOLDERS, Placed
from .portable import Texts
from .sections import Section

GRADER_PLACES = 6  # Kattis's grader rounds each group's score so, and holds that to its range.


def package_of(contents: Contents) -> Package:
    paths = parts.all_paths(contents)
    validation = custom_validation(contents) + " score" * contents.tools_give_the_score
    files = files_of(contents, parts.data_files(contents, paths), validation, contents.checker())
    return Package(files, warnings_on(contents) + contents.warnings(), parts.links_among(paths))


def custom_validation(contents: Contents) -> str:
    return "custom interactive" if contents.problem.checking.interactor else "custom"


def files_of(
    contents: Contents, data: dict[str, bytes], validation: str, checker: Texts
) -> dict[str, Content]:
    """Returns the whole package, given the three parts in which DOMjudge's differs."""
    return {
        "problem.yaml": settings_of(contents, validation),
        ".timelimit": f"{contents.problem.limits.seconds:g}\n",  # DOMjudge and the kit read this.
        **parts.statement_in("problem_statement", contents, data),
        **inside("include", included_files(contents.problem, python_entry="main.py")),
        **inside("input_validators/validator", contents.validator),
        **inside("output_validators/checker", checker),
        **{f"submissions/{each.path}": each.text for each in parts.submissions(contents, comment_on)},
        **{f"{folder}/testdata.yaml": table for folder, table in folder_settings(contents).items()},
        **data,
    }


def settings_of(contents: Contents, validation: str) -> Table:
    settings = parts.common_settings(contents) | {"limits": parts.common_limits(contents)}
    if contents.scoring:
        settings |= {"type": "scoring", "grading": {"show_test_data_groups": True}}
    if contents.has_checker:
        settings["validation"] = validation
    if flags := contents.comparison_flags():
        settings["validator_flags"] = " ".join(flags)
    return settings


def folder_settings(contents: Contents) -> dict[str, Table]:
    if not contents.scoring:
        return {}
    total = sum(round(section.points, GRADER_PLACES) for section in contents.sections)
    return {
        "data": grading("continue", "sum ignore_sample", total),
        "data/secret": grading("continue", "sum accept_if_any_accepted", total),
        **{f"data/{section.folder}": section_settings(contents, section) for section in contents.sections},
    }


def grading(on_reject: str, flags: str, points: float) -> Table:
    return {
        "on_reject": on_reject,
        "grader_flags": flags,
        "range": f"0 {decimal(round(points, GRADER_PLACES))}",
    }


def section_settings(contents: Contents, section: Section) -> Table:
    """Makes each case worth all the points, of which the section then takes the least or the mean."""
    if section.is_shared_out:
        settings = grading("continue", "avg accept_if_any_accepted", section.points)
    else:
        settings = grading("break", "min", section.points)
    if section.validator_arguments and are_plain_words(section.validator_arguments):
        settings["input_validator_flags"] = " ".join(section.validator_arguments)
    return settings | case_settings(contents, section)


def case_settings(contents: Contents, section: Section) -> Table:
    flags = {"output_validator_flags": terms_of(section)} if contents.tools_give_the_score else {}
    return {"accept_score": number(section.points), **flags}


def terms_of(section: Section) -> str:
    """Returns the arguments that tell adapter.py what a case is worth."""
    return "partial " * section.takes_parts + f"points={decimal(section.points)}"


def are_plain_words(arguments: Sequence[str]) -> bool:
    """Tells whether arguments fit the format, which keeps them in one text, and cannot quote them."""
    return all(re.fullmatch(r"""[^\s'"\\]+""", argument) for argument in arguments)


def comment_on(placed: Placed) -> str:
    """Returns DOMjudge's comment on how a solution fares, which it reads outside the standard folders."""
    if placed.folder in STANDARD_FOLDERS.values():
        return ""
    if placed.points:
        # It cuts each group's points off after nine places, and compares the sum exactly.
        score = sum(math.floor(round(points * 1e9, 3)) for points in placed.points) / 1e9
        return f"@EXPECTED_SCORE@: {decimal(score)}"
    return f"@EXPECTED_RESULTS@: {STANDARD_FOLDERS[placed.verdict].upper()}"


def warnings_on(contents: Contents) -> list[str]:
    found = [f"the legacy format has no time limit: set {contents.problem.limits.seconds:g} s at the host"]
    if codes := ", ".join(parts.graders_languages(contents)):
        found.append(f"the legacy format has no list of languages: allow only {codes} at the host")
    return found + [
        f"groups.{safe(each.group)}: the validator's arguments are left out, since the legacy format"
        " can hold no space, quote or backslash in one"
        for each in contents.sections
        if not are_plain_words(each.validator_arguments)
    ]
