"""Saves a failing case, and never over another."""

import itertools
from pathlib import Path

from ..files import write_folder


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def saved(folder: Path, stem: str, text: bytes, answer: bytes | None) -> Path:
    """Returns the input's path: the first of `STEM.in`, `STEM-2.in`... that is free, or holds this case."""
    for number in itertools.count(1):
        name = stem if number == 1 else f"{stem}-{number}"
        files = {f"{name}.in": text, f"{name}.ans": answer}
        if [content_of(folder / each) for each in files] in ([None, None], [text, answer]):
            break
    write_folder(folder, {each: content for each, content in files.items() if content is not None})
    return folder / f"{name}.in"
