"""Keeps what is slow to make, for as long as making it again would give the same.

An entry is a record under a key, and may have a folder that never changes once it is made. The caller's key
covers what the kit itself puts in, and a trace tells what else the runs have read: see ingredients.py. Two
commands that make the same entry at once each make and use a folder of their own.
"""

import contextlib
import functools
import json
import os
import re
import threading
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import KitError
from ..files import SCRATCH_PREFIX, remove, try_to_write_in, write_file
from ..installation import cache_folder
from ..run.trace import Trace
from . import ingredients
from .ingredients import Stamps, digest
from .storage import OUR_NAME, Storage

ROOM_TO_WORK = 16 << 20  # A cache with fewer bytes free than this counts as full.
SolutionResults = dict[str, Any]

# This fills an empty folder. It returns the ingredients, or None if they are not known.
Fill = Callable[[Path], Stamps | None]


class Entry(NamedTuple):
    folder: Path
    ingredients: Stamps | None  # With None it serves this command, and is not kept for another.


locks: dict[str, threading.Lock] = {}  # Of two threads that want one entry, the second waits for it.
opened: list[Storage] = []
opening = threading.Lock()


def stamp_of(path: Path) -> str:
    """Returns a part of a key that changes when the file does."""
    return f"{path} {ingredients.stamp(str(path.absolute()))}"


def storage() -> Storage:
    """Returns this command's use of the cache, which begins at the first call."""
    with opening:
        if not opened:
            opened.append(Storage(cache_folder()))
        return opened[0]


def close() -> None:
    """Ends this command's use of the cache, which is then cut to its cap."""
    if opened:
        opened.pop().close()


def root() -> Path:
    return storage().root


def recall(kind: str, key: str) -> SolutionResults | None:
    """Returns the record under a key. One that is damaged, in any byte, is as good as none."""
    path = root() / kind / f"{key}.json"
    try:
        checksum, record = json.loads(path.read_bytes())
    except (OSError, ValueError, TypeError):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return record if isinstance(record, dict) and checksum == digest(key, json.dumps(record)) else None


def remember(kind: str, key: str, record: SolutionResults) -> bool:
    """Stores the record, and tells whether that has worked."""
    text, path = json.dumps(record), root() / kind / f"{key}.json"
    try:
        path.parent.mkdir(exist_ok=True)
        storage().count(write_file(path, f'["{digest(key, text)}", {text}]'.encode()))
    except (KitError, OSError) as error:
        storage().warn_once(str(error))
        return False
    return True


def forget(kind: str, key: str) -> None:
    with contextlib.suppress(OSError):
        (root() / kind / f"{key}.json").unlink()


@functools.cache
def current_stamps(name: str) -> Stamps | None:
    """Returns a list of ingredients if none has changed. Many entries share one, which is checked once."""
    stamps = recall("ingredients", name)
    return stamps if stamps is not None and ingredients.are_current(stamps) else None


def current_record(kind: str, key: str) -> SolutionResults | None:
    record = recall(kind, key)
    return record if record and current_stamps(record["ingredients"]) is not None else None


def keep(kind: str, key: str, record: SolutionResults, stamps: Stamps) -> bool:
    """Stores a record with its ingredients, and tells whether that has worked."""
    name = digest(json.dumps(stamps, sort_keys=True))
    has_ingredients = recall("ingredients", name) is not None or remember("ingredients", name, stamps)
    return has_ingredients and remember(kind, key, record | {"ingredients": name})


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
    storage().use(folder := root() / kind / record["folder"])
    is_whole = folder.is_dir() and ingredients.are_current(record["files"])
    return Entry(folder, current_stamps(record["ingredients"])) if is_whole else None


def kept(kind: str, key: str, fill: Fill, is_fresh: bool = False) -> Entry:
    """Returns the entry that is there, or else makes it. A fresh one is always made."""
    with locks.setdefault(key, threading.Lock()):
        if not is_fresh and (earlier := found(kind, key)):
            return earlier
        folder = root() / kind / f"{key}-{os.urandom(4).hex()}"
        storage().use(folder)
        try:
            folder.mkdir(parents=True)
            stamps = fill(folder)
        except BaseException as error:
            is_the_cache_s_fault = isinstance(error, KitError | OSError) and not has_room(folder)
            remove(folder)
            if not is_the_cache_s_fault:
                raise
            storage().warn_once(f"{folder.parent} is full, or cannot be written")
            fill(spare := storage().spare_folder())
            return Entry(spare, None)
        storage().count(folder)
        old = recall(kind, key)
        if stamps is None or not keep(kind, key, {"folder": folder.name, "files": stamps_in(folder)}, stamps):
            storage().discard(folder)
        elif old:
            storage().discard(folder.with_name(old["folder"]))
        return Entry(folder, stamps)


def has_room(folder: Path) -> bool:
    try:
        try_to_write_in(folder, ROOM_TO_WORK)
    except OSError:
        return False
    return True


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
