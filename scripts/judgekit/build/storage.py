"""The cache's folder on the disk: which of its entries are in use, and how it is held to its size.

Each running command has a *lease*: a locked file that lists the folders which it uses. The *ledger* is a file
that holds the cache's size, or a little more. A command adds what it has stored as it ends. Only if that
passes the cap does it measure the cache, and remove what was used longest ago.
"""

import contextlib
import fcntl
import math
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from ..console import warn
from ..errors import KitError
from ..files import remove, scratch_folder
from ..run.job import MEGABYTE
from .ingredients import DIGEST_LENGTH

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
# The folder may be the user's own, so only an entry with such a name is ever removed.
OUR_NAME = rf"[0-9a-f]{{{DIGEST_LENGTH}}}(\.json|-\w{{8}})?"
DEFAULT_MEGABYTES = 2048
SHARE_LEFT = 0.9  # A cache that is too large is cut to this share of its cap, so that it is seldom measured.
BLOCK_BYTES = 512  # The unit of st_blocks.
LISTING_BYTES = 128  # A folder grows by less than this for each name in it.
DISCARDED = 0  # A folder that no record names any longer gets this time.


class Stored(NamedTuple):
    """A record or a folder in the cache. They sort in the order in which they are to go."""

    used_at: int
    size: int
    path: str


def cap_in_bytes() -> float:
    text = os.environ.get("SOLVERKIT_CACHE_MB") or str(DEFAULT_MEGABYTES)
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        raise KitError(f"SOLVERKIT_CACHE_MB: found '{text}', expected a number of megabytes")
    return float(text) * MEGABYTE


def size_of(path: str | Path) -> int:
    """Returns the room that a file or a folder takes on the disk."""
    try:
        size = os.lstat(path).st_blocks * BLOCK_BYTES
        if os.path.isdir(path) and not os.path.islink(path):  # noqa: PTH112, PTH114 (there may be a million)
            size += sum(size_of(entry.path) for entry in list(os.scandir(path)))
    except OSError:
        return 0
    return size


class Storage:
    """One command's use of the cache. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self.cap, self.has_warned = cap_in_bytes(), False
        self.used: set[Path] = set()
        self.added_sizes: list[int] = []
        self.until_the_end = contextlib.ExitStack()
        try:
            self.take_a_lease(folder)
        except OSError as error:
            self.warn_once(str(error))
            self.take_a_lease(self.spare_folder())

    def take_a_lease(self, folder: Path) -> None:
        self.root = folder.resolve()
        self.leases = self.root / "leases"
        self.leases.mkdir(parents=True, exist_ok=True)
        with self.ledger(fcntl.LOCK_SH):
            self.lease_path = self.leases / os.urandom(8).hex()
            self.lease = self.lease_path.open("xb", buffering=0)
            fcntl.flock(self.lease, fcntl.LOCK_EX)

    @contextlib.contextmanager
    def ledger(self, lock: int) -> Iterator[TextIO]:
        """Opens the ledger. Whoever removes entries locks it alone, and whoever leases one shares it."""
        with (self.leases / "ledger").open("a+", encoding="ascii", errors="replace") as file:
            fcntl.flock(file, lock)
            yield file

    def warn_once(self, reason: str) -> None:
        if not self.has_warned:
            self.has_warned = True
            warn(f"the cache cannot keep what is made now, and SOLVERKIT_CACHE may name another: {reason}")

    def spare_folder(self) -> Path:
        """Returns an empty folder outside the cache, which lasts until the command ends."""
        return self.until_the_end.enter_context(scratch_folder())

    def use(self, folder: Path) -> None:
        """Keeps every other command from removing the folder while this one runs."""
        if folder not in self.used:
            self.used.add(folder)
            with contextlib.suppress(OSError), self.ledger(fcntl.LOCK_SH):
                self.lease.write(f"{folder.name}\n".encode())
                os.utime(folder)

    def count(self, path: Path) -> None:
        self.added_sizes.append(size_of(path) + LISTING_BYTES)

    def discard(self, folder: Path) -> None:
        """Has the folder removed by the last command that uses it."""
        self.used.add(folder)
        with contextlib.suppress(OSError):
            os.utime(folder, (DISCARDED, DISCARDED))

    def close(self) -> None:
        with (
            self.until_the_end,
            self.lease,
            contextlib.suppress(OSError),
            self.ledger(fcntl.LOCK_EX) as ledger,
        ):
            self.lease_path.unlink()
            in_use, has_lost_a_command = self.read_leases()
            for folder in self.used:
                if folder.name not in in_use and folder.is_dir() and folder.stat().st_mtime == DISCARDED:
                    remove(folder)
            ledger.seek(0)
            is_known = (text := ledger.read()).isdigit() and not has_lost_a_command
            size = int(text) + sum(self.added_sizes) if is_known else math.inf
            size = self.trim(in_use) if size > self.cap else size
            if str(size) != text:
                ledger.truncate(0)
                ledger.write(str(size))

    def read_leases(self) -> tuple[set[str], bool]:
        """Returns the names that are in use, and whether a command was killed before it could settle up."""
        in_use: set[str] = set()
        has_lost_a_command = False
        for path in (path for path in self.leases.iterdir() if path.name != "ledger"):
            with path.open(encoding="ascii", errors="replace") as lease:
                try:
                    fcntl.flock(lease, fcntl.LOCK_SH | fcntl.LOCK_NB)
                except BlockingIOError:
                    in_use.update(lease.read().split())
                else:
                    path.unlink()
                    has_lost_a_command = True
        return in_use, has_lost_a_command

    def trim(self, in_use: set[str]) -> int:
        """Measures the cache, cuts it if it is over its cap, and returns its size."""
        folders = [folder for kind in KINDS if (folder := self.root / kind).is_dir()]
        entries = (entry for folder in folders for entry in os.scandir(folder))
        stored = [each for entry in entries if re.fullmatch(OUR_NAME, entry.name) for each in measured(entry)]
        size = sum(each.size for each in stored) + size_of(self.leases)
        size += sum(folder.stat().st_blocks * BLOCK_BYTES for folder in (self.root, *folders))
        goal = SHARE_LEFT * self.cap if size > self.cap else size
        for each in sorted(stored):
            if size > goal and (path := Path(each.path)).name not in in_use:
                remove(path)
                size -= each.size
        return size


def measured(entry: os.DirEntry[str]) -> Iterator[Stored]:
    """Gives nothing for an entry that another command has just removed."""
    with contextlib.suppress(OSError):
        yield Stored(entry.stat(follow_symlinks=False).st_mtime_ns, size_of(entry.path), entry.path)
