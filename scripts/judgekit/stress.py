"""judge stress: seeded cases against the slow solution, until one fails."""

from dataclasses import dataclass
from pathlib import Path

from .cases import Case, generate
from .console import say, shortened, show_progress, show_result
from .judging import Judge, Result, Verdict
from .programs import Command, command_for_file
from .shrink import shrink
from .text import visible, visible_lines
from .workspace import KitError, store


@dataclass(frozen=True)
class Attempt:
    text: bytes
    expected: bytes
    result: Result


def stress(judge: Judge, solution: Command, seeds: range, folder: Path) -> bool:
    """Returns whether every round passed. The first failure is shrunk, shown and saved in the folder."""
    problem, runner = judge.problem, judge.runner
    if not problem.stress:
        raise KitError(f"{problem.name} has no [stress] table to generate cases from")
    slow = command_for_file(problem.source_of("slow"))

    def attempt(text: bytes) -> Attempt:
        with runner.scratch(text) as source:
            expected = runner.output_of(slow, source)
            with runner.scratch(expected) as answer:
                return Attempt(text, expected, judge.judge(solution, Case(problem.name, source, answer)))

    for seed in seeds:
        show_progress(f"[{seed - seeds.start + 1}/{len(seeds)}] seed {seed}")
        failure = attempt(generate(problem, [str(seed), *problem.stress[seed % len(problem.stress)]], runner))
        if failure.result.verdict != Verdict.AC:
            break
    else:
        say(f"{len(seeds)} rounds passed, with seeds {seeds.start} to {seeds.stop - 1}")
        return True

    def fails_alike(text: bytes) -> bool:
        nonlocal failure
        show_progress(f"seed {seed} fails; shrinking, now {len(failure.text)} bytes")
        if not judge.is_valid(text) or (smaller := attempt(text)).result.verdict != failure.result.verdict:
            return False
        failure = smaller
        return True

    try:
        shrink(failure.text, problem.shrink, problem.blank, fails_alike)
    finally:
        # After Ctrl-C too, the smallest so far is worth having.
        report(seed, failure, folder / f"{problem.name}-seed-{seed}.in")
    return False


def report(seed: int, failure: Attempt, path: Path) -> None:
    say(f"Seed {seed} fails. The smallest input found:")
    say(shortened(visible_lines(failure.text.decode(errors="replace"))))
    show_result(failure.result)
    store(path, failure.text)
    store(path.with_suffix(".ans"), failure.expected)
    say(f"Saved as {visible(str(path))}, with its .ans")
