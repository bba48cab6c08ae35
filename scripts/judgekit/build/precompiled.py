"""Compiles bits/stdc++.h once for each compiler and set of flags. It is two thirds of a usual compile."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ..console import show_progress
from ..errors import KitError
from ..run.runner import Runner
from ..run.sandbox import PROGRAM_FOLDER, Sandbox
from . import cache
from .compiler import compile_into, prerequisites
from .languages import filled

HEADER = "bits/stdc++.h"
# Anything above the include, such as a #define or a #pragma, could change what the header means.
OPENS_WITH_THE_HEADER = rb"(?s)(?:\s|//[^\n\\]*\n|/\*(?:[^*]|\*(?!/))*\*/)*+#\s*include\s*<bits/stdc\+\+\.h>"
# The words of a compile that name the program, and ask for it to be linked.
OUTPUT = "{folder}/program"


def can_serve(source: bytes) -> bool:
    return bool(re.match(OPENS_WITH_THE_HEADER, source))


def precompiled_header(
    template: Sequence[str], flags: list[str], compiler: str, runner: Runner, sandbox: Sandbox | None
) -> Path | None:
    """The folder that holds it. It is made for the second compile that could use it, and not for the first.

    No solution takes part in making it, and a compile in the sandbox can only read it.
    """
    real_compiler = Path(compiler).resolve()
    if "clang" in real_compiler.name or OUTPUT not in template:  # Only GCC looks for one by itself.
        return None
    paths = [os.environ.get(name, "") for name in ("CPATH", "CPLUS_INCLUDE_PATH")]
    key = cache.digest(*template, *flags, *paths, cache.stamp_of(real_compiler), str(bool(sandbox)))
    history = cache.recall("headers", cache.digest(key, "history"))
    if history is None or history.get("has_failed"):
        cache.remember("headers", cache.digest(key, "history"), history or {})
        return None

    def fill(folder: Path) -> list[Path]:
        show_progress(f"precompiling {HEADER}, once, which makes later compiles faster")
        (folder / HEADER).parent.mkdir()
        (folder / "all.h").write_text(f"#include <{HEADER}>\n")
        inside = PROGRAM_FOLDER if sandbox else folder
        words = [f"{{folder}}/{HEADER}.gch" if word == OUTPUT else word for word in template]
        command = filled(
            words, folder=inside, source=["-c", "-x", "c++-header", f"{inside}/all.h"], flags=flags
        )
        compile_into(folder, command, folder / HEADER, runner, sandbox and sandbox.for_compiling(folder, []))
        # GCC reads this where it turns the compiled one down, and for a second include.
        (folder / HEADER).write_text(f"#include_next <{HEADER}>\n")
        return (
            [] if sandbox else [path for path in prerequisites(folder / "rule") if folder not in path.parents]
        )

    try:
        return cache.kept("headers", key, fill)
    except (KitError, OSError):  # The compile goes on without it, and says what is wrong, if anything is.
        if not runner.is_stopped:
            cache.remember("headers", cache.digest(key, "history"), {"has_failed": True})
        return None
