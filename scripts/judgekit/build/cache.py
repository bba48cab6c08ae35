"""Keeps what is slow to make, for as long as making it again would give the same.

An entry is a record under a key, and may have a folder that never changes once it is made. The caller's key
covers what the kit itself puts in, and a trace tells what else the runs have read: see ingredients.py. Two
commands that make the same entry at once each make and use a folder of their own.
"""

import atexit
import contextlib
import functools
import json
import os
import re
import threading
import time
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from ..console import warn
from ..files import SCRATCH_PREFIX, remove, scratch_folder, write_file
from ..installation import cache_folder
from ..run.trace import Trace
from . import ingredients
from .ingredients import DIGEST_LENGTH, Stamps, digest

KINDS = (
    "programs",
    "headers",
    "sources",
    "generated",
    "packages",
    "results",
    "ingredients",
    "failed",
    "warden",
)
OUR_NAME = rf"[0-9a-f]{{{DIGEST_LENGTH}}}(\.json|-\w{{8}})?"
DAY_SECONDS = 24 * 60 * 60
KEPT_DAYS = 30
Record = dict[str, Any]

# This fills an empty folder. It returns the ingredients, or None if they are not known.
Fill = Callable[[Path], Stamps | None]


class Entry(NamedTuple):
    folder: Path
    ingredients: Stamps | None  # With None it serves this command, and is not kept for another.


locks: dict[str, threading.Lock] = {}


def stamp_of(path: Path) -> str:
    """Returns a part of a key that changes when the file does."""
    return f"{path} {ingredients.stamp(str(path.absolute()))}"


@functools.cache
def root() -> Path:
    folder = cache_folder()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if folder.is_dir() and os.access(folder, os.W_OK):
        return folder.resolve()
    warn(f"the cache {folder} cannot be written, so nothing is kept: SOLVERKIT_CACHE may name another")
    until_exit = contextlib.ExitStack()
    atexit.register(until_exit.close)
    return until_exit.enter_context(scratch_folder())


def note_use(path: Path) -> None:
    with contextlib.suppress(OSError):
        os.utime(path)


def recall(kind: str, key: str) -> Record | None:
    """A record that is damaged, in any byte, is as good as none."""
    path = root() / kind / f"{key}.json"
    try:
        checksum, record = json.loads(path.read_bytes())
    except (OSError, ValueError, TypeError):
        return None
    note_use(path)
    return record if isinstance(record, dict) and checksum == digest(key, json.dumps(record)) else None


def remember(kind: str, key: str, record: Record) -> None:
    (root() / kind).mkdir(exist_ok=True)
    text = json.dumps(record)
    write_file(root() / kind / f"{key}.json", f'["{digest(key, text)}", {text}]'.encode())


def forget(kind: str, key: str) -> None:
    (root() / kind / f"{key}.json").unlink(missing_ok=True)


@functools.lru_cache(64)
def current_stamps(name: str) -> Stamps | None:
    """Many entries share one list of ingredients, which is stored and checked once."""
    stamps = recall("ingredients", name)
    return stamps if stamps is not None and ingredients.are_current(stamps) else None


def current_record(kind: str, key: str) -> Record | None:
    record = recall(kind, key)
    return record if record and current_stamps(record["ingredients"]) is not None else None


def keep(kind: str, key: str, record: Record, stamps: Stamps) -> None:
    name = digest(json.dumps(stamps, sort_keys=True))
    if recall("ingredients", name) is None:
        remember("ingredients", name, stamps)
    remember(kind, key, record | {"ingredients": name})


def holds(path: str) -> bool:
    """Tells whether the kit has made that file. Then a key covers what is in it."""
    return SCRATCH_PREFIX in path or bool(re.match(rf"{re.escape(str(root()))}/\w+/{OUR_NAME}(/|$)", path))


def ingredients_in(trace: Trace, given: Collection[str] = ()) -> Stamps | None:
    """Returns the stamps of all that the runs have read, apart from the paths that were given to them."""
    return ingredients.stamps_of(trace, lambda path: path in given or holds(path))


def stamps_in(folder: Path) -> Stamps:
    paths = (os.path.join(inside, name) for inside, _, names in os.walk(folder) for name in names)  # noqa: PTH118
    return {path: ingredients.stamp(path) for path in paths}


def found(kind: str, key: str) -> Entry | None:
    """Returns the entry, if none of its files has been touched and none of its ingredients has changed."""
    if not (record := current_record(kind, key)):
        return None
    note_use(folder := root() / kind / record["folder"])
    is_whole = folder.is_dir() and ingredients.are_current(record["files"])
    return Entry(folder, current_stamps(record["ingredients"])) if is_whole else None


def kept(kind: str, key: str, fill: Fill, is_fresh: bool = False) -> Entry:
    """Returns the entry that is there, or else makes it. A fresh one is always made."""
    with locks.setdefault(key, threading.Lock()):
        if not is_fresh and (earlier := found(kind, key)):
            return earlier
        folder = root() / kind / f"{key}-{os.urandom(4).hex()}"
        folder.mkdir(parents=True)
        try:
            stamps = fill(folder)
        except BaseException:
            remove(folder)
            raise
        if stamps is not None:
            keep(kind, key, {"folder": folder.name, "files": stamps_in(folder)}, stamps)
        return Entry(folder, stamps)


def kept_folder(kind: str, key: str, write: Callable[[Path], object], is_fresh: bool = False) -> Path:
    """Returns a folder that is made from nothing but what its key covers."""

    def fill(folder: Path) -> Stamps:
        write(folder)
        return {}

    return kept(kind, key, fill, is_fresh).folder


def kept_file(name: str, content: bytes) -> Path:
    return (
        kept_folder("sources", digest(name, content), lambda folder: (folder / name).write_bytes(content))
        / name
    )


def remove_the_unused() -> None:
    """Looks once a day. The folder may be the user's own, so only names that we give are touched."""
    folder, now = cache_folder(), time.time()
    last_look = folder / "programs" / "last-look"
    with contextlib.suppress(OSError):
        if not folder.is_dir() or (last_look.exists() and now - last_look.stat().st_mtime < DAY_SECONDS):
            return
        last_look.parent.mkdir(exist_ok=True)
        last_look.touch()
        for entry in (entry for kind in KINDS for entry in (folder / kind).glob("*")):
            if re.fullmatch(OUR_NAME, entry.name) and now - entry.lstat().st_mtime > KEPT_DAYS * DAY_SECONDS:
                remove(entry)
