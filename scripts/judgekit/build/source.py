"""A program as it is given, before it is built."""

from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    """A file or a folder, or else what a user has typed."""

    path: Path | None = None
    typed: str = ""
    language: str = ""  # A key of the table of languages, where the suffix is not to decide.
    entry: str = ""  # The file or class to start from.
    flags: tuple[str, ...] = ()  # For its compiler.
    must_be_a_source: bool = False  # And is never run as an executable.
    stands_alone: bool = False  # The files beside it are other programs, which it must not import.
    is_compacted: bool = False  # Its bundle drops the comments, to fit a judge's limit.
