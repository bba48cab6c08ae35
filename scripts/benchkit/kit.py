"""The judge kit as users have it: installed, and run by the system's Python."""

import atexit
import functools
import shlex
import shutil
import tempfile
import time
from pathlib import Path

from judgekit.console import show_progress
from judgekit.installation import SOURCES

from .measure import Command, output_of

# A version manager's shim for python3 would add its own start-up to every figure.
SYSTEM = ["env", "-u", "PYTHONUNBUFFERED", "PATH=/usr/bin:/bin"]


@functools.cache
def room() -> Path:
    folder = tempfile.mkdtemp(prefix="bench-")
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


@functools.cache
def installed() -> Path:
    show_progress("installing the kit")
    build, prefix = (shlex.quote(str(path)) for path in (SOURCES / "build" / "programs", room() / "prefix"))
    script = shlex.quote(str(SOURCES / "scripts" / "build"))
    output_of(f"{script} && cmake --build {build} && cmake --install {build} --prefix {prefix}")
    return room() / "prefix/bin/solverkit-judge"


def judge(cache: Path | None = None) -> list[str]:
    """By default with the benchmark's own cache."""
    return [*SYSTEM, f"SOLVERKIT_CACHE={cache or room() / 'cache'}", str(installed())]


def bash(line: str, folder: Path) -> Command:
    return Command([*SYSTEM, "bash", "-ec", f"cd {shlex.quote(str(folder))}; {line}"])


def timed(line: str, folder: Path) -> tuple[str, float]:
    start = time.monotonic()
    return output_of(bash(line, folder).for_shell()).decode(), time.monotonic() - start


def folder_of(files: dict[str, str]) -> Path:
    folder = Path(tempfile.mkdtemp(dir=room()))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder
