"""Refuses, before any work, to write over what a command reads."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..build.languages import language_of
from ..errors import UsageError
from ..problem.cases import CaseFolder
from ..problem.model import Problem
from ..problem.readers import READERS

HEADER_SUFFIXES = (".h", ".hpp")


def protect(inputs: Iterable[Path], outputs: dict[str, Path | None]) -> None:
    """Takes the outputs by option. `inputs` is read only if one of them is there already.

    No output is a source, so any source counts as an input: which of them a build reads is not yet known.
    """
    named = {option: path for option, path in outputs.items() if path and not is_a_stream(path)}
    first_option: dict[Path, str] = {}
    for option, path in named.items():
        if (other := first_option.setdefault(path.resolve(), option)) != option:
            raise UsageError(f"{other} and {option} both name {path}, expected a path for each")
    present = {option: path for option, path in named.items() if path.exists()}
    read = set(map(identity_of, inputs)) if present else set()
    for option, path in present.items():
        is_a_source = path.is_file() and (language_of(path) or path.suffix in HEADER_SUFFIXES)
        if is_a_source or identity_of(path) in read:
            what = "a source" if is_a_source else "one of the inputs"
            raise UsageError(f"{option} {path} would write over {what}: name another path")


def is_a_stream(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_dir())


def identity_of(path: Path) -> tuple[int, int] | None:
    """Returns a file's device and inode, which are the same through any link."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def files_of(problem: Problem) -> Iterator[Path]:
    """Gives the files that a problem is read from, apart from its sources."""
    if problem.folder:
        yield problem.folder
        yield from (problem.folder / marker for marker in READERS)
    if problem.authoring:
        yield from problem.authoring.statements.values()
    if problem.tests.folder:
        yield from files_of_cases(CaseFolder(problem.tests.folder))


def files_of_cases(cases: CaseFolder) -> Iterator[Path]:
    yield cases.folder
    yield from (cases.folder / name for pair in cases.answers.items() for name in pair if name)


def files_of_a_test(
    typed: Iterable[str | None], problems: Iterable[Problem], cases: CaseFolder | None
) -> Iterator[Path]:
    """Gives the files that a command reads. `typed` holds each operand and program as it was typed."""
    for line in filter(None, typed):
        yield from map(Path, (line, *line.split()))
    for problem in problems:
        yield from files_of(problem)
    if cases:
        yield from files_of_cases(cases)
