"""judge stress: seeded cases against the slow solution, until one fails."""

from pathlib import Path

from .cases import Case, generate
from .console import say, shortened, show_progress, show_result
from .judging import Judge, Result, Verdict, is_valid
from .programs import Command, command_for_file
from .shrink import shrink
from .text import visible, visible_lines
from .workspace import KitError, store


def stress(judge: Judge, solution: Command, seeds: range, folder: Path) -> bool:
    """Returns whether every round passed. The first failure is shrunk, shown and saved in the folder."""
    problem, runner = judge.problem, judge.runner
    if not problem.stress:
        raise KitError(f"{problem.name} has no [stress] table to generate cases from")
    slow = command_for_file(problem.source_of("slow"))

    def attempt(text: bytes) -> tuple[Result, bytes]:
        with runner.scratch(text) as source:
            expected = runner.output_of(slow, source)
            with runner.scratch(expected) as answer:
                return judge.judge(solution, Case(problem.name, source, answer)), expected

    failures: dict[bytes, tuple[Result, bytes]] = {}

    def fails_alike(text: bytes) -> bool:
        show_progress(f"seed {seed} fails; shrinking, now {min(map(len, failures))} bytes")
        with runner.scratch(text) as source:
            if not is_valid(problem, source, runner):
                return False
        if (outcome := attempt(text))[0].verdict == result.verdict:
            failures[text] = outcome
        return text in failures

    for seed in seeds:
        show_progress(f"[{seed - seeds.start + 1}/{len(seeds)}] seed {seed}")
        text = generate(problem, [str(seed), *problem.stress[seed % len(problem.stress)]], runner)
        result, expected = attempt(text)
        if result.verdict != Verdict.AC:
            break
    else:
        say(f"{len(seeds)} rounds passed, with seeds {seeds.start} to {seeds.stop - 1}")
        return True

    failures[text] = result, expected
    try:
        shrink(text, problem.shrink, problem.blank, fails_alike)
    finally:
        # After Ctrl-C too, the smallest so far is worth having.
        smallest = next(reversed(failures))
        report(seed, smallest, *failures[smallest], folder / f"{problem.name}-seed-{seed}.in")
    return False


def report(seed: int, text: bytes, result: Result, expected: bytes, path: Path) -> None:
    say(f"Seed {seed} fails. The smallest input found:")
    say(shortened(visible_lines(text.decode(errors="replace"))))
    show_result(result)
    store(path, text)
    store(path.with_suffix(".ans"), expected)
    say(f"Saved as {visible(str(path))}, with its .ans")
