"""Reads what a user types as --solution, --checker and the like."""

import os
import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from ..errors import UsageError
from .languages import language_of, suffixes

QUOTED_WORD = r"""(?:[^\s"'\\]|\\.|"(?:\\.|[^"\\])*"|'[^']*')+"""


class Typed(NamedTuple):
    path: Path | None  # Of a source or an executable.
    words: list[str]  # Its arguments, or with no path the whole command.


def is_file(word: str) -> bool:
    return os.path.isfile(word)  # noqa: PTH113 (a Path refuses a long command line)


def read_typed(text: str) -> Typed:
    if is_file(text) or (os.path.isdir(text) and not shutil.which(text)):  # noqa: PTH112
        return Typed(Path(text), [])
    # After a source, only what joins commands asks for a shell: its arguments may hold the rest.
    is_source = re.match(rf"[\w./-]+({'|'.join(map(re.escape, suffixes()))}) ", text)
    if re.search(r"[|&;<>$`]" if is_source else r"[|&;<>()$`*?~]|^\w+=", text):
        return Typed(None, ["/bin/sh", "-c", f'{text} "$@"', "sh"])
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise UsageError(f"cannot read the command '{text}': {error}") from None
    first = words[0] if words else ""
    if is_file(first) and "/" in first and os.access(first, os.X_OK):
        return Typed(Path(first), expanded(text)[1:])
    if is_file(first) and ("/" in first or language_of(Path(first))):
        return Typed(Path(first), words[1:])
    if not shutil.which(first):
        raise UsageError(
            f"found '{text}', expected a source file, an executable or a command: there is none such"
        )
    return Typed(None, words)


def expanded(text: str) -> list[str]:
    """Splits a command line into words, and expands `~` and wildcards as a shell does."""
    import glob  # It is seldom needed.

    words: list[str] = []
    for word in re.findall(QUOTED_WORD, text):
        is_quoted = re.search(r"""["'\\]""", word)
        bare = os.path.expanduser(word)  # noqa: PTH111
        words += shlex.split(word) if is_quoted else sorted(glob.glob(bare)) or [bare]  # noqa: PTH207
    return words


def source_named_in(text: str) -> Path | None:
    """Returns the file that was typed, or the first source among a command's words."""
    typed = read_typed(text)
    return typed.path or next(
        (Path(word) for word in typed.words if is_file(word) and language_of(Path(word))), None
    )
