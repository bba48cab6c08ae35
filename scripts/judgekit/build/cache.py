"""Keeps what is slow to make. Any number of runs may share it.

An entry is a folder that never changes once it is made, and a record that points to it. Two runs that make
the same entry at once each make and use a folder of their own.
"""

import atexit
import contextlib
import functools
import hashlib
import json
import os
import re
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from ..console import warn
from ..files import remove, scratch_folder, write_file
from ..installation import cache_folder

KINDS = ("programs", "headers", "sources", "generated", "packages", "limits", "failed", "warden")
DIGEST_LENGTH = 20
DAY_SECONDS = 24 * 60 * 60
KEPT_DAYS = 30
# Takes an empty folder and fills it. Returns the files elsewhere that the content depends on.
Fill = Callable[[Path], Iterable[Path] | None]

locks: dict[str, threading.Lock] = {}


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(hashlib.sha256(content).digest())
    return hashed.hexdigest()[:DIGEST_LENGTH]


def stamp_of(path: Path) -> str:
    """Changes when the file does, and needs no reading."""
    status = path.stat()
    return f"{path} {status.st_size} {status.st_ctime_ns}"


@functools.cache
def root() -> Path:
    folder = cache_folder()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if folder.is_dir() and os.access(folder, os.W_OK):
        return folder
    warn(f"the cache {folder} cannot be written, so nothing is kept: SOLVERKIT_CACHE may name another")
    until_exit = contextlib.ExitStack()
    atexit.register(until_exit.close)
    return until_exit.enter_context(scratch_folder())


def note_use(path: Path) -> None:
    with contextlib.suppress(OSError):
        os.utime(path)


def recall(kind: str, key: str) -> dict[str, Any] | None:
    """A record that is damaged is as good as none."""
    path = root() / kind / f"{key}.json"
    try:
        record = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
    note_use(path)
    return record if isinstance(record, dict) else None


def remember(kind: str, key: str, record: dict[str, Any]) -> None:
    (root() / kind).mkdir(exist_ok=True)
    write_file(root() / kind / f"{key}.json", json.dumps(record).encode())


def sizes_in(folder: Path) -> dict[str, int]:
    paths = (Path(inside, name) for inside, _, names in os.walk(folder) for name in names)
    return {str(path.relative_to(folder)): path.lstat().st_size for path in paths}


def digests_of(files: Iterable[str]) -> dict[str, str]:
    return {name: digest(Path(name).read_bytes()) if Path(name).is_file() else "" for name in files}


def found(kind: str, key: str) -> Path | None:
    """The entry, if it is whole and nothing that it depends on has changed."""
    record = recall(kind, key) or {}
    folder, sizes, uses = root() / kind / str(record.get("folder")), record.get("sizes"), record.get("uses")
    if not isinstance(sizes, dict) or not isinstance(uses, dict):
        return None
    note_use(folder)
    is_whole = folder.is_dir() and sizes.items() <= sizes_in(folder).items()
    return folder if is_whole and uses == digests_of(uses) else None


def kept(kind: str, key: str, fill: Fill) -> Path:
    with locks.setdefault(key, threading.Lock()):
        if earlier := found(kind, key):
            return earlier
        folder = root() / kind / f"{key}-{os.urandom(4).hex()}"
        folder.mkdir(parents=True)
        started = folder.stat().st_ctime_ns
        try:
            uses = digests_of(map(str, fill(folder) or ()))
        except BaseException:
            remove(folder)
            raise
        # If a file was saved meanwhile, nobody knows which version was read.
        if all(content and Path(name).stat().st_ctime_ns <= started for name, content in uses.items()):
            remember(kind, key, {"folder": folder.name, "sizes": sizes_in(folder), "uses": uses})
        return folder


def kept_file(name: str, content: bytes) -> Path:
    def fill(folder: Path) -> None:
        (folder / name).write_bytes(content)

    return kept("sources", digest(name, content), fill) / name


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
            is_ours = re.fullmatch(rf"[0-9a-f]{{{DIGEST_LENGTH}}}(\.json|-\w{{8}})?", entry.name)
            if is_ours and now - entry.lstat().st_mtime > KEPT_DAYS * DAY_SECONDS:
                remove(entry)
