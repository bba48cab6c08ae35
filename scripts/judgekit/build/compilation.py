"""One program's way from its sources to a folder in the cache, and the command that then runs it."""

import contextlib
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..console import show_progress
from ..errors import CompileError, MissingLanguageError
from ..installation import library_paths
from ..run.environment import short_list
from ..run.job import MEGABYTE, Program
from ..run.runner import Runner
from ..run.sandbox import PROGRAM_FOLDER, Sandbox, hand_over
from ..run.trace import Trace
from . import cache
from .compiler import compile_into
from .ingredients import Stamps, digest, files_among
from .languages import Language, filled
from .precompiled import Precompiler, opens_with_the_header
from .sources import Sources

MESSAGES = ".messages"
NO_MAIN = r"undefined (?:reference to .main'|symbol: main)"
GRADER_HINT = "It has no main. If the task's grader has that, name the grader's file with --grader."


class Compilation(NamedTuple):
    runner: Runner
    sandbox: Sandbox | None
    source: Path
    language: Language
    sources: Sources
    own_files: Sequence[tuple[str, Path]]
    template: Sequence[str]
    first_flags: Sequence[str]
    last_flags: Sequence[str]  # These are the user's, which win.
    memory_bytes: int
    may_precompile: bool
    shows_warnings: bool = False

    @property
    def flags(self) -> list[str]:
        return [*self.first_flags, *self.last_flags]

    def with_flags(self, flags: Sequence[str]) -> "Compilation":
        return self._replace(first_flags=[*self.first_flags, *flags])

    def program(self, is_debugging: bool) -> Program:
        language, sources = self.language, self.sources
        run = [language.run[0], *(language.debug_run_flags if is_debugging else ()), *language.run[1:]]
        tools = [self.find(words[0]) for words in (self.template, run) if words and "{" not in words[0]]
        folder, ingredients = cache.kept("programs", key := self.key(), self.fill)

        heap_bytes = round(self.memory_bytes * language.heap_share)
        values = {"memory": max(1, heap_bytes // MEGABYTE), "main": sources.main_class}
        values |= {"folder": str(self.inside(folder))}
        values |= {"source": str(sources.in_place or self.inside(folder) / sources.entry)}
        variables = {**language.variables, **(language.debug_variables if is_debugging else {})}
        variables = self.inherited() | {name: filled([text], **values)[0] for name, text in variables.items()}
        if sources.beside and not sources.in_place and (name := language.beside_variable):
            variables[name] = os.pathsep.join(filter(None, (str(sources.beside), variables.get(name))))
        # A program whose ingredients are not known is like no other, so no kept result is taken for its own.
        made_from = folder.name if ingredients is None else files_among(ingredients)
        how_it_runs = repr((language, is_debugging, sources.entry, sources.main_class, heap_bytes))
        return Program(
            words=filled(run, **values),
            variables=variables,
            sandbox=self.sandbox,
            folder=folder,
            source=self.source,
            source_name=Path(sources.compiled[0]).name,
            identity=digest(key, made_from, how_it_runs, *(cache.stamp_of(Path(tool)) for tool in tools)),
            imports_from=sources.beside if language.is_interpreted else None,
            own_files=self.own_files,
            warnings=self.in_users_names((folder / MESSAGES).read_text("utf-8"))
            if self.shows_warnings
            else "",
            runtime_bytes=int(language.runtime_memory * MEGABYTE) + max(0, heap_bytes - self.memory_bytes),
            out_of_memory=language.out_of_memory,
        )

    def inherited(self) -> dict[str, str]:
        """Returns the user's variables that the compiler and the program get."""
        return {} if self.sandbox else short_list(self.language.inherits)

    def inside(self, folder: Path) -> Path:
        """Returns the program's folder, as the compiler and the program see it."""
        return PROGRAM_FOLDER if self.sandbox else folder

    def find(self, tool: str) -> str:
        if found := self.sandbox.which(tool) if self.sandbox else shutil.which(tool):
            return found
        where = "under /usr, where the sandbox looks" if shutil.which(tool) else "on the PATH"
        package = f" (Debian's package is {self.language.package})" if self.language.package else ""
        raise MissingLanguageError(f"{self.language.name} needs {tool}, which is not {where}{package}")

    def key(self) -> str:
        """Returns a digest of all that the kit gives the compiler."""
        sources = self.sources
        memory = self.memory_bytes if "{memory}" in "".join(self.template) else 0
        how = repr(
            (
                self.template,
                self.flags,
                self.language.beside_flags,
                sources.beside,
                sources.in_place,
                memory,
                self.shows_warnings,
            )
        )
        return digest(
            how,
            repr((self.inherited(), bool(self.sandbox))),
            *sources.compiled,
            *sources.copies,
            *sources.copies.values(),
        )

    def fill(self, folder: Path) -> Stamps | None:
        for name, content in self.sources.copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        header, trace = self.precompiled_header(), Trace()
        messages = self.compile(folder, header, trace) if self.template else ""
        if self.sources.why_unreached:
            raise CompileError(self.sources.why_unreached)
        program = filled(self.language.run[:1], folder=folder)[0]
        if self.template and Path(program).parent == folder and not os.access(program, os.X_OK):
            raise CompileError(
                f"{self.in_users_names(messages)}{self.source.name} is a library, and no program"
            )
        (folder / MESSAGES).write_text(messages, encoding="utf-8")
        if self.sandbox:
            hand_over(folder)
        stamps = cache.ingredients_in(trace)
        # The compiler has not looked at the files that a precompiled header stands for.
        return header.ingredients | stamps if header and header.ingredients and stamps is not None else stamps

    def compile(self, folder: Path, header: cache.Entry | None, trace: Trace) -> str:
        """Compiles the sources into the folder, and returns the compiler's messages."""
        if header:
            # A message may name the way to a header, so one that is shown comes from a plain compile.
            with contextlib.suppress(CompileError):
                if not self.run_compiler(folder, [header.folder], trace) or not self.shows_warnings:
                    return ""
        try:
            return self.run_compiler(folder, [], trace)
        except CompileError as error:
            messages = self.in_users_names(str(error).replace(f"{self.inside(folder)}/", ""))
            lacks_a_grader = len(self.sources.compiled) == 1 and re.search(NO_MAIN, messages)
            raise CompileError(messages + (GRADER_HINT if lacks_a_grader else "")) from None

    def precompiled_header(self) -> cache.Entry | None:
        names, copies = self.sources.compiled, self.sources.copies
        if not (self.may_precompile and self.language.key == "cpp" and len(copies) == 1):
            return None
        is_gcc = "clang" not in Path(self.find(self.template[0])).resolve().name
        if not (is_gcc and opens_with_the_header(copies[names[0]])):
            return None
        return Precompiler(self.runner, self.sandbox, self.template, self.flags, self.inherited()).header()

    def run_compiler(self, folder: Path, header_folders: list[Path], trace: Trace) -> str:
        sources, language, inside = self.sources, self.language, self.inside(folder)
        flags = [*(f"-I{each}" for each in header_folders), *self.flags]
        if len(sources.copies) > 1:  # A grader's header may be included in either kind of brackets.
            flags += filled(language.include_flags, folder=inside)
        if sources.beside:
            flags += filled(language.beside_flags, folder=sources.beside)
        paths = [str(inside / name) for name in sources.compiled]
        paths[0] = str(sources.in_place or paths[0])
        memory = self.memory_bytes // MEGABYTE
        command = filled(self.template, folder=inside, source=paths, flags=flags, memory=memory)

        uses_the_library = any(b"solverkit/" in content for content in sources.copies.values())
        shown = header_folders + (library_paths() if self.sandbox and uses_the_library else [])
        compiler = Program(
            command, self.inherited(), self.sandbox and self.sandbox.for_compiling(folder, shown)
        )
        show_progress(f"compiling {self.source.name}")
        return compile_into(folder, compiler, self.source, self.runner, trace).replace(f"{inside}/", "")

    def in_users_names(self, messages: str) -> str:
        """Puts the user's names of the files into a message, since the compiler knows only our copies."""
        originals = self.sources.users_names
        names = "|".join(map(re.escape, originals))
        return (
            re.sub(rf"(?<![\w/])(?:{names})\b", lambda found: originals[found[0]], messages)
            if names
            else messages
        )
