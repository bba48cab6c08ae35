"""Kattis's format 2025-09."""

from pathlib import Path

from ...errors import KitError
from ...text import safe
from . import parts
from .contents import Contents
from .included import included_files
from .package import Content, Package, Table, inside
from .parts import Submission, number
from .placing import STANDARD_FOLDERS
from .sections import Section

LANGUAGES = Path(__file__).with_name("lang")
SCORE_MARGIN = 0.001  # A host may add up in another order, and round.


def package_of(contents: Contents) -> Package:
    for section in contents.sections:
        if section.points % 1:
            raise KitError(
                f"groups.{safe(section.group)}: found {section.points:g} points, and the format 2025-09"
                " holds only whole ones: change them, or give --format legacy or --pass-fail"
            )
    paths, validator = parts.all_paths(contents), contents.validator
    data = parts.data_files(contents, paths) | downloads_of(contents)
    # Alone in a folder, a Python script would have to be a Python package.
    is_one_script = list(validator) == ["validator.py"]
    files: dict[str, Content] = {
        "problem.yaml": settings_of(contents),
        **parts.statement_in("statement", contents, data),
        **inside("include", included_files(contents.problem, python_entry="__main__.py")),
        **inside("input_validators" if is_one_script else "input_validators/validator", validator),
        **inside("output_validator", contents.checker()),
        **inside("submissions", submission_files(contents)),
        **{
            f"data/{name}/test_group.yaml": table
            for name, table in folder_settings(contents).items()
            if table
        },
        **data,
    }
    # BAPCtools looks for a language that it lacks in the contest's folder.
    words = LANGUAGES / f"{contents.statement.language}.tex"
    beside = {f"latex/lang/{words.name}": words} if words.is_file() else {}
    return Package(files, warnings_on(contents) + contents.warnings(), parts.links_among(paths), beside)


def downloads_of(contents: Contents) -> dict[str, bytes]:
    """Returns the two sides of each sample's dialogue. Without them, a contestant would get its secret."""
    files = {}
    for path, sample in zip(parts.paths_in(contents.sample_section), contents.samples, strict=True):
        for suffix, is_written in ((".in", False), (".ans", True)) if sample.dialogue is not None else ():
            lines = (
                line.text + b"\n" for line in sample.dialogue or () if line.is_the_solution_s == is_written
            )
            files[f"{path}{suffix}.download"] = b"".join(lines)
    return files


def settings_of(contents: Contents) -> Table:
    kinds = ["scoring" if contents.scoring else "pass-fail"]
    kinds += ["interactive"] if contents.problem.checking.interactor else []
    settings: Table = {"problem_format_version": "2025-09", "type": kinds, **parts.common_settings(contents)}
    if (language := contents.statement.language) != "en":  # A bare name is the English one.
        settings["name"] = {language: settings["name"]}
    if languages := parts.graders_languages(contents):
        settings["languages"] = languages
    seconds = float(contents.judge.limits.seconds)
    limits = parts.common_limits(contents) | {
        "time_limit": seconds,
        # By default, the format would refuse a setter's limit that lacks the usual margins.
        "time_multipliers": {"ac_to_time_limit": 1.0, "time_limit_to_tle": 1.0},
    }
    return settings | {"limits": limits | ({"time_resolution": seconds} if seconds % 1 else {})}


def folder_settings(contents: Contents) -> dict[str, Table]:
    folders = {section.folder: section_settings(contents, section) for section in contents.sections}
    if contents.scoring:
        folders["secret"] = {"max_score": number(contents.scoring.points or 0), "score_aggregation": "sum"}
    return folders


def section_settings(contents: Contents, section: Section) -> Table:
    settings: Table = {}
    if section.folder not in ("sample", "secret"):
        aggregation = "sum" if section.is_shared_out else "min" if section.takes_parts else "pass-fail"
        settings = {"max_score": number(section.points), "score_aggregation": aggregation}
    arguments = {
        "input_validator_args": list(section.validator_arguments),
        "output_validator_args": ["partial"] if section.takes_parts else contents.comparison_flags(),
    }
    return settings | {key: words for key, words in arguments.items() if words}


def submission_files(contents: Contents) -> dict[str, Content]:
    submissions = parts.submissions(contents, comment_on=lambda _: "")
    files: dict[str, Content] = {each.path: each.text for each in submissions}
    promises = {"/".join(each.path.split("/")[:2]): promises_of(contents, each) for each in submissions}
    listed: Table = {name: table for name, table in promises.items() if table}
    return files | ({"submissions.yaml": listed} if listed else {})


def promises_of(contents: Contents, submission: Submission) -> Table:
    """Returns what submissions.yaml must say of a solution, because its folder does not say it."""
    placed = submission.placed
    promises: Table = {}
    if placed.folder not in STANDARD_FOLDERS.values() and placed.verdict != "AC":
        promises["required"] = [placed.verdict]
    if placed.points:
        score = sum(placed.points)
        promises["score"] = [number(max(score - SCORE_MARGIN, 0)), number(score + SCORE_MARGIN)]
    if submission.path.endswith(".java") and not contents.problem.toolchain.graders.all:
        promises["entrypoint"] = Path(submission.path).stem
    return promises


def warnings_on(contents: Contents) -> list[str]:
    warnings = {
        "BAPCtools refuses a package with a score: for it, give --pass-fail": contents.scoring,
        "BAPCtools does not build a solution with its grader": contents.problem.toolchain.graders.all,
    }
    return [warning for warning, applies in warnings.items() if applies]
