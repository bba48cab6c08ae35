"""Confines a compiler or a solution with bubblewrap."""

import shutil
import signal
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..errors import KitError
from ..installation import own_paths
from .channel import LOCALE
from .job import Job, Program
from .runner import Runner

SYSTEM = [Path("/", name) for name in ("usr", "etc", "bin", "sbin", "lib", "lib32", "lib64")]
PATH = "/usr/local/bin:/usr/bin:/bin"
PROGRAM_FOLDER = Path("/program")
SIGNAL_BASE = 128  # bubblewrap reports a signal as a shell does.
HOW_TO_ALLOW = """\
It needs user namespaces, which this system may be refusing. To allow them:
  on Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0,
    or give bwrap alone an AppArmor profile, as docs/marking.md shows;
  in Docker: run the container with --security-opt seccomp=unconfined
    --security-opt apparmor=unconfined --security-opt systempaths=unconfined."""
HOW_TO_GO_WITHOUT = "With --no-sandbox, grade runs the solutions with all your rights."


def is_system(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in SYSTEM)


class Sandbox:
    """It shows the system's folders, read-only and without the secrets that lie in them, and nothing else."""

    def __init__(self, runner: Runner, secrets: Iterable[Path]) -> None:
        if not shutil.which("bwrap"):
            raise KitError(f"the sandbox needs bubblewrap: `apt install bubblewrap`\n{HOW_TO_GO_WITHOUT}")
        self.words = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
        for path in SYSTEM:
            if path.is_symlink():
                self.words += ["--symlink", str(path.readlink()), str(path)]
            elif path.exists():
                self.words += ["--ro-bind", str(path), str(path)]
        self.words += ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/dev/shm", "--remount-ro", "/dev"]
        self.hide({path.resolve() for path in (*secrets, *own_paths(), Path.home())})
        self.require_working(runner)

    def require_working(self, runner: Runner) -> None:
        trial = runner.run(Job(Program(["true"], sandbox=self)))
        if trial.status != 0:
            reason = trial.stderr.strip()
            raise KitError(f"bubblewrap does not work here: {reason}\n{HOW_TO_ALLOW}\n{HOW_TO_GO_WITHOUT}")

    def hide(self, paths: set[Path]) -> None:
        hidden = {path for path in paths if is_system(path) and path.exists()}
        for path in sorted(path for path in hidden if hidden.isdisjoint(path.parents)):
            if path.is_dir():
                self.words += ["--tmpfs", str(path), "--remount-ro", str(path)]
            else:
                self.words += ["--ro-bind", "/dev/null", str(path)]

    def which(self, name: str) -> str | None:
        found = shutil.which(name, path=PATH)
        return found if found and is_system(Path(found).resolve()) else None

    def wrap(self, command: Sequence[str], program: Program, work: Path | None) -> list[str]:
        """`work` is the one folder that it may write in."""
        words = [*self.words]
        for name, value in ({"PATH": PATH, "HOME": "/tmp"} | LOCALE | dict(program.variables)).items():
            words += ["--setenv", name, value]
        words += ["--ro-bind", str(program.folder), str(PROGRAM_FOLDER)] if program.folder else []
        words += ["--bind", str(work), "/tmp", "--chdir", "/tmp"] if work else []
        return [*words, "--remount-ro", "/", "--", *command]

    def for_compiling(self, output: Path, shown: Sequence[Path]) -> "Sandbox":
        """The same, where the program's folder can be written, and some more folders can be read."""
        wider = object.__new__(Sandbox)
        wider.words = [*self.words, "--bind", str(output), str(PROGRAM_FOLDER)]
        for folder in shown:
            wider.words += ["--ro-bind", str(folder), str(self.shown_as(folder))]
        return wider

    @staticmethod
    def shown_as(folder: Path) -> Path:
        return Path("/shown", folder.name)

    @staticmethod
    def status_inside(status: int) -> int:
        return SIGNAL_BASE - status if SIGNAL_BASE < status < SIGNAL_BASE + signal.NSIG else status
