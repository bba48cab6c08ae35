"""Builds the solution that `test` or `stress` is given."""

from collections.abc import Sequence
from typing import NamedTuple

from ..build.languages import language_of
from ..build.source import Source
from ..console import indented, note, say, shortened, warn
from ..run.job import Program
from ..run.sandbox import Sandbox
from ..text import safe_lines
from ..verdict.judge import Judge


class BuildOptions(NamedTuple):
    flags: Sequence[str]
    is_debugging: bool


def built(
    judge: Judge, source: Source, build_options: BuildOptions, sandbox: Sandbox | None = None
) -> Program:
    """Builds the solution, and says which options had no effect. With --debug it shows the warnings too."""
    program = judge.builder(build_options.flags)._replace(sandbox=sandbox).build(source)
    language = program.source and language_of(program.source)
    if build_options.flags and not (language and "{flags}" in language.compile):
        warn("--flags is for a compiler, and this solution is given none")
    if build_options.is_debugging and not language:
        warn("--debug adds checks only to a source, and this solution is built already")
    if program.words[0] == "pypy3" and source.typed and judge.problem.toolchain.host_rules.preferred:
        note(f"Python runs under pypy3 here, as on Kattis: --solution 'python3 {source.typed}' would not")
    if judge.problem.toolchain.graders.all and not language:
        warn("this solution is built already, so it runs without the grader")
    if program.warnings:
        say(f"The compiler says:\n{indented(shortened(safe_lines(program.warnings.expandtabs())))}")
    return program
