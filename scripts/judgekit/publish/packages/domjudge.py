"""A package for DOMjudge: the legacy format, with the statement as a page and the scores laid out anew."""

from pathlib import PurePosixPath

from ...errors import KitError
from ...problem.model import Case
from ..pages.statement import booklet
from . import legacy, parts
from .contents import Contents
from .package import Package
from .sections import Section


def package_of(contents: Contents) -> Package:
    problem = contents.problem
    if problem.toolchain.graders.all:
        raise KitError("grader/: DOMjudge cannot build a solution with a grader: give another --format")
    # DOMjudge gives an interactor no arguments of ours.
    terms_open_the_answer = bool(problem.checking.interactor) and contents.tools_give_the_score
    sections = [(section, paths_in(contents, section)) for section in contents.sections]
    data = parts.data_files(contents, {path: case for _, paths in sections for path, case in paths.items()})
    for section, paths in sections if terms_open_the_answer else ():
        data |= {
            f"{path}.ans": f"{legacy.terms_of(section)}\n".encode() + data[f"{path}.ans"] for path in paths
        }

    # It knows an interactor only by these very words, and reads score.txt unasked.
    validation = legacy.custom_validation(contents)
    files = legacy.files_of(contents, data, validation, contents.checker(terms_open_the_answer))
    for section, paths in sections:
        if is_split(contents, section):  # A folder inherits no settings there.
            settings = legacy.grading("break", "min", section.points) | legacy.case_settings(
                contents, section
            )
            files |= {f"{PurePosixPath(path).parent}/testdata.yaml": settings for path in paths}
    files["problem.html"] = booklet([(problem, contents.statement, contents.samples)])

    scoreboard = "DOMjudge ranks by the score only in a contest whose scoreboard type is 'score'"
    return Package(files, ([scoreboard] if contents.scoring else []) + contents.warnings())


def is_split(contents: Contents, section: Section) -> bool:
    """Tells whether each case of the section needs a folder of its own.

    Among a folder's own cases DOMjudge counts only those with a score.txt, which a failed one lacks. With no
    score.txt at all, it gives all or nothing.
    """
    return section.folder != "sample" and (section.is_shared_out or contents.tools_give_the_score)


def paths_in(contents: Contents, section: Section) -> dict[str, Case]:
    if not is_split(contents, section):
        return parts.paths_in(section)
    cases = section.cases.items()
    return {f"data/{section.folder}/{stem.partition('-')[0]}/{stem}": case for stem, case in cases}
