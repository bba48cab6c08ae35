"""Seeded cases against a brute force, until one fails."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..cases import Case
from ..console import say, shortened, show_progress, show_result
from ..judging import Result, Verdict
from ..jury import Jury, ToolError
from ..options import judge_for
from ..problem import Problem
from ..programs import Program
from ..runner import TOOL_LIMITS, Limits, Runner, Slot
from ..settings import load_problem
from ..shrink import Shrinker
from ..text import preview, visible, visible_lines
from ..workspace import CompileError, KitError, UsageError, store


class Attempt(NamedTuple):
    text: bytes
    expected: bytes
    brute_seconds: float
    result: Result


def run(arguments: Namespace, runner: Runner) -> int:
    if not arguments.problem and not (arguments.brute and arguments.generator):
        raise UsageError("name a PROBLEM, or give both --brute and --generator")
    problem = load_problem(arguments.problem) if arguments.problem else Problem("stress")
    judge = judge_for(problem, arguments, runner)
    try:
        solution = judge.builder.from_words(arguments.solution)
    except CompileError as error:
        raise KitError(f"CE: the solution does not compile\n{error}") from None
    stress = Stress(
        Jury(judge, slow=arguments.brute, generator=arguments.generator, validator=arguments.validator),
        solution,
    )

    seeds = range(arguments.seed, arguments.seed + arguments.rounds)
    with runner.in_order(stress.try_seed, seeds, arguments.jobs) as failures:
        for seed in seeds:
            show_progress(f"[{seed - seeds.start + 1}/{len(seeds)}] seed {seed}")
            if failure := next(failures):
                break
        else:
            say(f"{len(seeds)} rounds passed, with seeds {seeds.start} to {seeds.stop - 1}")
            return 0
    ways = arguments.shrink
    if ways is None and stress.has_validator:
        ways = ["lists", "lines", "numbers"] if problem.shrink is None else problem.shrink
    stress.shrink_and_report(seed, failure, ways or [], arguments.save / f"{problem.name}-seed-{seed}.in")
    return 1


class Stress:
    def __init__(self, jury: Jury, solution: Program) -> None:
        self.jury, self.solution = jury, solution
        self.has_validator = jury.has("validator")
        # `verify` has held our own generators to their validators, which are slow to start.
        self.validates_every_round = self.has_validator and (bool(jury.chosen) or not jury.problem.is_shipped)
        self.arguments = [] if "generator" in jury.chosen else jury.problem.stress
        for role in ("generator", "slow", *(["validator"] if self.has_validator else [])):
            jury.program(role)

    def attempt(self, text: bytes, brute_limits: Limits = TOOL_LIMITS) -> Attempt:
        source = self.jury.runner.hold(Slot.INPUT, text)
        brute = self.jury.answer(source, brute_limits)
        result = self.jury.judge.judge_against(
            self.solution, Case(self.jury.problem.name, source, None), brute.output
        )
        return Attempt(text, brute.output, brute.wall_seconds, result._replace(previews=result.previews[1:]))

    def try_seed(self, seed: int) -> Attempt | None:
        text = None
        try:
            text = self.jury.generate(
                seed, self.arguments[seed % len(self.arguments)] if self.arguments else []
            )
            if self.validates_every_round and (objection := self.jury.objection(text)):
                raise ToolError(f"the validator refuses what the generator wrote: {objection}")
            attempt = self.attempt(text)
        except ToolError as error:
            raise KitError(
                f"seed {seed}: {error}" + ("" if text is None else f"\nThe input:\n{preview(text, 30)}")
            ) from None
        return None if attempt.result.verdict == Verdict.AC else attempt

    def shrink_and_report(self, seed: int, failure: Attempt, ways: Sequence[str], path: Path) -> None:
        runs = 0
        # An input that nobody has validated may hang the brute force.
        limits = TOOL_LIMITS if self.has_validator else Limits(seconds=1 + 10 * failure.brute_seconds)

        def fails_alike(text: bytes) -> bool:
            nonlocal failure, runs
            runs += 1
            show_progress(f"seed {seed} fails; shrinking, now {len(failure.text)} bytes")
            try:
                smaller = (
                    None if self.has_validator and self.jury.objection(text) else self.attempt(text, limits)
                )
            except ToolError as error:
                if self.has_validator:
                    raise KitError(
                        f"seed {seed}, while shrinking: {error}\nThe input:\n{preview(text, 30)}"
                    ) from None
                return False
            if not smaller or smaller.result.verdict != failure.result.verdict:
                return False
            failure = smaller
            return True

        try:
            Shrinker(failure.text, self.jury.problem.blank, fails_alike).shrink(ways)
        except BaseException:
            # After Ctrl-C too, the smallest so far is worth having.
            report(
                f"Seed {seed} fails. Shrinking was cut short, at:", failure, path, may_replace_smaller=False
            )
            raise
        report(
            f"Seed {seed} fails. {'The smallest input found' if ways else 'The input'}:",
            failure,
            path,
            bool(ways),
        )
        if ways:
            say(f"Shrinking tried {runs} inputs.")
        if not self.has_validator:
            say(
                "With no validator, the shrunk input may be no valid one."
                if ways
                else "It is not shrunk: give --validator, or --shrink if any smaller input will do."
            )


def report(heading: str, failure: Attempt, path: Path, may_replace_smaller: bool) -> None:
    say(heading)
    say(shortened(visible_lines(failure.text.decode(errors="replace"))))
    show_result(failure.result)
    if not may_replace_smaller and path.is_file() and path.stat().st_size < len(failure.text):
        say(f"Not saved: {visible(str(path))} holds a smaller input already")
        return
    store(path, failure.text)
    store(path.with_suffix(".ans"), failure.expected)
    say(f"Saved as {visible(str(path))}, with its .ans")
