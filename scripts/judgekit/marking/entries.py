"""Lists a folder of hand-ins, and tells what kind of thing each entry is."""

import re
from pathlib import Path

from ..problem.cases import is_hidden
from ..text import natural_order
from .layouts import CANVAS, MOODLE, Entry

# What an IDE or a package manager has put in a project.
TOOL_FOLDER = r"cmake-build-.*|CMakeFiles|venv|site-packages|node_modules"
NO_PERSON = r"(?i)read ?me(?:\.\w+)?|thumbs\.db|desktop\.ini|.*\.(?:csv|tsv|json|xlsx?|ods)|index\.html"
REPORT_MARK = b'<meta name="generator" content="solverkit-judge">'


def order_of(name: str) -> list[tuple[str, int]]:
    return natural_order(name.casefold())


def entries_of(folder: Path) -> list[Path]:
    entries = (path for path in folder.iterdir() if not is_hidden(path.name))
    return sorted(entries, key=lambda path: (order_of(path.name), path))


def entry_of(path: Path, tray: str = "") -> Entry:
    return Entry(path.name, is_folder(path), tray)


def work_in(folder: Path) -> list[Path]:
    """The entries that could be a solution or hold one. A folder that cannot be read shows none."""
    try:
        paths = [path for path in entries_of(folder) if not re.fullmatch(TOOL_FOLDER, path.name)]
        return [path for path in paths if entry_of(path).may_hold_a_solution and not is_no_person(path)]
    except OSError:
        return []


def is_named_by_a_system(path: Path) -> bool:
    return bool(re.fullmatch(MOODLE, path.name) or re.fullmatch(CANVAS, path.name))


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file() and not path.is_symlink()


def is_our_page(path: Path) -> bool:
    try:
        return path.is_file() and REPORT_MARK in path.read_bytes()
    except OSError:
        return False


def is_no_person(path: Path) -> bool:
    """A note to the class, or an earlier sheet or report."""
    if is_named_by_a_system(path):
        return False
    return is_our_page(path / "index.html") if is_folder(path) else bool(re.fullmatch(NO_PERSON, path.name))
