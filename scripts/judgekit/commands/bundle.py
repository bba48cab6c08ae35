"""Prints a whole program as one source file."""

import sys
from argparse import Namespace
from pathlib import Path

from ..bundle import Joiner, compact, read
from ..console import warn, write_file_to_stdout
from ..languages import CPP, C, language_of
from ..runner import Runner
from ..settings import load_problem
from ..text import visible
from ..workspace import UsageError, is_shipped


def run(arguments: Namespace, _: Runner) -> int:
    source, include = Path(arguments.problem), arguments.include
    if language_of(source) and not source.is_dir():
        if not source.is_file():
            raise UsageError(f"found '{source}', expected a file that is there")
        return hand_over(arguments.problem, joined(source, include))
    problem = load_problem(arguments.problem)
    source = problem.source_of("main")
    is_ours = is_shipped(source) and language_of(source) is CPP
    return hand_over(
        problem.name, compact(source) if is_ours else joined(source, [*include, *problem.include])
    )


def joined(source: Path, include: list[Path]) -> str:
    if language_of(source) not in (C, CPP):
        return read(source)
    joiner = Joiner(include)
    text = joiner.join(source)
    for missing in joiner.missing:
        warn(f"{missing}: it is left to the judge's compiler, unless --include names its folder")
    return text


def hand_over(name: str, text: str) -> int:
    print(f"{visible(name)}: {write_file_to_stdout(text)} bytes", file=sys.stderr)
    return 0
