"""From a source file, an executable or a command line to a command that runs it."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from .bundle import bundle
from .workspace import CACHE, ROOT, KitError, UsageError, digest, store

Command = list[str]
CPP_SUFFIXES = (".cpp", ".cc", ".cxx")


class CompileError(KitError):
    pass


def command_for(name: str) -> Command:
    """Takes what a user gives as --solution or --checker."""
    path = Path(name).absolute()
    if len(name) < os.pathconf("/", "PC_NAME_MAX") and path.is_file():
        return command_for_file(path)
    if re.search(r"[|&;<>()$`*?~]|^\w+=", name):
        return ["/bin/sh", "-c", f'{name} "$@"', "sh"]
    try:
        words = shlex.split(name)
    except ValueError as error:
        raise UsageError(f"cannot read the command '{name}': {error}") from None
    if not words or not shutil.which(words[0]):
        raise UsageError(f"found '{name}', expected a source file, an executable or a command")
    return words


def command_for_file(path: Path) -> Command:
    is_ours = path.is_relative_to(ROOT / "solvers")
    if path.suffix == ".py":
        check_syntax(path)
        # Ours need only the standard library, and start twice as fast without site-packages.
        return [sys.executable, *(["-S"] if is_ours else []), str(path)]
    if path.suffix in CPP_SUFFIXES and is_ours:
        text = bundle(path).encode()
        joined = CACHE / "sources" / digest(text) / path.name
        path = joined if joined.exists() else store(joined, text)
    if path.suffix in (*CPP_SUFFIXES, ".c"):
        return [str(compiled(path))]
    if not os.access(path, os.X_OK):
        raise UsageError(f"found '{path}', expected an executable, or a .cpp, .c or .py file")
    return [str(path)]


def our_program(name: str) -> Command:
    """From the build that ctest names, or else built now."""
    folder = os.environ.get("SOLVERKIT_BIN")
    if not folder and subprocess.run([ROOT / "scripts" / "build", name], check=False).returncode != 0:
        raise CompileError(f"cannot build {name}")
    program = Path(folder or ROOT / "build" / "programs" / "bin", name)
    return [*os.environ.get("SOLVERKIT_EMULATOR", "").split(), str(program)]


def check_syntax(path: Path) -> None:
    try:
        compile(path.read_bytes(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise CompileError("".join(traceback.format_exception_only(type(error), error))) from None


def compiled(source: Path) -> Path:
    """Compiles again only if the source, a header of its own or the compiler's name has changed."""
    variable, default, standard = (
        ("CC", "cc", "gnu17") if source.suffix == ".c" else ("CXX", "c++", "gnu++20")
    )
    compiler = [
        *shlex.split(os.environ.get(variable) or default),
        f"-std={standard}",
        "-O2",
        "-DONLINE_JUDGE",
    ]
    program = CACHE / "programs" / digest(*compiler, str(source), source.read_bytes())
    record = program.with_suffix(".json")
    if program.exists() and record.exists():
        headers = json.loads(record.read_bytes())
        if headers == digests_of(list(headers)):
            return program

    program.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=program.parent) as folder:
        draft, rule = Path(folder, "program"), Path(folder, "rule")
        command = [*compiler, "-MMD", "-MT", "rule", "-MF", str(rule), str(source), "-o", str(draft), "-lm"]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if result.returncode != 0:
            raise CompileError(result.stderr.decode(errors="replace"))
        draft.replace(program)
        store(record, json.dumps(digests_of(prerequisites(os.fsdecode(rule.read_bytes())))).encode())
    return program


def prerequisites(make_rule: str) -> list[str]:
    words = re.findall(r"(?:\\[ #]|\S)+", make_rule.replace("\\\n", " "))[1:]
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]


def digests_of(files: list[str]) -> dict[str, str]:
    return {name: digest(Path(name).read_bytes()) if Path(name).exists() else "" for name in files}
