"""Finds the cases that go with a source, where the command line names none."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..build.languages import as_meant
from .case_names import ANSWER_WORD, INPUT_WORD
from .cases import CaseFolder
from .readers import marker_in


class Place(NamedTuple):
    folder: Path
    description: str
    cases: CaseFolder | None = None  # With none, the folder holds a problem.
    stem: str = ""  # If the cases are those named after the source.


def place_of_cases(source: Path) -> Place | None:
    return next((place for place in places(source) if not place.cases or place.cases.answers), None)


def places(source: Path) -> Iterator[Place]:
    here, stem = Path(), as_meant(source).stem
    if marker_in(here):
        yield Place(here, "the problem in the current folder")
    homes = dict.fromkeys([source.parent, here])
    yield from (folder_place(home / stem) for home in homes)

    # `a` takes a1.in and a_input0.txt, and not ab.in.
    its_name = re.compile(rf"(?i){re.escape(stem)}(?![^\W\d_])")
    named = [path.name for path in source.parent.iterdir() if its_name.match(path.name) and not path.is_dir()]
    yield Place(
        source.parent, f"the cases named {source.parent / stem}*", beside_sources(source.parent, named), stem
    )
    yield from (folder_place(home / name) for home in homes for name in ("test", "tests"))

    # Its own files first: the folders below may belong to other problems.
    is_half = re.compile(f"{INPUT_WORD}|{ANSWER_WORD}").fullmatch
    own = [path.name for path in here.iterdir() if not path.is_dir() or is_half(path.name.lower())]
    yield Place(here, "the cases in the current folder", beside_sources(here, own))
    yield Place(here, "the cases below the current folder", CaseFolder(here))


def folder_place(folder: Path) -> Place:
    if marker_in(folder):
        return Place(folder, f"the problem in {folder}/")
    return Place(folder, f"the cases in {folder}/", CaseFolder(folder))


def beside_sources(folder: Path, names: list[str]) -> CaseFolder:
    """Returns the cases among sources. A compiler's a.out must not pass for the answer to a.in."""
    return CaseFolder(folder, [name for name in names if not is_compiled(folder / name)])


def is_compiled(path: Path) -> bool:
    if path.suffix != ".out" or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
