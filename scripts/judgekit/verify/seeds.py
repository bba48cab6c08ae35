"""Runs the main solution beside the other right ones, on the inputs that `stress` would try first."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..build.source import Source
from ..console import show_progress
from ..errors import KitError
from ..installation import NAME
from ..problem.model import Case, Recipe, Solution, Tool
from ..text import preview
from ..verdict.kept import digest_of
from ..verdict.preparation import prepared_case, prepared_cases
from ..verdicts import Verdict
from .findings import Finding
from .labels import described
from .tool_tester import ToolTester

SEEDS = range(1, 101)
SHOWN_INPUT_LINES = 12
SLOW_TIME_FACTOR = 2


class Disagreement(NamedTuple):
    seed: int
    what: str


class SeedTrial:
    """The main solution answers each seed's input, and the others are judged by that answer."""

    def __init__(self, tool_tester: ToolTester, main: Source, generator: Tool) -> None:
        self.tool_tester = tool_tester
        self.judge = tool_tester.judge
        self.problem = tool_tester.problem
        self.main = main
        self.generator = generator
        self.cases: dict[int, Case] = {}

    def finding(self, others: Sequence[Solution]) -> Finding:
        self.cases = self.distinct_inputs()
        runner, checking = self.judge.runner, self.problem.checking
        if checking.checkers or not checking.interactor:
            failures = [each for each in runner.on_all_cores(self.answer, list(self.cases)) if each]
            if failures:
                return Finding([self.report(failures[0], self.main, None)])
        # Only a checker or an interactor can find fault with the main solution's own output.
        sources = [*([self.main] if checking.tools else []), *(each.source for each in others)]
        outcomes = runner.on_all_cores(self.first_disagreement, sources)
        faults = [
            self.report_on(source, found)
            for source, (found, _) in zip(sources, outcomes, strict=True)
            if found
        ]
        figures = f"{len(self.cases)} distinct inputs"
        if left_out := sum(count for _, count in outcomes):
            figures += f", {left_out} too large for the slow one"
        return Finding(faults[:1], figures)

    def distinct_inputs(self) -> dict[int, Case]:
        def case_of(seed: int) -> Case:
            recipe = Recipe(self.problem.stress.call_of(self.generator, seed), None)
            return Case(f"seed-{seed}", b"", None, self.problem.checking, recipe=recipe)

        cases = list(map(case_of, SEEDS))
        firsts: dict[str, tuple[int, Case]] = {}
        for seed, case in zip(SEEDS, prepared_cases(self.judge, cases), strict=True):
            firsts.setdefault(digest_of(case.input), (seed, case))
        return dict(firsts.values())

    def answer(self, seed: int) -> Disagreement | None:
        recipe = Recipe(None, Tool("the main solution", self.main, is_a_solution=True))
        try:
            self.cases[seed] = prepared_case(self.judge, self.cases[seed]._replace(recipe=recipe))
        except KitError as error:
            return Disagreement(seed, str(error))
        return None

    def first_disagreement(self, source: Source) -> tuple[Disagreement | None, int]:
        """Returns the first seed that a solution fails, and how many inputs were too large for it."""
        judge, program = self.judge, self.judge.builder().build(source)
        is_slow = source == self.problem.jury.slow
        too_large, left_out = set(), 0
        for seed, case in self.cases.items():
            show_progress(f"{self.problem.name}: {program.source_name} on seed {seed}")
            limits, kind = judge.limits_on(case), seed % len(self.problem.stress.arguments)
            limits = limits._replace(seconds=SLOW_TIME_FACTOR * limits.seconds) if is_slow else limits
            result = None if kind in too_large else judge.judge_within(program, case, limits, is_slow)
            if not result or (is_slow and result.verdict in (Verdict.TLE, Verdict.MLE)):
                too_large.add(kind)
                left_out += 1
            elif not result.has_passed:
                who = Path(path_of(source)).name
                if source != self.main:
                    who += f", beside the answer of {Path(path_of(self.main)).name}"
                return Disagreement(seed, f"{who}, on {described(result)}"), left_out
        return None, left_out

    def report_on(self, source: Source, difference: Disagreement) -> str:
        """Reports a difference. Between the main solution and the slow one, the slow one is believed."""
        if source in (self.main, self.problem.jury.slow):
            return self.report(difference, self.main, None)
        return self.report(difference, source, self.main)

    def report(self, difference: Disagreement, solution: Source, brute: Source | None) -> str:
        case, problem = self.cases[difference.seed], self.problem
        objections = (
            self.tool_tester.objection(validator, case.input) for validator in problem.jury.validators
        )
        objection = next(filter(None, objections), None)
        what = (
            f"the validator refuses the input of {case.name}: {objection}" if objection else difference.what
        )
        words = [NAME, "stress", path_of(Source(problem.folder)), "--solution", path_of(solution)]
        words += ["--brute", path_of(brute)] if brute else []
        words += ["--seed", str(difference.seed), "--rounds", "1"]
        shown = preview(case.input).text(SHOWN_INPUT_LINES)
        return f"{what}\nThe input:\n{shown}\nTo save it: {shlex.join(words)}"


def path_of(source: Source) -> str:
    """Returns the path as the user would type it here. A bare word could be taken for a command."""
    path = os.path.relpath(source.path or "")
    return path if path.startswith(".") or "/" in path else f"./{path}"
