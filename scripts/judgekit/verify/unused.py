"""Finds the sources in a problem's folder that have no job, and that no other source uses."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from ..build.graders import HEADER_SUFFIXES
from ..build.languages import key_of
from ..build.neighbours import MODULE_PATHS
from ..files import is_litter
from ..problem.readers import marker_in
from ..text import read_text

INCLUDE = r'(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)'


def sources_used_by_nothing(folder: Path, taken: Collection[Path]) -> list[Path]:
    """Returns the unused sources. `taken` holds the files that have a job, and the folders whose files do."""
    files = list(sources_and_headers(folder, taken))
    used_names = {Path(path).name for file in files for path in paths_named_in(file)} | {"__init__.py"}
    return [file for file in files if key_of(file) and file not in taken and file.name not in used_names]


def sources_and_headers(folder: Path, taken: Collection[Path]) -> Iterator[Path]:
    for inside, folders, names in os.walk(folder):
        # A folder with a marker is another problem, such as a package that was exported here.
        inner = [Path(inside, name) for name in sorted(folders) if not is_litter(name)]
        folders[:] = [path.name for path in inner if path not in taken and not marker_in(path)]
        paths = (Path(inside, name) for name in sorted(names) if not is_litter(name))
        yield from (
            path for path in paths if (key_of(path) or path.suffix in HEADER_SUFFIXES) and path.is_file()
        )


def paths_named_in(source: Path) -> list[str]:
    text = read_text(source)
    if module_paths := MODULE_PATHS.get(key_of(source)):
        return list(module_paths(text))
    return re.findall(INCLUDE, text)
