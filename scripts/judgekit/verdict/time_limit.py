"""Works out a time limit that a package leaves to a rule."""

import math
import re
from collections.abc import Sequence

from ..console import note, show_progress
from ..errors import CompileError, KitError, MissingLanguageError
from ..problem.model import Case, Solution, TimeRule
from ..run.job import Program
from ..verdicts import Verdict
from .judge import Judge
from .kept import KeptResults
from .preparation import prepared_cases


class UnusableTimeError(Exception):
    """A solution that does not run as it should here cannot set the limit."""


def timed(judge: Judge) -> Judge:
    """Returns a judge with a time limit, which it works out here if the problem leaves it to a rule."""
    problem, rule = judge.problem, judge.problem.limits.seconds
    if not isinstance(rule, TimeRule):
        return judge
    seconds, name = slowest(Judge(problem, judge.runner, kept=judge.kept or KeptResults()))
    limit = max(1, math.ceil(seconds * rule.factor / rule.step)) * rule.step
    note(
        f"{problem.name}: the time limit is {limit:g} s: {rule.factor:g} times the {seconds:.2f} s"
        f" of {name}, rounded up"
    )
    limited = problem._replace(limits=problem.limits._replace(seconds=limit))
    return Judge(limited, judge.runner, judge.is_debugging, kept=judge.kept)


def slowest(judge: Judge) -> tuple[float, str]:
    def built(solution: Solution) -> Program | None:
        try:
            return judge.builder().build(solution.source)
        except (MissingLanguageError, CompileError):
            return None

    cases = prepared_cases(judge, judge.problem.tests.find())
    solutions = [solution for solution in judge.problem.jury.solutions if solution.timed_on]
    times, failures = {}, ""
    for solution, program in zip(solutions, judge.runner.on_all_cores(built, solutions), strict=True):
        try:
            times[solution.name] = seconds_of(judge, solution, program, cases)
        except UnusableTimeError as error:
            failures += f"\n{solution.name} {error}"
    if not any(solution.is_accepted and solution.name in times for solution in solutions):
        raise KitError(
            f"{judge.problem.name} states no time limit, and no accepted solution of it passes here:"
            f" give --time-limit{failures}"
        )
    return max((seconds, name) for name, seconds in times.items())


def seconds_of(judge: Judge, solution: Solution, program: Program | None, cases: Sequence[Case]) -> float:
    if not program:
        raise UnusableTimeError("cannot be built here")
    seconds = 0.0
    for case in (case for case in cases if any(re.fullmatch(each, case.name) for each in solution.timed_on)):
        show_progress(f"working out the time limit: {solution.name} on {case.name}")
        result = judge.judge(program, case)
        if (
            not result.run
            or result.verdict == Verdict.TLE
            or (solution.is_accepted and not result.has_passed)
        ):
            raise UnusableTimeError(f"is {result.verdict} on {case.name}")
        seconds = max(seconds, result.run.seconds)
    return seconds
