"""Confines a compiler or a solution with bubblewrap."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from .cases import Case
from .problem import Problem
from .runner import Command, Runner
from .workspace import KitError, own_paths

SYSTEM = [Path("/", name) for name in ("usr", "etc", "bin", "sbin", "lib", "lib32", "lib64")]
PATH = "/usr/local/bin:/usr/bin:/bin"
PROGRAM_FOLDER = Path("/program")


def is_system(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in SYSTEM)


def secrets_of(problem: Problem, cases: list[Case]) -> set[Path]:
    files = {path for case in cases for path in (case.input, case.answer) if path}
    return files | ({problem.folder, problem.tests} if problem.folder else set())


class Sandbox:
    """It shows the system's folders, read-only and without the secrets that lie in them, and nothing else."""

    def __init__(self, runner: Runner, secrets: Iterable[Path]) -> None:
        self.words = [
            "bwrap",
            "--unshare-all",
            "--die-with-parent",
            "--new-session",
            "--cap-drop",
            "ALL",
            "--clearenv",
        ]
        for name, value in {"PATH": PATH, "HOME": "/tmp", "LANG": "C.UTF-8"}.items():
            self.words += ["--setenv", name, value]
        for path in SYSTEM:
            if path.is_symlink():
                self.words += ["--symlink", str(path.readlink()), str(path)]
            elif path.exists():
                self.words += ["--ro-bind", str(path), str(path)]
        self.words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
        self.hide({path.resolve() for path in (*secrets, *own_paths(), Path.home())})

        trial = runner.run([*self.words, "true"])
        if trial.status != 0:
            raise KitError(
                f"the sandbox needs bubblewrap, installed and working: {trial.stderr.strip()}\n"
                "With --no-sandbox, grade runs the solutions with all your rights."
            )

    def hide(self, paths: set[Path]) -> None:
        for path in sorted(paths):
            if (
                not is_system(path)
                or not path.exists()
                or any(is_system(up) and up in paths for up in path.parents)
            ):
                continue
            if path.is_dir():
                self.words += ["--tmpfs", str(path), "--remount-ro", str(path)]
            else:
                self.words += ["--ro-bind", "/dev/null", str(path)]

    def which(self, name: str) -> bool:
        found = shutil.which(name, path=PATH)
        return bool(found and is_system(Path(found).resolve()))

    def wrap(self, command: Command, program: Path | None, work: Path, is_compiling: bool = False) -> Command:
        """`work` is the one folder that it may write in, beside `program` while that is being compiled."""
        shown = (
            ["--bind" if is_compiling else "--ro-bind", str(program), str(PROGRAM_FOLDER)] if program else []
        )
        return [
            *self.words,
            *shown,
            "--bind",
            str(work),
            "/tmp",
            "--chdir",
            "/tmp",
            "--remount-ro",
            "/",
            "--",
            *command,
        ]
