"""The parts of a package that every format has, given the folders that the format keeps them in."""

import math
import uuid
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ...build.languages import language_of
from ...errors import KitError
from ...problem.model import Case, in_language
from ...run.job import MEGABYTE
from ...text import safe
from ...verdict.judge import LEAST_OUTPUT_BYTES
from .contents import Contents
from .included import LANGUAGE_CODES, name_beside_a_grader
from .package import Content, Table, inside
from .placing import Placed
from .portable import java_file_name, path_of, refuse_modules_beside, safe_name, standalone, with_comment
from .sections import Section
from .typeset import statement_files

FEEDBACK_MEGABYTES = 8  # This is what the formats usually allow a validator.
CasePaths = Mapping[str, Case]  # Each case by the path of its files, without their suffixes.


class Submission(NamedTuple):
    path: str  # Within submissions/.
    text: str
    placed: Placed


def number(value: float) -> float:
    """Returns the number as a setting shows it: to nine places, and with no point if it is whole."""
    return int(value) if (value := round(value, 9)) % 1 == 0 else value


def decimal(value: float) -> str:
    return f"{value:.9f}".rstrip("0").rstrip(".")


def common_settings(contents: Contents) -> Table:
    problem, credit = contents.problem, contents.authoring.credit
    identity = uuid.uuid5(uuid.NAMESPACE_URL, safe(f"solverkit:{problem.name}:{in_language(credit, '')}"))
    source = {"source": safe(in_language(credit, contents.statement.language))} if credit else {}
    return {"name": safe(contents.title), "uuid": str(identity), **source, "license": "unknown"}


def common_limits(contents: Contents) -> Table:
    largest_answer = max(map(len, contents.answers.values()))
    output = max(2 * largest_answer // MEGABYTE + 1, LEAST_OUTPUT_BYTES // MEGABYTE)
    limits: Table = {"memory": math.ceil(contents.problem.limits.memory_megabytes), "output": output}
    # The adapter's copy of an output lies in the feedback folder, and counts as the validator's own output.
    return limits | (
        {"validation_output": output + FEEDBACK_MEGABYTES} if contents.problem.checking.tools else {}
    )


def graders_languages(contents: Contents) -> list[str]:
    """Returns the languages that have a grader. In any other, a solution is CE at home."""
    return [LANGUAGE_CODES[grader.language] for grader in contents.problem.toolchain.graders.all]


def paths_in(section: Section) -> dict[str, Case]:
    return {f"data/{section.folder}/{stem}": case for stem, case in section.cases.items()}


def all_paths(contents: Contents) -> dict[str, Case]:
    return {path: case for section in contents.sections for path, case in paths_in(section).items()}


def data_files(contents: Contents, paths: CasePaths) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for path, case in paths.items():
        files |= {f"{path}.in": contents.inputs[case.name], f"{path}.ans": contents.answers[case.name]}
    for path, sample in zip(paths_in(contents.sample_section), contents.samples, strict=True):
        if sample.dialogue is not None:
            lines = (
                (b">" if line.is_the_solution_s else b"<") + line.text + b"\n" for line in sample.dialogue
            )
            files[f"{path}.interaction"] = b"".join(lines)
    return files


def links_among(paths: CasePaths) -> dict[str, str]:
    """Returns the links for a case that is in several folders, and is stored only in the first."""
    firsts: dict[str, str] = {}
    links: dict[str, str] = {}
    for path, case in paths.items():
        if (first := firsts.setdefault(case.name, path)) != path:
            links |= {path + suffix: first + suffix for suffix in (".in", ".ans")}
    return links


def statement_in(folder: str, contents: Contents, data: Mapping[str, bytes]) -> dict[str, Content]:
    samples = [text for name, text in data.items() if name.startswith("data/sample/")]
    return inside(folder, statement_files(contents.problem, contents.statement, samples))


def submissions(contents: Contents, comment_on: Callable[[Placed], str]) -> list[Submission]:
    found: list[Submission] = []
    for placed in contents.solutions():
        name, text = name_and_text(contents, placed, comment_on(placed))
        taken = {each.path.split("/")[1] for each in found if each.placed.folder == placed.folder}
        # Two names in another alphabet may both come out as `x`.
        name = f"{len(found)}-{name}" if name.partition("/")[0] in taken else name
        found.append(Submission(f"{placed.folder}/{name}", text, placed))
    return found


def name_and_text(contents: Contents, placed: Placed, comment: str) -> tuple[str, str]:
    """Returns a solution's file. Where the file's own name matters, it lies in a folder."""
    problem, solution, path = contents.problem, placed.solution, path_of(placed.solution.source)
    if not (language := language_of(path)):
        raise KitError(f"{path} is no source in a language that the kit knows")
    if not problem.toolchain.graders.all:  # With a grader, what lies beside it is not used at home either.
        refuse_modules_beside(path)
    text = with_comment(standalone(problem, solution.source), language.key, comment)
    text = text.removesuffix("\n") + "\n"
    stem = safe_name(solution.name.removeprefix("wrong/").removesuffix(path.suffix))
    if language.key == "java":
        return f"{stem}/{java_file_name(text)}", text
    if problem.toolchain.graders.all:
        return f"{stem}/{name_beside_a_grader(problem, path, language.suffixes[0])}", text
    return stem + language.suffixes[0], text
