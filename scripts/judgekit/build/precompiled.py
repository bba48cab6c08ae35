"""Compiles a C++ source's opening lines once. With bits/stdc++.h they are most of a usual compile."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..console import show_progress
from ..errors import KitError
from ..run.job import Program
from ..run.observation import CURRENT
from ..run.runner import Runner
from ..run.sandbox import PROGRAM_FOLDER, Sandbox
from ..text import plain
from . import cache
from .compiler import compile_into
from .ingredients import digest
from .languages import filled
from .opening import cut_of
from .sources import Sources

HEADER = "opening-lines.h"
OUTPUT = "{folder}/program"  # The word of a compile that names what it makes.
OWN_INCLUDE = rb'(?m)^([ \t]*#[ \t]*include[ \t]*)"([^"\n]+)"'
# These would mean something else in a copy that lies elsewhere, or could hide an include from us.
TIED_TO_ITS_PLACE = rb'__has_include|__BASE_FILE__|#[ \t]*include[ \t]*+[^"<]|\bR"'


class Precompiler(NamedTuple):
    runner: Runner
    sandbox: Sandbox | None
    shown: Sequence[Path]
    compiler: Path
    template: Sequence[str]
    flags: Sequence[str]
    variables: dict[str, str]

    def shortened(self, sources: Sources, folder: Path, inside: Path) -> tuple[list[str], list[Path]]:
        """The names to compile, and the folders of the headers that stand for their opening lines."""
        names, headers = [], []
        for place, name in enumerate(sources.compiled):
            cut = cut_of(plain((folder / name).read_bytes()))
            rest = cut and (cut.rest if name in sources.copies else moved(cut.rest, Path(name).parent))
            header = self.header(cut.opening) if cut and rest and self.serves(cut.opening, sources) else None
            if header and rest:
                its_name = json.dumps(str(inside / name), ensure_ascii=False)
                start = os.fsencode(f'#include "{header / HEADER}"\n#line 1 {its_name}\n')
                name = f".rest-{place}.cpp"
                (folder / name).write_bytes(start + rest)
                headers.append(header)
            names.append(name)
        return names, headers

    def serves(self, opening: bytes, sources: Sources) -> bool:
        """Only GCC looks for a compiled header by itself. And the header is compiled far from any copy."""
        included = map(os.fsdecode, re.findall(rb"<(.*)>", opening))
        places = [sources.beside] if sources.beside else []
        is_own = any(
            name in sources.copies or any((each / name).exists() for each in places) for name in included
        )
        is_flat = all("/" not in name for name in sources.copies)
        is_gcc = "clang" not in self.compiler.resolve().name and OUTPUT in self.template
        return is_gcc and is_flat and not is_own and '"' not in str(cache.root())

    def header(self, opening: bytes) -> Path | None:
        """Its folder. It is made for the second compile that could use it, and not for the first.

        A compile in the sandbox can only read it.
        """
        key = digest(opening, *self.template, *self.flags, repr(self.variables))
        history = cache.recall("headers", digest(key, "history"))
        if history is None or history.get("has_failed"):
            cache.remember("headers", digest(key, "history"), history or {})
            return None
        try:
            folder = cache.kept("headers", key, lambda folder: self.fill(folder, opening))
            if cache.found("headers", key):
                return folder
        except (KitError, OSError):  # The compile goes on without it, and says what is wrong, if anything is.
            if self.runner.is_stopped:
                raise
        cache.remember("headers", digest(key, "history"), {"has_failed": True})
        return None

    def fill(self, folder: Path, opening: bytes) -> None:
        show_progress("precompiling the opening lines, once, which makes later compiles faster")
        (folder / HEADER).write_bytes(opening)
        inside = PROGRAM_FOLDER if self.sandbox else folder
        words = [f"{{folder}}/{HEADER}.gch" if word == OUTPUT else word for word in self.template]
        source = ["-c", "-x", "c++-header", str(inside / HEADER)]
        command = filled(words, folder=inside, source=source, flags=list(self.flags))
        sandbox = self.sandbox and self.sandbox.for_compiling(folder, self.shown)
        if messages := compile_into(
            folder, Program(command, self.variables, sandbox), folder / HEADER, self.runner
        ):
            raise KitError(
                messages
            )  # A warning must be shown at each compile, and for the source's own line.


def moved(text: bytes, home: Path) -> bytes | None:
    """The text for a copy in another folder. It names in full each header that lies beside the source."""

    def in_full(found: re.Match[bytes]) -> bytes:
        path = home / os.fsdecode(found[2])
        if path.is_file():
            return found[1] + b'"%b"' % os.fsencode(path)
        if seen := CURRENT.get():
            seen.absent.add(str(path))  # The compiler would have looked there.
        return found[0]

    return (
        None if re.search(TIED_TO_ITS_PLACE, text) or '"' in str(home) else re.sub(OWN_INCLUDE, in_full, text)
    )
