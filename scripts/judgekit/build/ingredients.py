"""What a thing was made from: every path that its runs looked at, each with a stamp of its state.

The paths are observed, and not guessed. So they take in the compiler and its libraries, each header and
module, and also each place where one was looked for and was not there.
"""

import hashlib
import os
import stat
import time
from collections.abc import Callable

from ..run.observation import WORKING_FOLDER, Observation

DIGEST_LENGTH = 20
LISTING = "*"  # Before a folder's path, it stands for the names in that folder.
NO_FILES = ("/proc/", "/sys/", "/dev/")
CLOCK_OF_FILES = 5  # CLOCK_REALTIME_COARSE
Stamps = dict[str, str]


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(hashlib.sha256(content).digest())
    return hashed.hexdigest()[:DIGEST_LENGTH]


def now() -> int:
    """No file that is changed from here on gets an earlier time."""
    return time.clock_gettime_ns(CLOCK_OF_FILES)


def stamp(name: str) -> str:
    """Changes when the file does, and needs no reading. Empty if there is none."""
    try:
        if name.startswith(LISTING):
            return digest(*sorted(os.listdir(name[1:])))  # noqa: PTH208 (there are thousands of names)
        status = os.stat(name)  # noqa: PTH116
    except OSError:
        return ""
    if stat.S_ISREG(status.st_mode):
        return f"{status.st_ino} {status.st_size} {status.st_ctime_ns}"
    return os.path.realpath(name) if name == WORKING_FOLDER else str(status.st_ino)


def are_current(stamps: Stamps) -> bool:
    return all(stamp(name) == earlier for name, earlier in stamps.items())


def stamps_of(seen: Observation, started: int, is_known: Callable[[str], bool]) -> Stamps | None:
    """None if nobody knows which version of a file was read, since it has changed after the start."""
    stamps = dict(seen.inherited)
    for path in seen.present | seen.absent | seen.listed:
        if path.startswith(NO_FILES) or is_known(path):
            continue
        stamps[path] = stamp(path)
        if path in seen.listed:
            stamps[LISTING + path] = stamp(LISTING + path)
        if has_changed(path, seen, started):
            return None
    return stamps if seen.is_complete else None


def has_changed(path: str, seen: Observation, started: int) -> bool:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return path in seen.present and path not in seen.absent
    # A folder's own time follows the names in it, which matter only to whoever has listed them.
    is_dated = stat.S_ISREG(status.st_mode) or path in seen.listed or path in seen.absent
    return is_dated and status.st_ctime_ns >= started
