"""From the word that names a problem to the reader that knows it."""

import importlib
import os
import re
from pathlib import Path

from ..build import cache
from ..build.ingredients import digest
from ..errors import KitError, UsageError
from ..installation import shipped_problems
from .cases import is_hidden
from .links import refuse_a_broken_link
from .model import Problem

# The file that marks a folder, and the module whose `read(folder, name)` gives the Problem.
READERS = {
    "problem.toml": "folder",
    "problem.yaml": "kattis",
    "problem.xml": "polygon",
    "domjudge-problem.ini": "kattis",
}
ZIP_SUFFIXES = (".zip", ".kpp")
POLYGON_ZIP_ENDING = r"(?:-\d+)?\$(?:linux|windows)$"


def marker_in(folder: Path) -> str:
    """Returns the name of the file that makes a folder a problem, or an empty text if there is none."""
    return next((name for name in READERS if (folder / name).is_file()), "")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() in ZIP_SUFFIXES and path.is_file()


def load_problem(word: str) -> Problem:
    """Takes the name of one of ours, or the path of a folder or a zip."""
    shipped = shipped_problems()
    folder = shipped.get(word) or Path(os.path.realpath(word))
    if folder in shipped.values():
        return read_with("shipped", folder, folder.parent.name)
    if is_zip(Path(word)):
        return read_zip(Path(word))
    if marker := marker_in(folder):
        return read_with(READERS[marker], folder, folder.name)
    for name in READERS:
        refuse_a_broken_link(folder / name)
    if "/" in word or word in (".", "..") or Path(word).exists():
        raise UsageError(why_no_problem(word))
    raise UsageError(
        f"found the problem '{word}', expected one of: {', '.join(shipped)}, or the path of a problem"
    )


def problems_at_hand() -> list[Problem]:
    """Returns the problems of a command that names none: the one in the current folder, or else ours."""
    return [load_problem(word) for word in (["."] if marker_in(Path()) else shipped_problems())]


def why_no_problem(word: str) -> str:
    if not Path(word).exists():
        return f"found no problem.toml in '{word}', expected a problem's folder: there is none such"
    if not Path(word).is_dir():
        return f"found the file '{word}', expected a problem's folder, or a package as a folder or a zip"
    inner = [path.parent for marker in READERS for path in Path(word).glob(f"*/{marker}")]
    hint = f": name one, such as {min(inner)}" if inner else ""
    others = " or ".join(list(READERS)[1:])
    return f"found no problem.toml in '{word}', expected a problem's folder, or a package's {others}{hint}"


def read_with(reader: str, folder: Path, name: str) -> Problem:
    """Reads a problem with that reader. The other readers are not imported, so that the kit starts sooner."""
    problem: Problem = importlib.import_module(f".{reader}", __package__).read(folder, name)
    return problem


def read_zip(path: Path) -> Problem:
    from ..archive import unpack  # It is slow to load.

    root = cache.kept_folder(
        "packages", digest(cache.stamp_of(path.resolve())), lambda into: unpack(path, into)
    )
    entries = [entry for entry in root.iterdir() if not is_hidden(entry.name)]
    folder = entries[0] if len(entries) == 1 and not marker_in(root) else root
    if not (marker := marker_in(folder)):
        inner = sorted(found.parent.name for name in READERS for found in folder.glob(f"**/{name}"))
        hint = f": it holds {', '.join(inner)}, so unpack it and name a folder" if inner else ""
        raise KitError(f"{path}: found none of {', '.join(READERS)} at its top, expected one problem{hint}")
    name = re.sub(POLYGON_ZIP_ENDING, "", path.stem) if folder == root else folder.name
    try:
        return read_with(READERS[marker], folder, name)
    except KitError as error:
        # The user knows the zip, and not where we have unpacked it.
        raise KitError(str(error).replace(str(root), str(path))) from None
