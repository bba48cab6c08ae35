"""Prints a whole program as one source file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..build.bundler import PATH_VARIABLES, joined
from ..build.compiler import chosen_compiler, compile_into
from ..build.languages import filled, language_of
from ..build.source import Source
from ..console import warn, write_file_to_stdout
from ..errors import CompileError, UsageError
from ..files import scratch_folder, write_file
from ..installation import is_our_source
from ..problem.readers import load_problem
from ..run.runner import Runner
from ..text import safe
from . import options

SUMMARY = "print a whole program as one source file"
USUAL_LIMIT_BYTES = 64 * 1024


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM|FILE", help="a problem for its main, or a C++ file")
    options.add_include(parser)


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
        name, source, include = (
            problem.name,
            problem.jury.main,
            [*arguments.include, *problem.toolchain.include],
        )
    text = joined(source, include)
    hand_over(name, text)
    if source.path and not is_our_source(source.path) and (why := why_not_alone(text, source.path, runner)):
        warn(f"the bundle does not compile alone:\n{why}")
    return 0


def why_not_alone(text: str, source: Path, runner: Runner) -> str:
    """Compiles C or C++ as a judge would: in an empty folder, with no path to any header of the user's."""
    language = language_of(source)
    if not language or language.key not in PATH_VARIABLES:
        return ""
    unset = [word for name in PATH_VARIABLES[language.key] for word in ("-u", name)]
    template = ["env", *unset, *chosen_compiler(language)[0], *language.compile[1:]]
    with scratch_folder() as folder:
        copy = write_file(folder / f"bundle{language.suffixes[0]}", text.encode(errors="surrogateescape"))
        command = filled(template, folder=folder, source=[str(copy)], flags=["-O0"], memory=0)
        try:
            compile_into(folder, command, source, runner, None)
        except CompileError as error:
            return str(error).replace(f"{folder}/", "").rstrip()
    return ""


def hand_over(name: str, text: str) -> int:
    size = write_file_to_stdout(text)
    print(f"{safe(name)}: {size} bytes", file=sys.stderr)
    if size > USUAL_LIMIT_BYTES:
        warn("that is over 64 KiB, which many judges refuse")
    return 0
