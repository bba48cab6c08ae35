"""Runs a compiler, and tells the source's faults from the machine's."""

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from ..errors import CompileError, KitError
from ..files import is_full, scratch_folder
from ..run.job import MEGABYTE, Job, Program, why_failed
from ..run.runner import Runner
from ..run.sandbox import Sandbox
from . import cache
from .languages import Language

MOST_MESSAGE_BYTES = 8192
# A compiler that runs out of space may remove what it had written, and need not say why it failed.
ROOM_TO_COMPILE = 16 * MEGABYTE
# Go must fetch nothing.
VARIABLES = {"GO111MODULE": "off", "GOTOOLCHAIN": "local"}


def chosen_compiler(language: Language) -> tuple[list[str], list[str]]:
    """The command, and the flags that follow it in $CXX or $CC. It may be several words: `ccache g++`."""
    words = shlex.split(os.environ.get(language.compiler_variable, "")) if language.compiler_variable else []
    if not words:
        return list(language.compile[:1]), []
    last_program = max((place for place, word in enumerate(words) if shutil.which(word)), default=0)
    end = next(
        (place for place in range(last_program + 1, len(words)) if words[place][:1] == "-"), len(words)
    )
    return words[:end], words[end:]


def compile_into(
    folder: Path, command: Sequence[str], source: Path, runner: Runner, sandbox: Sandbox | None
) -> str:
    """Returns the compiler's messages."""
    go_cache = cache.root() / "programs" / cache.digest("go")
    if command[0] == "go":
        cache.note_use(go_cache)
    with scratch_folder() as work:
        variables = VARIABLES | ({} if sandbox else {"GOCACHE": str(go_cache), "TMPDIR": str(work)})
        # A compiler's first message matters most, and only the end of stderr would be kept.
        program = Program(["/bin/sh", "-c", 'exec "$@" 2>&1', "sh", *command], variables, sandbox)
        job = Job(program, folder=work if sandbox else None)
        run = runner.run(job)
        messages = run.output[:MOST_MESSAGE_BYTES].decode(errors="replace")
        if run.status == 0:
            return messages
        if says_out_of_space(messages) or any(is_full(place, ROOM_TO_COMPILE) for place in (folder, work)):
            raise KitError(f"cannot compile {source}: the disk is full\n{messages}")
    if sandbox and run.stderr:  # Only bubblewrap itself writes there.
        raise KitError(f"cannot compile {source}: {run.stderr}")
    raise CompileError(
        messages if messages and not run.stopped_for else f"the compiler: {why_failed(run, job)}"
    )


def says_out_of_space(messages: str) -> bool:
    """A line that quotes the source does not count."""
    lines = re.findall(r"(?im)^.*(?:No space left on device|Disk quota exceeded).*", messages)
    return any(" | " not in line and not re.search(r":\d+:\d+: error", line) for line in lines)


def prerequisites(rule: Path) -> list[Path]:
    """Of the first rule in a makefile that a compiler has written, if it has."""
    text = os.fsdecode(rule.read_bytes()) if rule.exists() else ""
    words = re.findall(r"(?:\\[ #]|\S)+", text.replace("\\\n", " ").partition("\n")[0].partition(": ")[2])
    return [Path(re.sub(r"\\([ #])", r"\1", word).replace("$$", "$")).absolute() for word in words]


def check_python(source: Path, content: bytes) -> None:
    """Python has no compiler to refuse a source, but a source that cannot start is CE all the same."""
    import warnings

    try:
        if not content.isascii():
            from importlib.util import decode_source

            decode_source(content)  # compile() overlooks a comment that running the file would refuse.
        with warnings.catch_warnings(action="ignore"):
            compile(content, source.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback  # It is slow to load.

        is_utf_8 = content.decode(errors="ignore").encode() == content
        hint = "" if is_utf_8 else f"{source.name} is not UTF-8, as Python expects: save it as UTF-8\n"
        raise CompileError(hint + "".join(traceback.format_exception_only(type(error), error))) from None
