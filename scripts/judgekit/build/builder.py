"""From a source, an executable or a command line to a program that can be run."""

import contextlib
import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import CompileError, KitError, MissingLanguageError, UsageError
from ..files import files_below
from ..installation import is_our_source, library_include_folder
from ..run.environment import short_list, users_variables
from ..run.job import TOOL_LIMITS, Job, Program, why_failed
from ..run.runner import Runner
from ..run.sandbox import PROGRAM_FOLDER, Sandbox, hand_over
from ..run.trace import Trace
from . import cache
from .compilation import Compilation
from .compiler import compile_template
from .graders import Grader, Graders
from .ingredients import Stamps, digest
from .languages import Language, filled, language_of, languages, suffixes
from .python import imports_its_own_name
from .source import Source
from .sources import Sources, files_in, sources_of
from .typed import read_typed

LIGHTER_CHECKS = ("-U_GLIBCXX_DEBUG", "-D_GLIBCXX_ASSERTIONS")


class HostRules(NamedTuple):
    """How a problem's host builds programs, where that differs from our table of languages."""

    preferred: Mapping[str, str] = {}  # For a language's key, another that is taken where it can be.
    flags: Mapping[str, Sequence[str]] = {}  # By the language's key.


class Builder(NamedTuple):
    """Compiles a source again only if something that it was made from has changed."""

    runner: Runner
    include: Sequence[Path] = ()
    host_rules: HostRules = HostRules()
    graders: Graders = Graders()
    memory_bytes: int = TOOL_LIMITS.memory_bytes  # What a garbage collector is told.
    sandbox: Sandbox | None = None
    flags: Sequence[str] = ()
    is_debugging: bool = False
    may_precompile: bool = True

    def build(self, source: Source) -> Program:
        path, words = (source.path, []) if source.path else read_typed(source.typed)
        program = self.from_path(path.absolute(), source) if path else self.command([], "")
        identity = digest(program.identity, *words)
        return program._replace(words=[*program.words, *words], identity=identity)

    def command(self, words: list[str], version: str) -> Program:
        """Returns a program that the kit has not built. `version` changes when its file does."""
        variables = {} if self.sandbox else users_variables()
        return Program(words, variables, self.sandbox, identity=digest(version, repr(variables)))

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
        if language.key == "cpp" and is_our_source(path):
            from .bundler import bundle

            path = cache.kept_file(path.name, bundle(path).encode())
            files = [path]
        if preferred := self.host_rules.preferred.get(language.key):
            with contextlib.suppress(MissingLanguageError, CompileError):
                return self.from_sources(self.compilation(path, files, languages()[preferred], source))
        compilation = self.compilation(path, files, language, source)
        if language.key in ("c", "cpp") and (grader := self.graders.for_language(language)):
            refuse_a_whole_program(grader, compilation)
        return self.from_sources(compilation)

    def compilation(self, path: Path, files: list[Path], language: Language, source: Source) -> Compilation:
        grader = self.graders.for_language(language)
        # A header is no program, so even a source that stands alone may include one.
        must_import_nothing = source.stands_alone and not language.include_flags
        is_alone = bool(self.sandbox or grader or must_import_nothing or imports_its_own_name(files[0]))
        sources = sources_of(path, files, language, source.entry, is_alone)
        if grader:
            from .joining import with_grader  # It is slow to load.

            sources = with_grader(sources, grader, language)
        own_files = {str(each.relative_to(path)): each for each in files_below(path)}
        template, compilers_flags = compile_template(language)
        users_flags = [*compilers_flags, *self.flags]
        for folder in (*(() if self.sandbox else self.include), library_include_folder()):
            users_flags += filled(language.include_flags, folder=folder.absolute())
        return Compilation(
            runner=self.runner,
            sandbox=self.sandbox,
            source=files[0],
            language=language,
            sources=sources,
            own_files=list((own_files | dict(grader.files if grader else ())).items()),
            template=template,
            first_flags=[*self.host_rules.flags.get(language.key, ()), *source.flags],
            last_flags=users_flags,
            memory_bytes=self.memory_bytes,
            may_precompile=self.may_precompile,
        )

    def from_sources(self, compilation: Compilation) -> Program:
        language = compilation.language
        if not self.is_debugging:
            return compilation.program(is_debugging=False)
        # In the library's debug mode, each operation on GNU's ordered set checks the whole set.
        has_gnu_containers = any(b"__gnu_pbds" in text for text in compilation.sources.copies.values())
        checked = compilation.with_flags(
            [*language.debug_flags, *(LIGHTER_CHECKS if has_gnu_containers else ())]
        )
        if not language.warning_flags:
            return checked._replace(shows_warnings=True).program(is_debugging=True)
        # Some warnings come only from the optimiser, which the checks cannot bear. So it is compiled twice.
        optimised = compilation.with_flags(language.warning_flags)._replace(shows_warnings=True)
        both = self.runner.on_all_cores(lambda each: each.program(is_debugging=True), [checked, optimised])
        return both[0]._replace(warnings=both[1].warnings, without_checks=both[1])

    def from_executable(self, path: Path, source: Source) -> Program:
        if source.must_be_a_source:
            raise MissingLanguageError(f"the kit has no language for {path.name}")
        if not os.access(path, os.X_OK):
            raise UsageError(f"found '{path}', expected an executable, or a source: {' '.join(suffixes())}")
        if not self.sandbox:
            return self.command([str(path)], cache.stamp_of(path))
        content = path.read_bytes()

        def fill(folder: Path) -> None:
            (folder / "program").write_bytes(content)
            (folder / "program").chmod(0o755)
            hand_over(folder)

        folder = cache.kept_folder("programs", key := digest(content), fill)
        return Program([str(PROGRAM_FOLDER / "program")], sandbox=self.sandbox, folder=folder, identity=key)

    def from_scripts(self, path: Path) -> Program:
        """Builds a folder that has the scripts `build` and `run`, which may use any language."""
        variables = short_list(name for language in languages().values() for name in language.inherits)

        def fill(folder: Path) -> Stamps | None:
            trace = Trace()
            shutil.copytree(path, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
            for copy in (folder, *folder.rglob("*")):
                copy.chmod(0o755)
            if (folder / "build").is_file():
                job = Job(Program(["/bin/sh", "-c", "./build 2>&1"], variables), folder=folder, trace=trace)
                if (run := self.runner.run(job)).status != 0:
                    raise CompileError(f"{path}/build: {why_failed(run, job)}\n{os.fsdecode(run.output)}")
            if not (folder / "run").is_file():
                raise CompileError(f"{path}/build has made no file named run")
            (folder / "run").chmod(0o755)
            return cache.ingredients_in(trace)

        stamps = map(cache.stamp_of, files_below(path))
        folder = cache.kept("programs", digest(repr(variables), *stamps), fill).folder
        own_files = [(str(each.relative_to(folder)), each) for each in files_below(folder)]
        return Program(
            [str(folder / "run")], variables, folder=folder, identity=folder.name, own_files=own_files
        )


def refuse_a_whole_program(grader: Grader, compilation: Compilation) -> None:
    """Refuses a grader that links with no solution, since a stub among its files would be judged instead."""
    own = {name: compilation.sources.copies[name] for name, _ in grader.files}
    names = [name for name in compilation.sources.compiled if name in own]
    if len(names) < 2:
        return
    alone = compilation._replace(sources=Sources(own, names, names[0], {}))
    if cache.recall("programs", key := digest(alone.key(), "needs a solution")):
        return
    try:
        alone.program(is_debugging=False)
    except CompileError:
        cache.remember("programs", key, {"needs_a_solution": True})
    else:
        raise KitError(f"the grader's {' and '.join(names)} make a whole program: remove the stub among them")
