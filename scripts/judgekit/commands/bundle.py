"""Prints a whole program as one source file."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from ..build.bundler import PATH_VARIABLES, headers_of, joined
from ..build.compiler import chosen_compiler, compile_into
from ..build.languages import filled, language_of
from ..build.source import Source
from ..console import warn, write_file_to_stdout
from ..errors import CompileError, KitError, UsageError
from ..files import scratch_folder, write_file
from ..installation import is_our_source
from ..problem.readers import load_problem
from ..run.environment import short_list
from ..run.job import Program
from ..run.runner import Runner
from ..text import safe
from . import options

SUMMARY = "print a whole program as one source file"
USUAL_LIMIT_BYTES = 64 * 1024
HINT = "--include names a folder of headers, and --grader the file that has the main of a task with a grader."


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM|FILE", help="a problem for its main, or a C++ file")
    options.add_include(parser)
    parser.add_argument(
        "--grader", type=options.grader, metavar="FILE", help="the judge's source that has the main"
    )


def run(arguments: Namespace, runner: Runner) -> int:
    path = Path(arguments.problem)
    if language_of(path) and not path.is_dir():
        if not path.is_file():
            raise UsageError(f"found '{path}', expected a file that is there")
        name, source, include = arguments.problem, Source(path), arguments.include
    else:
        problem = load_problem(arguments.problem)
        if not problem.jury.main:
            raise problem.lacking("main")
        name = problem.name
        source = problem.jury.main
        include = [*arguments.include, *problem.toolchain.include]
    grader = [arguments.grader, *headers_of(arguments.grader)] if arguments.grader else []
    text = joined(source, include, [header.name for header in grader[1:]])
    if source.path and not is_our_source(source.path):
        require_compiling(text, source.path, grader, runner)
    return hand_over(name, text)


def require_compiling(text: str, source: Path, grader: Sequence[Path], runner: Runner) -> None:
    """Compiles C or C++ as a judge would: with the grader's files, and no path to the user's headers."""
    language = language_of(source)
    if not language or language.key not in PATH_VARIABLES:
        return
    variables = short_list(set(language.inherits) - set(PATH_VARIABLES[language.key]))
    compiler, own_flags = chosen_compiler(language)
    template = [*compiler, *language.compile[1:]]
    with scratch_folder() as folder:
        copy = write_file(folder / f"bundle{language.suffixes[0]}", text.encode(errors="surrogateescape"))
        copies = [write_file(folder / path.name, path.read_bytes()) for path in grader]
        flags = ["-O0", f"-I{folder}", *(flag for flag in own_flags if flag.startswith("-std="))]
        sources = [str(path) for path in (copy, *copies[:1])]
        command = filled(template, folder=folder, source=sources, flags=flags, memory=0)
        try:
            compile_into(folder, Program(command, variables), source, runner)
        except CompileError as error:
            messages = str(error).replace(f"{folder}/", "").rstrip()
            raise KitError(f"the bundle does not compile alone:\n{messages}\n{HINT}") from None


def hand_over(name: str, text: str) -> int:
    size = write_file_to_stdout(text)
    print(f"{safe(name)}: {size} bytes", file=sys.stderr)
    if size > USUAL_LIMIT_BYTES:
        warn("that is over 64 KiB, which many judges refuse")
    return 0
