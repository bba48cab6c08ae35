"""What a thing was made from: every path that its runs looked at, each with a stamp of its state.

The paths are traced, and not guessed. So they take in the compiler and its libraries, each header and
module, and also each place where one was looked for and was not there.
"""

import hashlib
import os
import stat
from collections.abc import Callable

from ..files import is_litter
from ..run.trace import WORKING_FOLDER, Trace

DIGEST_LENGTH = 20
LISTING = "*"  # Before a folder's path, this stands for the names in that folder.
FILE = "file "  # The stamp of a regular file begins so.
Stamps = dict[str, str]


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(hashlib.sha256(content).digest())
    return hashed.hexdigest()[:DIGEST_LENGTH]


def stamp(name: str) -> str:
    """Returns a text that changes when the file does, without reading it. A missing file's is empty."""
    try:
        if name.startswith(LISTING):
            names = os.listdir(name[1:])  # noqa: PTH208 (there are thousands of names)
            return digest("/".join(sorted(each for each in names if not is_litter(each))))
        status = os.stat(name)  # noqa: PTH116
    except OSError:
        return ""
    if stat.S_ISREG(status.st_mode):
        return f"{FILE}{status.st_ino} {status.st_size} {status.st_ctime_ns}"
    return os.path.realpath(name) if name == WORKING_FOLDER else str(status.st_ino)


def are_current(stamps: Stamps) -> bool:
    return all(stamp(name) == earlier for name, earlier in stamps.items())


def files_among(stamps: Stamps) -> str:
    """Returns a digest of the files that were read, without the places that were only searched."""
    return digest(*sorted(each for each in stamps.values() if each.startswith(FILE)))


def is_on_a_disk(path: str) -> bool:
    return path.startswith("/dev/shm/") or not path.startswith(("/proc/", "/sys/", "/dev/"))


def stamps_of(trace: Trace, is_covered: Callable[[str], bool]) -> Stamps | None:
    """Returns the stamps of the paths that a key does not cover, or None if what was read is not known."""
    stamps = {}
    for path in trace.present | trace.absent | trace.listed:
        if not is_on_a_disk(path) or is_covered(path):
            continue
        stamps[path] = stamp(path)
        if path in trace.listed:
            stamps[LISTING + path] = stamp(LISTING + path)
        if has_changed_meanwhile(path, trace):
            return None
    return stamps if trace.is_complete else None


def has_changed_meanwhile(path: str, trace: Trace) -> bool:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return path in trace.present and path not in trace.absent
    # A folder's own time follows the names in it, which matter only to whoever has listed them.
    is_dated = stat.S_ISREG(status.st_mode) or path in trace.listed or path in trace.absent
    return is_dated and status.st_ctime_ns >= trace.started
