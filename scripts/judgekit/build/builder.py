"""From a source, an executable or a command line to a program that can be run."""

import contextlib
import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..console import show_progress
from ..errors import CompileError, MissingLanguageError, UsageError
from ..installation import is_our_source
from ..run.job import MEGABYTE, TOOL_LIMITS, Job, Program, why_failed
from ..run.runner import Runner
from ..run.sandbox import PROGRAM_FOLDER, Sandbox
from ..text import plain
from . import cache, precompiled
from .compiler import check_python, chosen_compiler, compile_into, prerequisites
from .languages import Language, filled, language_of, languages, suffixes
from .source import Source
from .sources import Sources, files_in, imports_its_own_name, sources_of
from .typed import read_typed

MESSAGES = "messages.txt"


class Builder(NamedTuple):
    """Compiles a source again only if it, a file that it includes or the compiler's command has changed."""

    runner: Runner
    include: Sequence[Path] = ()
    preferred: Mapping[str, str] = {}  # For a language's key, another that is taken where it can be.
    memory_bytes: int = TOOL_LIMITS.memory_bytes  # What a garbage collector is told.
    sandbox: Sandbox | None = None
    flags: Sequence[str] = ()
    is_debugging: bool = False

    def build(self, source: Source) -> Program:
        path, words = (source.path, []) if source.path else read_typed(source.typed)
        if not path:
            return Program(words, sandbox=self.sandbox, identity=source.typed)
        program = self.from_path(path.absolute(), source)
        return program._replace(words=[*program.words, *words])

    def from_path(self, path: Path, source: Source) -> Program:
        if source.language and source.language not in languages():
            raise MissingLanguageError(f"the kit has no language '{source.language}'")
        language, files = languages().get(source.language), [path]
        if path.is_dir() and self.sandbox:
            raise UsageError(f"found the folder '{path}', expected one file: the sandbox takes no more")
        if path.is_dir() and any((path / script).is_file() for script in ("build", "run")):
            return self.from_scripts(path)
        if path.is_dir():
            language, files = files_in(path, language, source.entry)
        if not (language := language or language_of(path)):
            return self.from_executable(path, source)
        if language.key in self.preferred:
            with contextlib.suppress(MissingLanguageError, CompileError):
                return Build(self, files, languages()[self.preferred[language.key]], source).program()
        return Build(self, files, language, source).program()

    def from_executable(self, path: Path, source: Source) -> Program:
        if source.must_be_a_source:
            raise MissingLanguageError(f"the kit has no language for {path.name}")
        if not os.access(path, os.X_OK):
            raise UsageError(f"found '{path}', expected an executable, or a source: {' '.join(suffixes())}")
        if not self.sandbox:
            return Program([str(path)], identity=cache.stamp_of(path))
        copy = cache.kept_file("program", path.read_bytes())
        copy.chmod(0o755)
        return Program([str(PROGRAM_FOLDER / copy.name)], sandbox=self.sandbox, folder=copy.parent)

    def from_scripts(self, path: Path) -> Program:
        """A folder that says for itself how it is built and run."""

        def fill(folder: Path) -> None:
            shutil.copytree(path, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
            for copy in (folder, *folder.rglob("*")):
                copy.chmod(0o755)
            if (folder / "build").is_file():
                job = Job(Program(["/bin/sh", "-c", "./build 2>&1"]), folder=folder)
                if (run := self.runner.run(job)).status != 0:
                    raise CompileError(f"{path}/build: {why_failed(run, job)}\n{os.fsdecode(run.output)}")
            if not (folder / "run").is_file():
                raise CompileError(f"{path}/build has made no file named run")
            (folder / "run").chmod(0o755)

        key = cache.digest(*(cache.stamp_of(file) for file in sorted(path.rglob("*")) if file.is_file()))
        return Program([str(cache.kept("programs", key, fill) / "run")], identity=key)


class Build:
    """One program's sources, and the folder in the cache where they are compiled."""

    def __init__(self, builder: Builder, files: list[Path], language: Language, source: Source) -> None:
        self.builder, self.sandbox, self.language = builder, builder.sandbox, language
        self.source = files[0]
        if language.key == "cpp" and is_our_source(self.source):
            from .bundler import bundle

            files = [cache.kept_file(self.source.name, bundle(self.source).encode())]
        # Where it lies, a neighbour random.py, or heapq.py itself, would hide the library's module.
        is_script = self.source.suffix == ".py"
        must_move = (source.stands_alone and not language.takes_many_sources) or (
            is_script and imports_its_own_name(self.source)
        )
        self.sources: Sources = sources_of(files, language, source.entry, bool(self.sandbox) or must_move)
        self.contents = list(self.sources.copies.values()) or [path.read_bytes() for path in files]

        compiler, compilers_flags = chosen_compiler(language)
        self.template = [*compiler, *language.compile[1:]]
        debug_flags = language.debug_flags if builder.is_debugging else ()
        self.flags = [*source.flags, *debug_flags, *compilers_flags, *builder.flags]
        self.include: list[str] = []
        if language.key in ("c", "cpp") and not self.sandbox:
            beside = [self.source.parent] if self.sources.copies else []
            self.include = [f"-I{folder.absolute()}" for folder in (*beside, *builder.include)]

    def program(self) -> Program:
        language, builder = self.language, self.builder
        if language.key == "python":
            check_python(self.source, plain(self.contents[0]))
        run = [
            language.run[0],
            *(language.debug_run_flags if builder.is_debugging else ()),
            *language.run[1:],
        ]
        for command in (self.template, run):
            if command and "{" not in command[0]:
                self.find(command[0])
        key = self.key()
        is_built = bool(self.template or self.sources.copies)
        folder = cache.kept("programs", key, self.compile) if is_built else self.source.parent

        inside = PROGRAM_FOLDER if self.sandbox else folder
        entry = self.paths(inside)[0]
        heap = max(1, round(builder.memory_bytes * language.heap_share / MEGABYTE))
        values = {"folder": inside, "source": entry, "memory": heap, "main": self.sources.main_class}
        variables = {**language.variables, **(language.debug_variables if builder.is_debugging else {})}
        return Program(
            words=filled(run, **values),
            variables=dict(zip(variables, filled(list(variables.values()), **values), strict=True)),
            sandbox=self.sandbox,
            folder=folder,
            source=self.source,
            source_name=Path(entry).name,
            identity=folder.name if is_built else key,
            warnings=(folder / MESSAGES).read_text(encoding="utf-8")
            if is_built and builder.is_debugging
            else "",
            runtime_bytes=int(language.runtime_memory * MEGABYTE),
            out_of_memory=language.out_of_memory,
        )

    def find(self, tool: str) -> str:
        if found := self.sandbox.which(tool) if self.sandbox else shutil.which(tool):
            return found
        where = "under /usr, where the sandbox looks" if shutil.which(tool) else "on the PATH"
        package = f" (Debian's package is {self.language.package})" if self.language.package else ""
        raise MissingLanguageError(f"{self.language.name} needs {tool}, which is not {where}{package}")

    def key(self) -> str:
        # A flag may name a file from the current folder, and a source may include one from its own.
        places = (
            [] if self.sandbox else [*map(str, self.sources.files), str(Path.cwd()) if self.flags else ""]
        )
        words = [*self.template, *self.flags, *self.include, *self.sources.copies]
        memory = str(self.builder.memory_bytes) if "{memory}" in "".join(self.template) else ""
        return cache.digest(*words, *places, memory, *self.contents)

    def paths(self, folder: Path) -> list[str]:
        return [str(folder / name) for name in self.sources.copies] or list(map(str, self.sources.files))

    def compile(self, folder: Path) -> list[Path]:
        """Returns the files that the program was made from."""
        for name, content in self.sources.copies.items():
            (folder / name).write_bytes(content)
        messages = self.run_the_compiler(folder) if self.template else ""
        program = filled(self.language.run[:1], folder=folder)[0]
        if self.template and Path(program).parent == folder and not os.access(program, os.X_OK):
            raise CompileError(f"{messages}{self.source.name} is a library, and no program")
        (folder / MESSAGES).write_text(messages, encoding="utf-8")
        if self.sandbox:
            return []
        used = [*self.sources.files, *prerequisites(folder / "rule")]
        if len(self.sources.files) > 1:  # The compiler's rule is only that of the last source.
            used += [path for path in self.source.parent.rglob("*") if path.is_file()]
        return [path for path in used if not path.is_relative_to(cache.root())]

    def run_the_compiler(self, folder: Path) -> str:
        flags, runner = [*self.flags, *self.include], self.builder.runner
        header = None
        if self.language.key == "cpp" and precompiled.can_serve(plain(self.contents[0])):
            header = precompiled.precompiled_header(
                self.template, self.flags, self.find(self.template[0]), runner, self.sandbox
            )
        if header:
            flags += ["-isystem", str(self.sandbox.shown_as(header) if self.sandbox else header)]
        show_progress(f"compiling {self.source.name}")
        inside = PROGRAM_FOLDER if self.sandbox else folder
        template = self.template if "{flags}" in self.template else [*self.template, "{flags}"]
        memory = self.builder.memory_bytes // MEGABYTE
        command = filled(template, folder=inside, source=self.paths(inside), flags=flags, memory=memory)
        sandbox = self.sandbox and self.sandbox.for_compiling(folder, [header] if header else [])
        return compile_into(folder, command, self.source, runner, sandbox)
