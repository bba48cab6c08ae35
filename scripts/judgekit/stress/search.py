"""Tries a solution on seeded inputs, and on the smaller ones that a shrinker offers."""

from collections.abc import Sequence
from typing import NamedTuple

from ..console import show_progress
from ..errors import KitError, ToolError
from ..problem.model import Case, Tool, seeded
from ..run.job import TOOL_LIMITS, Limits, Program
from ..run.warm import warmed
from ..text import preview
from ..verdict.judge import Judge
from ..verdict.result import Result
from ..verdicts import Verdict
from .shrinker import Shrinker

SHOWN_INPUT_LINES = 30
# An input that nobody has validated may hang the brute force. It gets a second, and so many times
# what it took on the first failure.
BRUTE_FORCE_SLACK = 10


class Trial(NamedTuple):
    text: bytes
    answer: bytes | None
    brute_seconds: float
    result: Result

    @property
    def has_failed(self) -> bool:
        # With nothing to compare it to, an output is no failure.
        return self.result.verdict not in (Verdict.AC, Verdict.UNCHECKED)


class Bench(NamedTuple):
    """All that one trial needs."""

    judge: Judge
    solution: Program
    brute: Tool | None
    validators: Sequence[Tool]

    def objection(self, text: bytes) -> str | None:
        objections = (self.judge.tools.objection(validator, text) for validator in self.validators)
        return next(filter(None, objections), None)

    def trial(self, text: bytes, brute_limits: Limits = TOOL_LIMITS) -> Trial:
        problem = self.judge.problem
        case = Case(problem.name, text, b"" if problem.checking.tools else None, problem.checking)
        answer, seconds = self.judge.answer(self.brute, case, brute_limits) if self.brute else (None, 0)
        case = case if answer is None else case._replace(answer=answer)
        result = self.judge.judge(self.solution, case)
        return Trial(text, case.answer if isinstance(case.answer, bytes) else None, seconds, result)

    def valid_trial(self, text: bytes) -> Trial:
        if objection := self.objection(text):
            raise ToolError(f"the validator refuses what the generator wrote: {objection}")
        return self.trial(text)


class Search:
    """It searches with Python started once, and reports only what an ordinary run has shown too."""

    def __init__(self, judge: Judge, solution: Program, generator: Tool, brute: Tool | None) -> None:
        problem, self.generator = judge.problem, generator
        validators = [
            tool
            for tool in problem.validators
            if not tool.source.must_be_a_source or judge.tools.can_build(tool)
        ]
        self.ordinary = Bench(judge, solution, brute, validators)
        self.quick = Bench(
            Judge(problem, judge.runner, judge.is_debugging, is_warm=True),
            warmed(solution)._replace(renews_server=True),
            brute,
            validators,
        )
        for tool in (generator, brute, *validators, *problem.checking.tools):
            if tool:
                self.quick.judge.tools.program(tool)
        self.tries = 0

    @property
    def has_validator(self) -> bool:
        return bool(self.ordinary.validators)

    def generate(self, seed: int) -> bytes:
        choices = self.ordinary.judge.problem.stress_arguments or [()]
        call = seeded(self.generator, seed, choices[seed % len(choices)])
        try:
            return self.quick.judge.tools.generate(call)
        except ToolError:
            return self.ordinary.judge.tools.generate(call)

    def try_seed(self, seed: int) -> Trial | None:
        """Gives a failure."""
        text = None
        try:
            text = self.generate(seed)
            try:
                trial = self.quick.valid_trial(text)
            except ToolError:
                trial = self.ordinary.valid_trial(text)
            return self.confirmed(trial) if trial.has_failed else None
        except ToolError as error:
            raise with_input(f"seed {seed}: {error}", text) from None

    def confirmed(self, failure: Trial) -> Trial | None:
        again = self.ordinary.trial(failure.text)
        if again.has_failed:
            return again
        # A compiled solution that fails only now and then has had an ordinary run already.
        programs = [
            self.quick.solution,
            *map(self.quick.judge.tools.program, self.quick.judge.problem.checking.tools),
        ]
        was_ordinary = not any(program.server for program in programs) and again.answer == failure.answer
        return failure if was_ordinary else None

    def shrink(self, seed: int, failures: list[Trial], ways: Sequence[str]) -> None:
        """Adds each smaller failure to the list at once, so that none is lost if this is cut short."""
        first = failures[-1]
        limits = TOOL_LIMITS if self.has_validator else Limits(1 + BRUTE_FORCE_SLACK * first.brute_seconds)

        def fails_alike(text: bytes) -> bool:
            self.tries += 1
            show_progress(f"seed {seed} fails; shrinking, now {len(failures[-1].text)} bytes")
            try:
                trial = None if self.quick.objection(text) else self.quick.trial(text, limits)
            except ToolError as error:
                if self.has_validator:
                    raise with_input(f"seed {seed}, while shrinking: {error}", text) from None
                return False
            if trial and trial.result.verdict == first.result.verdict:
                failures[1:] = [trial]
            return failures[-1] is trial

        Shrinker(first.text, self.ordinary.judge.problem.blank, fails_alike).shrink(ways)
        if len(failures) > 1:
            failures[1] = self.confirmed(failures[1]) or first


def with_input(message: str, text: bytes | None) -> KitError:
    return KitError(
        message + ("" if text is None else f"\nThe input:\n{preview(text).text(SHOWN_INPUT_LINES)}")
    )
