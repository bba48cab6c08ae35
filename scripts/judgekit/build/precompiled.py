"""Precompiles <bits/stdc++.h>, which is most of a usual compile.

The source is not changed. A folder with the precompiled header is put first on the include path, and GCC
itself takes it from there. Only a source whose first line of code is that include gets the folder, so no
pragma or macro can have come before the header.
"""

import contextlib
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..console import show_progress
from ..errors import KitError
from ..run.job import Program
from ..run.runner import Runner
from ..run.sandbox import PROGRAM_FOLDER, Sandbox
from ..run.trace import Trace
from ..text import plain, preview
from . import cache
from .compiler import compile_into
from .ingredients import Stamps, digest
from .languages import filled

HEADER = "bits/stdc++.h"
BLANK = rb"\s+|//[^\n\\]*\n|/\*(?s:.*?)\*/"
OPENING = rb"(?:%b)*+#[ \t]*include[ \t]*<bits/stdc\+\+\.h>" % BLANK
LEAST_CACHE_BYTES = 256 << 20  # The header takes about 120 MB, and a smaller cache would soon drop it.
SEVERAL_PEOPLE = 4
OUTPUT = "{folder}/program"  # This word of a compile names what it makes.
# GCC reads this where it does not take the precompiled header, as at a second include.
FORWARDING_HEADER = f"#pragma GCC system_header\n#include_next <{HEADER}>\n"


def opens_with_the_header(source: bytes) -> bool:
    return bool(re.match(OPENING, plain(source)))


def is_shared_by_several(files_by_person: Iterable[Iterable[Path]]) -> bool:
    """Tells whether so many people of a class include the header that precompiling it will pay."""

    def includes_it(path: Path) -> bool:
        with contextlib.suppress(OSError):
            return opens_with_the_header(preview(path).head)
        return False

    return sum(any(map(includes_it, files)) for files in files_by_person) >= SEVERAL_PEOPLE


class Precompiler(NamedTuple):
    """The compiler as one source calls it. A precompiled header serves only the same command."""

    runner: Runner
    sandbox: Sandbox | None
    template: Sequence[str]
    flags: Sequence[str]
    variables: dict[str, str]

    def header(self) -> cache.Entry | None:
        """Returns the entry whose folder goes on the include path, or None if there is to be none.

        The header takes seconds to make, so it is made for the second compile that could use it.
        """
        if OUTPUT not in self.template or cache.storage().cap < LEAST_CACHE_BYTES:
            return None
        key = digest(repr((self.template, self.flags, self.variables, bool(self.sandbox))))
        history = cache.recall("headers", digest(key, "history"))
        if history is None or history.get("has_failed"):
            cache.remember("headers", digest(key, "history"), history or {})
            return None
        try:
            if (entry := cache.kept("headers", key, self.fill)).ingredients is not None:
                return entry
        except (KitError, OSError):  # The compile goes on without it, and says what is wrong, if anything is.
            if self.runner.is_stopped:
                raise
        cache.remember("headers", digest(key, "history"), {"has_failed": True})
        return None

    def fill(self, folder: Path) -> Stamps | None:
        show_progress(f"precompiling {HEADER}, once, which makes later compiles faster")
        (folder / HEADER).parent.mkdir()
        (folder / HEADER).write_text(FORWARDING_HEADER)
        (folder / "opening.h").write_text(f"#include <{HEADER}>\n")
        inside = PROGRAM_FOLDER if self.sandbox else folder
        words = [f"{{folder}}/{HEADER}.gch" if word == OUTPUT else word for word in self.template]
        source = ["-c", "-x", "c++-header", str(inside / "opening.h")]
        command = filled(words, folder=inside, source=source, flags=list(self.flags))
        compiler = Program(command, self.variables, self.sandbox and self.sandbox.for_compiling(folder, ()))
        if messages := compile_into(folder, compiler, Path(HEADER), self.runner, trace := Trace()):
            raise KitError(messages)  # Each compile must show them, so each must read the header itself.
        return cache.ingredients_in(trace)
