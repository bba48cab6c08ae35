"""Tries a solution on seeded inputs, and on the smaller ones that a shrinker offers."""

from collections.abc import Sequence
from typing import NamedTuple

from ..console import show_progress
from ..errors import KitError, ToolError
from ..problem.model import Case, Tool
from ..run.job import TOOL_LIMITS, Limits, Program
from ..text import preview
from ..verdict.attempt import Attempt
from ..verdict.judge import Judge
from ..verdict.result import Result
from ..verdicts import Verdict
from .shrinker import Shrinker

SHOWN_INPUT_LINES = 30
REPEATS = 3
TOO_LAX = "The validator has accepted this input: if the statement forbids it, the validator is too lax."
# An input that nobody has validated may hang the brute force. It gets a second, and so many times
# what it took on the first failure.
BRUTE_FORCE_SLACK = 10


class Trial(NamedTuple):
    text: bytes
    answer: bytes | None
    brute_seconds: float
    attempt: Attempt
    result: Result

    @property
    def has_failed(self) -> bool:
        # With nothing to compare it to, an output is no failure.
        return self.result.verdict not in (Verdict.AC, Verdict.UNCHECKED)


class JuryPrograms(NamedTuple):
    """The jury's programs, with all that they need to try the solution on one input."""

    judge: Judge
    solution: Program
    generator: Tool
    brute: Tool | None
    validators: Sequence[Tool]

    def objection(self, text: bytes) -> str | None:
        objections = (self.judge.tools.objection(validator, text) for validator in self.validators)
        return next(filter(None, objections), None)

    def valid_input(self, seed: int) -> bytes:
        text = self.judge.tools.generate(self.judge.problem.stress.call_of(self.generator, seed))
        if objection := self.objection(text):
            raise ToolError(with_input(f"the validator refuses what the generator wrote: {objection}", text))
        return text

    def trial(self, text: bytes, brute_limits: Limits = TOOL_LIMITS, seen: Attempt | None = None) -> Trial:
        """Judges the solution on the input. If its attempt was seen before, only the jury's programs run."""
        judge, problem = self.judge, self.judge.problem
        case = Case(problem.name, text, b"" if problem.checking.tools else None, problem.checking)
        answer, seconds = judge.answer(self.brute, case, brute_limits) if self.brute else (None, 0)
        case = case if answer is None else case._replace(answer=answer)
        attempt = seen or judge.attempt(self.solution, case, judge.limits_on(case))
        result = judge.result_of(attempt, self.solution, case)
        return Trial(text, case.answer if isinstance(case.answer, bytes) else None, seconds, attempt, result)


class Search:
    """The jury's Python scripts are forked, for speed. The solution starts as under any other command."""

    def __init__(self, judge: Judge, solution: Program, generator: Tool, brute: Tool | None) -> None:
        problem = judge.problem
        # A package's validator may be in a language that the kit lacks.
        validators = [
            tool
            for tool in problem.jury.validators
            if not tool.source.must_be_a_source or judge.tools.can_build(tool)
        ]
        self.ordinary = JuryPrograms(judge, solution, generator, brute, validators)
        self.forking = self.ordinary._replace(
            judge=Judge(problem, judge.runner, judge.is_debugging, is_warm=True)
        )
        self.forking.judge.tools.build_all(
            filter(None, (generator, brute, *validators, *problem.checking.tools))
        )
        self.tries = 0

    @property
    def has_validator(self) -> bool:
        return bool(self.ordinary.validators)

    def try_seed(self, seed: int) -> Trial:
        """Runs the solution once. Forked scripts may pass it, but only ordinary runs of them may fail it."""
        text = attempt = None
        for jury in (self.forking, self.ordinary):
            try:
                text = jury.valid_input(seed) if text is None else text
                trial = jury.trial(text, seen=attempt)
            except ToolError as error:
                fault = with_input(f"seed {seed}: {error}", text)
                continue
            if not trial.has_failed or jury is self.ordinary:
                return trial
            attempt = trial.attempt
        raise KitError(fault)

    def repeats(self, failure: Trial) -> bool:
        return all(self.ordinary.trial(failure.text).has_failed for _ in range(REPEATS))

    def shrink(self, seed: int, failures: list[Trial], ways: Sequence[str]) -> None:
        """Adds each smaller failure to the list at once, so that none is lost if this is cut short."""
        first, jury = failures[-1], self.forking
        limits = TOOL_LIMITS if self.has_validator else Limits(1 + BRUTE_FORCE_SLACK * first.brute_seconds)

        def fails_alike(text: bytes) -> bool:
            self.tries += 1
            show_progress(f"seed {seed} fails; shrinking, now {len(failures[-1].text)} bytes")
            if jury.objection(text):
                return False
            try:
                trial = jury.trial(text, limits)
            except ToolError as error:
                if not self.has_validator:
                    return False
                fault = f"seed {seed}, while shrinking: {error}\n{TOO_LAX}"
                raise KitError(with_input(fault, text)) from None
            if trial.result.verdict == first.result.verdict:
                failures[1:] = [trial]
            return failures[-1] is trial

        Shrinker(first.text, jury.judge.problem.stress.blank, fails_alike).shrink(ways)
        if len(failures) > 1:
            smallest = self.ordinary.trial(failures.pop().text)
            failures += [smallest] if smallest.has_failed else []


def with_input(message: str, text: bytes | None) -> str:
    return message + ("" if text is None else f"\nThe input:\n{preview(text).text(SHOWN_INPUT_LINES)}")
