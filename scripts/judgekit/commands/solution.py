"""Builds the solution that `test` or `stress` is given."""

from argparse import Namespace

from ..build.languages import language_of
from ..build.source import Source
from ..console import indented, note, say, shortened, warn
from ..run.job import Program
from ..run.sandbox import Sandbox
from ..text import safe_lines
from ..verdict.judge import Judge


def built(judge: Judge, source: Source, arguments: Namespace, sandbox: Sandbox | None = None) -> Program:
    """Says what the options could not do, and with --debug what the compiler warns of."""
    program = judge.builder(arguments.flags)._replace(sandbox=sandbox).build(source)
    language = program.source and language_of(program.source)
    if arguments.flags and not (language and "{flags}" in language.compile):
        warn("--flags is for a compiler, and this solution is given none")
    if arguments.debug and not language:
        warn("--debug adds checks only to a source, and this solution is built already")
    if program.words[0] == "pypy3" and source.typed and judge.problem.preferred_languages:
        note(f"Python runs under pypy3 here, as on Kattis: --solution 'python3 {source.typed}' would not")
    if program.warnings:
        say(f"The compiler says:\n{indented(shortened(safe_lines(program.warnings.expandtabs())))}")
    return program
