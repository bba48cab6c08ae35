"""Confines a compiler or a solution with bubblewrap. warden/sandbox.hpp takes the steps around it."""

import os
import re
import shutil
import signal
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import KitError
from ..installation import own_paths
from .environment import LOCALE

SYSTEM = [Path("/", name) for name in ("usr", "etc", "bin", "sbin", "lib", "lib32", "lib64")]
PATH = "/usr/local/bin:/usr/bin:/bin"
PROGRAM_FOLDER = Path("/program")
WARDEN = "/warden"
NOBODY = 65534
IS_ROOT = os.geteuid() == 0
# Before it, Linux counts a sandbox's processes together with all the user's others.
LEAST_LINUX = (5, 14)
# The warden stops a run at its limit, and says so. This much more keeps a full disk from coming first.
SPARE_BYTES = 64 << 20
MOST_TASKS = 256  # A sandbox may have so many processes and threads.
SIGNAL_BASE = 128  # bubblewrap reports a signal as a shell does.
HOW_TO_ALLOW = """\
It needs bubblewrap 0.7, and user namespaces, which this system may be refusing. To allow them:
  on Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0,
    or give bwrap alone an AppArmor profile, as docs/marking.md shows;
  in Docker: run the container with --security-opt seccomp=unconfined
    --security-opt apparmor=unconfined --security-opt systempaths=unconfined."""
HOW_TO_GO_WITHOUT = "With --no-sandbox, grade runs the solutions with all your rights."


class SandboxError(KitError):
    """The sandbox has failed before it could run its command."""


def is_system(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in SYSTEM)


def hand_over(folder: Path) -> None:
    """Makes a program's folder the sandbox's own. Root's sandbox runs as another user."""
    for path in (folder, *folder.rglob("*")) if IS_ROOT else ():
        os.chown(path, NOBODY, NOBODY, follow_symlinks=False)


def in_memory(folder: str, size: int) -> list[str]:
    return ["--perms", "1777", "--size", str(size + SPARE_BYTES), "--tmpfs", folder]


class Sandbox(NamedTuple):
    """A view of the system's folders, read-only and without the secrets that lie in them, and of no more."""

    first_words: Sequence[str]  # Every command line of bubblewrap begins with these.
    hidden: Sequence[Path]
    shown: Sequence[Path] = ()  # A compiler may read these too.
    written: Path | None = None  # A compiler may write in this folder.

    def which(self, name: str) -> str | None:
        found = shutil.which(name, path=PATH)
        return found if found and is_system(Path(found).resolve()) else None

    def visible_folders(self) -> tuple[str, ...]:
        """Returns the folders below which a path means the same inside as outside, each with its slash."""
        return tuple(f"{folder}/" for folder in (*SYSTEM, *self.shown))

    def for_compiling(self, output: Path, shown: Sequence[Path]) -> "Sandbox":
        """Returns a sandbox in which the program's folder can be written, and more paths can be read."""
        hand_over(output)
        return self._replace(written=output, shown=shown)

    def words_before_a_command(
        self, program_folder: Path | None, variables: Mapping[str, str], file_bytes: int, memory_bytes: int
    ) -> list[str]:
        words = [*self.first_words, *in_memory("/tmp", file_bytes), "--chdir", "/tmp"]
        words += in_memory("/dev/shm", memory_bytes)
        for name, value in ({"PATH": PATH, "HOME": "/tmp"} | LOCALE | dict(variables)).items():
            words += ["--setenv", name, value]
        if folder := self.written or program_folder:
            words += ["--bind" if self.written else "--ro-bind", str(folder), str(PROGRAM_FOLDER)]
        for path in self.shown:
            words += ["--perms", "0755", "--dir", str(path.parent), "--ro-bind", str(path), str(path)]
        for place in (*filter(Path.is_dir, self.hidden), "/dev", "/"):
            words += ["--remount-ro", str(place)]
        return [*words, "--", WARDEN, "enter", str(MOST_TASKS)]


def sandbox_without(secrets: Iterable[Path], warden: Path) -> Sandbox:
    if not (bubblewrap := shutil.which("bwrap")):
        raise KitError(f"the sandbox needs bubblewrap: `apt install bubblewrap`\n{HOW_TO_GO_WITHOUT}")
    if tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) < LEAST_LINUX:
        raise KitError(f"the sandbox needs Linux 5.14 or later\n{HOW_TO_GO_WITHOUT}")
    resolved = {path.resolve() for path in (*secrets, *own_paths(), Path.home())}
    in_sight = {path for path in resolved if is_system(path) and path.exists()}
    hidden = sorted(path for path in in_sight if in_sight.isdisjoint(path.parents))
    return Sandbox(words_for_the_system(bubblewrap, str(warden), hidden), hidden)


def words_for_the_system(bubblewrap: str, warden: str, hidden: Sequence[Path]) -> list[str]:
    words = [warden, "add-nobody", bubblewrap] if IS_ROOT else [bubblewrap, "--unshare-user"]
    words += [f"--unshare-{kind}" for kind in ("ipc", "pid", "net", "uts", "cgroup-try")]
    words += ["--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    # They go with root itself, before the command starts.
    words += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"] if IS_ROOT else []
    for path in SYSTEM:
        if path.is_symlink():
            words += ["--symlink", str(path.readlink()), str(path)]
        elif path.exists():
            words += ["--ro-bind", str(path), str(path)]
    for path in hidden:
        words += ["--tmpfs", str(path)] if path.is_dir() else ["--ro-bind", "/dev/null", str(path)]
    return [*words, "--ro-bind", warden, WARDEN, "--proc", "/proc", "--dev", "/dev"]


def not_working(reason: str) -> KitError:
    return KitError(f"bubblewrap does not work here: {reason}\n{HOW_TO_ALLOW}\n{HOW_TO_GO_WITHOUT}")


def status_inside(status: int) -> int:
    """Turns bubblewrap's exit status into that of its command, which is negative for a signal."""
    return SIGNAL_BASE - status if SIGNAL_BASE < status < SIGNAL_BASE + signal.NSIG else status
