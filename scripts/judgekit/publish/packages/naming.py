"""A package's short name, which may have only the small letters a to z, and digits."""

import re
import unicodedata

from ...build.ingredients import digest
from ...problem.model import Problem

MARK_LENGTH = 8


def letters_of(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def short_name_of(problem: Problem) -> str:
    """Returns a package's name. If its letters could be another folder's too, a checksum follows them."""
    if chosen := problem.authored().short_name:
        return chosen
    name, letters = problem.name, letters_of(problem.name)
    neighbours = problem.folder.parent.glob("*/problem.toml") if problem.folder else ()
    is_shared = any(
        path.parent.name != name and letters_of(path.parent.name) == letters
        for path in neighbours
        if path.parent != problem.folder
    )
    if name == letters or (letters and name.isascii() and not is_shared):
        return letters
    return (letters or "problem") + digest(unicodedata.normalize("NFC", name))[:MARK_LENGTH]
