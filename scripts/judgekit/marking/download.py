"""Lists every file that a class has handed in, from a folder or a zip, with the zips in it unpacked."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from ..archive import MOST_DEPTH, salvage, unpack
from ..build.languages import as_meant, language_of
from ..console import warn
from ..errors import KitError
from ..problem.cases import is_hidden
from .naming import alphabetical

ARCHIVE_SUFFIXES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz")
# An IDE or a package manager puts these folders in a project.
TOOL_FOLDER = r"cmake-build-.*|CMakeFiles|venv|site-packages|node_modules"
REPORT_MARK = b'<meta name="generator" content="solverkit-judge">'


class File(NamedTuple):
    """A file in the download. A folder that is empty or cannot be read is listed as one too."""

    path: Path  # It lies here, which for a member of a zip is in a scratch folder.
    place: Path  # The teacher has named this folder or zip as the download.
    name: PurePath  # This is its path within the download. A zip on the way counts as a folder.
    fault: str = ""  # This says why it cannot be read.
    clues: tuple[str, ...] = ()  # These parts of its path may name its problem. Its own name is the last.

    @property
    def shown(self) -> Path:
        return self.place / self.name

    @property
    def is_source(self) -> bool:
        return bool(language_of(self.path)) and not self.path.is_symlink() and not self.path.is_dir()

    @property
    def may_hide_a_source(self) -> bool:
        return is_archive(self.path.name) or bool(self.fault and self.path.is_dir())

    @property
    def is_work(self) -> bool:
        return self.is_source or self.may_hide_a_source


def is_archive(name: str) -> bool:
    return name.lower().endswith(ARCHIVE_SUFFIXES)


def without_suffix(name: str) -> str:
    """Gives `sum` for `sum.py` and for `sum.py.txt`, but keeps the whole of `A. Bond`."""
    if language_of(Path(name)):
        return as_meant(Path(name)).stem
    return re.sub(r"\.(?:[a-z][a-z0-9]{1,3}|[A-Z]{2,4}|7z)$", "", name)


def is_our_page(path: Path) -> bool:
    try:
        return path.is_file() and REPORT_MARK in path.read_bytes()
    except OSError:
        return False


def files_in(place: Path, scratch: Path, zip_encoding: str | None = None) -> list[File]:
    """Lists the files in the order of their paths. Zips are unpacked into `scratch`."""

    def walk(path: Path, name: PurePath, may_unpack: bool) -> Iterator[File]:
        fault = f"it cannot be unpacked: {lost[path]}" if path in lost else why_unreadable(path, name)
        is_open = not (fault or path.is_symlink())
        if is_open and path.is_dir() and (entries := entries_of(path)):
            for entry in entries:
                yield from walk(entry, name / entry.name, may_unpack)
        elif is_open and may_unpack and path.is_file() and path.suffix.lower() == ".zip":
            try:
                unpack(path, folder := Path(tempfile.mkdtemp(dir=scratch)), zip_encoding)
            except KitError as error:
                warn(str(error).replace(str(path), str(place / name)))
                yield File(path, place, name)
            else:
                yield from walk(folder, name, may_unpack=False)  # A zip can hold itself without end.
        else:
            yield File(path, place, name, fault)

    root = place if place.is_dir() else Path(tempfile.mkdtemp(dir=scratch))
    lost = {} if root == place else salvage(place, root, zip_encoding)
    return [file for entry in entries_of(root) for file in walk(entry, PurePath(entry.name), may_unpack=True)]


def entries_of(folder: Path) -> list[Path]:
    """Lists a folder, without hidden files, the folders of tools, and an earlier report."""

    def is_passed_over(path: Path) -> bool:
        is_a_tool_s = re.fullmatch(TOOL_FOLDER, path.name) and path.is_dir()
        return bool(is_hidden(path.name) or is_a_tool_s or is_an_earlier_report(path))

    entries = (path for path in folder.iterdir() if not is_passed_over(path))
    return sorted(entries, key=lambda path: (alphabetical(path.name), path))


def is_an_earlier_report(folder: Path) -> bool:
    """Tells whether a folder has an index of ours. One that also has a source is a pupil's."""
    return is_our_page(folder / "index.html") and not any(map(language_of, folder.iterdir()))


def why_unreadable(path: Path, name: PurePath) -> str:
    try:
        if path.is_dir() and not path.is_symlink():
            for entry in path.iterdir():
                entry.lstat()
        elif path.is_file() and not path.is_symlink():
            path.open("rb").close()
    except OSError as error:
        return f"it cannot be read: {error.strerror}"
    return "it lies too deep" if len(name.parts) > MOST_DEPTH else ""
