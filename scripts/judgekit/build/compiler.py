"""Runs a compiler, and tells the source's faults from the machine's."""

import os
import re
import shlex
import shutil
from pathlib import Path

from ..errors import CompileError, KitError
from ..files import is_full, scratch_folder
from ..run.job import MEGABYTE, Job, Limits, Program, fault_of
from ..run.runner import Runner
from ..run.trace import Trace
from ..verdicts import Verdict
from . import cache
from .ingredients import digest
from .languages import Language
from .python import syntax_check

# A compiler's first message matters most, so its stderr joins its output, of which the start is kept.
LIMITS = Limits(
    60, 2048 * MEGABYTE, output_bytes=16 * MEGABYTE, stderr_bytes=0, file_bytes=512 * MEGABYTE, files=20_000
)
MOST_MESSAGE_BYTES = 8192
# A compiler that runs out of space may remove what it had written, and need not say why it failed.
ROOM_TO_COMPILE = 16 * MEGABYTE
# Go must fetch nothing, and what ccache would read changes with every compile.
VARIABLES = {"GO111MODULE": "off", "GOTOOLCHAIN": "local", "CCACHE_DISABLE": "1"}


def chosen_compiler(language: Language) -> tuple[list[str], list[str]]:
    """Returns the compiler's command, such as `ccache g++`, and the flags that follow it in $CXX or $CC."""
    words = shlex.split(os.environ.get(language.compiler_variable, "")) if language.compiler_variable else []
    if not words:
        return list(language.compile[:1]), []
    last_program = max((place for place, word in enumerate(words) if shutil.which(word)), default=0)
    end = next(
        (place for place in range(last_program + 1, len(words)) if words[place][:1] == "-"), len(words)
    )
    return words[:end], words[end:]


def compile_template(language: Language) -> tuple[list[str], list[str]]:
    """Returns the compile command, which is empty if there is none, and the user's own flags for it."""
    if not language.compile:
        return syntax_check(language), []
    compiler, flags = chosen_compiler(language)
    return [*compiler, *language.compile[1:], *["{flags}"] * ("{flags}" not in language.compile)], flags


def compile_into(
    folder: Path, compiler: Program, source: Path, runner: Runner, trace: Trace | None = None
) -> str:
    """Runs a compiler that writes into the folder, and returns its messages."""
    go_cache = cache.root() / "programs" / digest("go")
    uses_go_s_cache = compiler.words[0] == "go" and not compiler.sandbox
    if uses_go_s_cache:
        cache.storage().use(go_cache)
    with scratch_folder() as work:
        variables = VARIABLES | ({} if compiler.sandbox else {"GOCACHE": str(go_cache), "TMPDIR": str(work)})
        job = Job(
            compiler._replace(variables={**compiler.variables, **variables}), limits=LIMITS, trace=trace
        )
        run = runner.run(job)
        if uses_go_s_cache:
            cache.storage().count(go_cache)
        messages = run.output[:MOST_MESSAGE_BYTES].decode(errors="replace")
        if not (fault := fault_of(run, job.program, LIMITS)):
            return messages
        places = (folder, work)
        # A sandbox's own disk fills only by the source's doing.
        if (says_out_of_space(messages) and not compiler.sandbox) or any(
            is_full(each, ROOM_TO_COMPILE) for each in places
        ):
            raise KitError(f"cannot compile {source}: the disk is full\n{messages}")
    raise CompileError(
        messages if messages and fault.verdict == Verdict.RE else f"the compiler: {fault.reason}"
    )


def says_out_of_space(messages: str) -> bool:
    """Tells whether a compiler says that the disk is full. A line that quotes the source does not count."""
    lines = re.findall(r"(?im)^.*(?:No space left on device|Disk quota exceeded).*", messages)
    return any(" | " not in line and not re.search(r":\d+:\d+: error", line) for line in lines)
