"""Confines a compiler or a solution with bubblewrap. warden/sandbox.hpp takes the steps around it."""

import copy
import os
import re
import shutil
import signal
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import KitError
from ..installation import own_paths
from .channel import LOCALE, SandboxError
from .job import MEGABYTE, MOST_TASKS, Job, Program
from .runner import Runner

SYSTEM = [Path("/", name) for name in ("usr", "etc", "bin", "sbin", "lib", "lib32", "lib64")]
PATH = "/usr/local/bin:/usr/bin:/bin"
PROGRAM_FOLDER = Path("/program")
WARDEN = "/warden"
NOBODY = 65534
IS_ROOT = os.geteuid() == 0
# Before it, Linux counts a sandbox's processes together with all the user's others.
LEAST_LINUX = (5, 14)
# The warden stops a run at its limit, and says so. This much more keeps a full disk from coming first.
SPARE_BYTES = 64 * MEGABYTE
SIGNAL_BASE = 128  # bubblewrap reports a signal as a shell does.
HOW_TO_ALLOW = """\
It needs bubblewrap 0.7, and user namespaces, which this system may be refusing. To allow them:
  on Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0,
    or give bwrap alone an AppArmor profile, as docs/marking.md shows;
  in Docker: run the container with --security-opt seccomp=unconfined
    --security-opt apparmor=unconfined --security-opt systempaths=unconfined."""
HOW_TO_GO_WITHOUT = "With --no-sandbox, grade runs the solutions with all your rights."


def is_system(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in SYSTEM)


def hand_over(folder: Path) -> None:
    """Makes a program's folder the sandbox's own. Root's sandbox runs as another user."""
    for path in (folder, *folder.rglob("*")) if IS_ROOT else ():
        os.chown(path, NOBODY, NOBODY, follow_symlinks=False)


def in_memory(folder: str, size: int) -> list[str]:
    return ["--perms", "1777", "--size", str(size + SPARE_BYTES), "--tmpfs", folder]


class Sandbox:
    """It shows the system's folders, read-only and without the secrets that lie in them, and nothing else."""

    def __init__(self, runner: Runner, secrets: Iterable[Path]) -> None:
        if not (bubblewrap := shutil.which("bwrap")):
            raise KitError(f"the sandbox needs bubblewrap: `apt install bubblewrap`\n{HOW_TO_GO_WITHOUT}")
        if tuple(map(int, re.findall(r"\d+", os.uname().release)[:2])) < LEAST_LINUX:
            raise KitError(f"the sandbox needs Linux 5.14 or later\n{HOW_TO_GO_WITHOUT}")
        resolved = {path.resolve() for path in (*secrets, *own_paths(), Path.home())}
        hidden = {path for path in resolved if is_system(path) and path.exists()}
        self.hidden = sorted(path for path in hidden if hidden.isdisjoint(path.parents))
        self.shown: Sequence[Path] = ()
        self.written: Path | None = None
        self.visible = tuple(f"{folder}/" for folder in SYSTEM)
        self.first_words = self.words_for_the_system(bubblewrap, str(runner.find_warden()))
        self.require_working(runner)

    def words_for_the_system(self, bubblewrap: str, warden: str) -> list[str]:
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
        for path in self.hidden:
            words += ["--tmpfs", str(path)] if path.is_dir() else ["--ro-bind", "/dev/null", str(path)]
        return [*words, "--ro-bind", warden, WARDEN, "--proc", "/proc", "--dev", "/dev"]

    def require_working(self, runner: Runner) -> None:
        try:
            trial = runner.run(Job(Program(["true"], sandbox=self)))
            reason = trial.status and (trial.stderr.strip() or trial.ending)
        except SandboxError as error:
            reason = str(error) or "it has run nothing"
        if reason:
            raise KitError(f"bubblewrap does not work here: {reason}\n{HOW_TO_ALLOW}\n{HOW_TO_GO_WITHOUT}")

    def which(self, name: str) -> str | None:
        found = shutil.which(name, path=PATH)
        return found if found and is_system(Path(found).resolve()) else None

    def shows(self, path: str) -> bool:
        """Whether the path means the same inside as outside."""
        return (path + "/").startswith(self.visible)

    def for_compiling(self, output: Path, shown: Sequence[Path]) -> "Sandbox":
        """The same, where the program's folder can be written, and some more paths can be read."""
        hand_over(output)
        wider = copy.copy(self)
        wider.written, wider.shown = output, shown
        wider.visible += tuple(f"{path}/" for path in shown)
        return wider

    def wrap(self, command: Sequence[str], job: Job, is_observed: bool) -> list[str]:
        program, limits = job.program, job.limits
        given_bytes = sum(path.lstat().st_size for path in job.folder.rglob("*")) if job.folder else 0
        words = [*self.first_words, *in_memory("/tmp", given_bytes + limits.file_bytes), "--chdir", "/tmp"]
        words += in_memory("/dev/shm", limits.memory_bytes + program.runtime_bytes)
        for name, value in ({"PATH": PATH, "HOME": "/tmp"} | LOCALE | dict(program.variables)).items():
            words += ["--setenv", name, value]
        if folder := self.written or program.folder:
            words += ["--bind" if self.written else "--ro-bind", str(folder), str(PROGRAM_FOLDER)]
        for path in self.shown:
            words += ["--perms", "0755", "--dir", str(path.parent), "--ro-bind", str(path), str(path)]
        for place in (*filter(Path.is_dir, self.hidden), "/dev", "/"):
            words += ["--remount-ro", str(place)]
        steps = [WARDEN, "enter", str(MOST_TASKS), *([WARDEN, "trace"] if is_observed else [])]
        return [*words, "--", *steps, *command]

    @staticmethod
    def status_inside(status: int) -> int:
        return SIGNAL_BASE - status if SIGNAL_BASE < status < SIGNAL_BASE + signal.NSIG else status
