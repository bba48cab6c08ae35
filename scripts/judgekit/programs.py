"""From a source file, an executable or a command line to a program that can be run."""

import os
import re
import shlex
import shutil
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .bundle import bundle
from .languages import CPP, JAVA, PYTHON, SUFFIXES, C, Language, java_names, language_of
from .runner import Command, Runner
from .sandbox import PROGRAM_FOLDER, Sandbox
from .text import plain
from .workspace import (
    CACHE,
    CompileError,
    KitError,
    UsageError,
    digest,
    is_shipped,
    kept_source,
    recall,
    remember,
    store,
)


class Program(NamedTuple):
    command: Command
    sandbox: Sandbox | None = None
    folder: Path | None = None  # What the sandbox shows of it.


class Builder:
    """Compiles a source again only if it, a file that it includes or the compiler's command has changed."""

    def __init__(self, runner: Runner, include: Sequence[Path] = (), sandbox: Sandbox | None = None) -> None:
        self.runner = runner
        self.include = [] if sandbox else [path.absolute() for path in include]
        self.sandbox = sandbox
        self.built: dict[Path, Program] = {}

    def from_words(self, text: str) -> Program:
        """Takes what a user gives as --solution, --checker and the like."""
        if os.path.isfile(text):  # noqa: PTH113 (a Path refuses a long command line)
            return self.from_file(Path(text))
        # After a source, only what joins commands asks for a shell: its arguments may hold the rest.
        is_source = re.match(rf"[\w./-]+({'|'.join(map(re.escape, SUFFIXES))}) ", text)
        if re.search(r"[|&;<>$`]" if is_source else r"[|&;<>()$`*?~]|^\w+=", text):
            return Program(["/bin/sh", "-c", f'{text} "$@"', "sh"], self.sandbox)
        try:
            words = shlex.split(text)
        except ValueError as error:
            raise UsageError(f"cannot read the command '{text}': {error}") from None
        if words and os.path.isfile(words[0]) and ("/" in words[0] or language_of(Path(words[0]))):  # noqa: PTH113
            program = self.from_file(Path(words[0]))
            return program._replace(command=program.command + words[1:])
        if not words or not shutil.which(words[0]):
            raise UsageError(f"found '{text}', expected a source file, an executable or a command")
        return Program(words, self.sandbox)

    def from_file(self, path: Path) -> Program:
        path = path.absolute()
        if path not in self.built:
            language = language_of(path)
            self.built[path] = self.from_source(path, language) if language else self.from_executable(path)
        return self.built[path]

    def from_executable(self, path: Path) -> Program:
        if not os.access(path, os.X_OK):
            raise UsageError(f"found '{path}', expected an executable, or a source: {' '.join(SUFFIXES)}")
        if not self.sandbox:
            return Program([str(path)])
        content = path.read_bytes()
        copy = store(CACHE / "programs" / digest(content) / "program", content)
        copy.chmod(0o755)
        return Program([str(PROGRAM_FOLDER / copy.name)], self.sandbox, copy.parent)

    def from_source(self, source: Path, language: Language) -> Program:
        if language is CPP and is_shipped(source):
            source = kept_source(source.name, bundle(source).encode())
        if language is PYTHON:
            check_syntax(source)
        build = Build(self, source, language)
        for command in (build.compiler, language.run.split()):
            if command and "{" not in command[0]:
                self.require(command[0], language)
        folder = build.folder() if language.compile or self.sandbox else source.parent
        command = build.filled(language.run.split(), folder)
        if language is PYTHON and is_shipped(source):
            command.insert(1, "-S")  # Ours need no site-packages, and start twice as fast without.
        return Program(command, self.sandbox, folder)

    def require(self, tool: str, language: Language) -> None:
        if not (self.sandbox.which(tool) if self.sandbox else shutil.which(tool)):
            where = "under /usr, where the sandbox looks" if self.sandbox else "on the PATH"
            raise KitError(
                f"{language.name} needs {tool}, which is not {where} (Debian's package is {language.package})"
            )


class Build:
    """One source, and the folder in the cache where it is compiled."""

    def __init__(self, builder: Builder, source: Path, language: Language) -> None:
        self.runner, self.sandbox = builder.runner, builder.sandbox
        self.source = source
        self.content = source.read_bytes()
        self.names = {}
        if language is JAVA:
            text = plain(self.content).decode(errors="replace")
            self.content, self.names = text.encode(), java_names(text)
        self.copy_name = language.copy_name.format(**self.names) or (
            "solution" + language.suffixes[0] if self.sandbox else ""
        )
        self.compiler = language.compile.split()
        self.options = [f"-I{folder}" for folder in builder.include if language in (C, CPP)]
        if language.variable and (chosen := os.environ.get(language.variable)):
            self.compiler[:1] = [word.replace("{", "{{").replace("}", "}}") for word in shlex.split(chosen)]

    def filled(self, words: Command, folder: Path) -> Command:
        folder = PROGRAM_FOLDER if self.sandbox else folder
        source = folder / self.copy_name if self.copy_name else self.source
        return [word.format(folder=folder, source=source, **self.names) for word in words]

    def folder(self) -> Path:
        key = digest(*self.compiler, *self.options, str(self.source), self.content, str(bool(self.sandbox)))
        record = CACHE / "programs" / f"{key}.json"
        known = recall(record) or {}
        earlier = record.with_name(str(known.pop("", "none")))
        if earlier.is_dir() and known == digests_of(list(known)):
            return earlier

        record.parent.mkdir(parents=True, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=f"{key}-", dir=record.parent))
        started = folder.stat().st_ctime_ns
        try:
            self.compile(folder)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        used = [] if self.copy_name else [str(self.source), *prerequisites(folder / "rule")]
        digests = digests_of(used)
        # If a file was saved meanwhile, nobody knows which version the compiler read.
        if all(digests[name] and Path(name).stat().st_ctime_ns <= started for name in used):
            remember(record, {"": folder.name} | digests)
        return folder

    def compile(self, folder: Path) -> None:
        if self.copy_name:
            (folder / self.copy_name).write_bytes(self.content)
        if not self.compiler:
            return
        with tempfile.TemporaryDirectory(prefix="judge-", ignore_cleanup_errors=True) as work:
            # Go must fetch nothing, and the messages must be English for is_out_of_space().
            settings = ["env", "LC_ALL=C.UTF-8", "LANGUAGE=", "GO111MODULE=off", "GOTOOLCHAIN=local"]
            settings += [] if self.sandbox else [f"GOCACHE={CACHE / 'go'}", f"TMPDIR={work}"]
            command = [*settings, *self.filled(self.compiler, folder), *self.options]
            command = (
                self.sandbox.wrap(command, folder, Path(work), is_compiling=True) if self.sandbox else command
            )
            # A compiler's first message matters most, and only the end of stderr would be kept.
            run = self.runner.run(["/bin/sh", "-c", 'exec "$@" 2>&1', "sh", *command])
        messages = run.output[:8192].decode(errors="replace")
        if run.status != 0 and is_out_of_space(messages, self.copy_name or self.source.name):
            raise KitError(f"cannot compile {self.source}: the disk is full\n{messages}")
        if run.status != 0:
            raise CompileError(messages or f"the compiler ended with {run.ending}")


def is_out_of_space(messages: str, source_name: str) -> bool:
    """A line that quotes the source does not count."""
    lines = re.findall(r"(?im)^.*(?:No space left on device|Disk quota exceeded).*", messages)
    return any(
        " | " not in line and not re.search(rf"{re.escape(source_name)}:\d+:\d+: error", line)
        for line in lines
    )


def check_syntax(path: Path) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(path.read_bytes(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback  # It is slow to load.

        raise CompileError("".join(traceback.format_exception_only(type(error), error))) from None


def prerequisites(rule: Path) -> list[str]:
    """Of the first rule in a makefile that a compiler has written, if it has."""
    text = os.fsdecode(rule.read_bytes()) if rule.exists() else ""
    words = re.findall(r"(?:\\[ #]|\S)+", text.replace("\\\n", " ").partition("\n")[0].partition(": ")[2])
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]


def digests_of(files: list[str]) -> dict[str, str]:
    return {name: digest(Path(name).read_bytes()) if Path(name).is_file() else "" for name in files}
