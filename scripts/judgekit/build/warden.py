"""An installed kit ships its warden built. A checkout builds it once."""

import functools
import os
import signal
from pathlib import Path

from ..errors import KitError
from ..installation import built_warden
from . import cache
from .ingredients import digest

SOURCES = Path(__file__).resolve().parents[1] / "run" / "warden"


@functools.cache
def warden_program() -> Path:
    if program := built_warden():
        return program
    key = digest(*(path.read_bytes() for path in sorted(SOURCES.iterdir())))
    return cache.kept_folder("warden", key, build) / "warden"


def build(folder: Path) -> None:
    import subprocess  # It is slow to load.

    from ..console import show_progress
    from .compiler import chosen_compiler
    from .languages import languages

    show_progress("building the program that watches over runs, once")
    compiler, _ = chosen_compiler(languages()["cpp"])
    command = [*compiler, "-std=c++17", "-O1", str(SOURCES / "main.cpp"), "-o", str(folder / "warden")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as compiling:
        try:
            messages = compiling.communicate()[1]
        except BaseException:
            os.killpg(compiling.pid, signal.SIGKILL)
            raise
    if compiling.returncode != 0:
        raise KitError(f"cannot build the program that watches over runs\n{os.fsdecode(messages)}")
    (folder / "warden").chmod(0o755)  # A sandbox may run it as another user.
