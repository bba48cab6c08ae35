"""Finds a problem's cases, and generates its large ones."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from .problem import Problem
from .programs import command_for_file
from .runner import Runner
from .workspace import CACHE, digest, store

ANSWER_SUFFIXES = (".ans", ".out", ".a")


@dataclass(frozen=True)
class Case:
    name: str
    input: Path
    answer: Path | None
    options: tuple[str, ...] = ()  # From NAME.args: only our own programs understand them.


def natural_order(case: Case) -> list[tuple[str, int]]:
    return [(text, int(digits or 0)) for digits, text in re.findall(r"([0-9]+)|([^0-9]+)", case.name)]


def find_cases(folder: Path, prefix: str = "") -> list[Case]:
    """NAME.in, or Polygon's bare NAME beside NAME.a, at any depth."""
    cases = []
    for path in folder.rglob("*"):
        stem = str(path).removesuffix(".in")
        if path.is_file() and (path.suffix == ".in" or Path(stem + ".a").is_file()):
            answer = next((Path(stem + end) for end in ANSWER_SUFFIXES if Path(stem + end).is_file()), None)
            arguments = Path(stem + ".args")
            options = shlex.split(arguments.read_text(encoding="utf-8")) if arguments.exists() else []
            cases.append(Case(prefix + str(Path(stem).relative_to(folder)), path, answer, tuple(options)))
    return sorted(cases, key=natural_order)


def generate(problem: Problem, arguments: list[str], runner: Runner) -> bytes:
    return runner.output_of([*command_for_file(problem.source_of("generator")), *arguments])


def generated_cases(problem: Problem, runner: Runner) -> list[Case]:
    """Their answers come from the slow solution. They are kept until a file in the judge folder changes."""
    sources = sorted(path for path in problem.folder.iterdir() if path.is_file())
    folder = CACHE / "generated" / problem.name / digest(*(path.read_bytes() for path in sources))
    cases = []
    for name, arguments in problem.generated.items():
        source, answer = folder / f"{name}.in", folder / f"{name}.ans"
        if not answer.exists():
            store(source, generate(problem, arguments, runner))
            store(answer, runner.output_of(command_for_file(problem.source_of("slow")), source))
        cases.append(Case(f"generated/{name}", source, answer))
    return cases


def strict_cases(problem: Problem, runner: Runner) -> list[Case]:
    """The judge's input: fit for anyone's solution."""
    return find_cases(problem.testdata / "statement", "statement/") + generated_cases(problem, runner)


def extended_cases(problem: Problem) -> list[Case]:
    return find_cases(problem.testdata / "extended", "extended/")
