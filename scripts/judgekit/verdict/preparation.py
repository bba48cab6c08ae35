"""Makes what a problem only describes: its generated cases, and a time limit that follows from a rule."""

import math
import os
from collections.abc import Sequence
from pathlib import Path

from ..build import cache
from ..console import note, show_progress
from ..errors import CompileError, KitError, MissingLanguageError, ToolError
from ..problem.cases import is_hidden
from ..problem.model import Case, Problem, Recipe, TimeRule
from .judge import Judge


def fingerprint(problem: Problem, with_cases: bool) -> str:
    """Changes with any file of the problem's folder, since a generator may read them all."""
    seen = {cache.root().resolve()} | (
        set() if with_cases or not problem.case_folder else {problem.case_folder.resolve()}
    )
    stamps = []
    for folder, inner, files in os.walk(problem.folder or os.devnull, followlinks=True):
        seen.add(Path(folder).resolve())
        inner[:] = sorted(
            name for name in inner if not is_hidden(name) and Path(folder, name).resolve() not in seen
        )
        stamps += [cache.stamp_of(path) for name in sorted(files) if (path := Path(folder, name)).exists()]
    return cache.digest(*stamps)


def made(judge: Judge, cases: Sequence[Case]) -> list[Case]:
    if not any(case.recipe for case in cases):
        return list(cases)
    state = fingerprint(judge.problem, with_cases=False)
    return [make(judge, case, case.recipe, state) if case.recipe else case for case in cases]


def make(judge: Judge, case: Case, recipe: Recipe, state: str) -> Case:
    generator, answerer, written_file = recipe
    stem = case.name.rpartition("/")[2]

    def fill(folder: Path) -> None:
        show_progress(f"generating {case.name}")
        if generator:
            (folder / f"{stem}.in").write_bytes(judge.tools.generate(generator, written_file))
        if answerer:
            question = folder / f"{stem}.in" if generator else case.input
            (folder / f"{stem}.ans").write_bytes(judge.answer(answerer, case._replace(input=question))[0])

    programs = [judge.tools.program(tool).identity for tool in (generator, answerer) if tool]
    stored = cache.stamp_of(case.input) if isinstance(case.input, Path) else ""
    try:
        folder = cache.kept("generated", cache.digest(state, case.name, stored, *programs), fill)
    except ToolError as error:
        files = " and ".join(
            tool.source.path.name for tool in (generator, answerer) if tool and tool.source.path
        )
        raise KitError(f"{case.name}, made by {files}: {error}") from None
    return case._replace(
        input=folder / f"{stem}.in" if generator else case.input,
        answer=folder / f"{stem}.ans" if answerer else case.answer,
        recipe=None,
    )


def timed(judge: Judge) -> Judge:
    """The same judge, or one with the time limit that the problem's rule gives on this machine."""
    problem, rule = judge.problem, judge.problem.time_limit
    if not isinstance(rule, TimeRule):
        return judge
    key = cache.digest(fingerprint(problem, with_cases=True))
    slowest = cache.recall("limits", key)
    if not slowest or not isinstance(slowest.get("seconds"), float):
        seconds, name = slowest_accepted(Judge(problem, judge.runner))
        cache.remember("limits", key, slowest := {"seconds": seconds, "name": name})
    limit = max(1, math.ceil(slowest["seconds"] * rule.factor / rule.step)) * rule.step
    note(
        f"{problem.name}: the time limit is {limit:g} s: {rule.factor:g} times the {slowest['seconds']:.2f} s"
        f" of {slowest.get('name')}, rounded up"
    )
    return Judge(problem._replace(time_limit=limit), judge.runner, judge.is_debugging)


def slowest_accepted(judge: Judge) -> tuple[float, str]:
    """One that cannot be built here, or that fails, has no say."""
    cases, times = made(judge, judge.problem.find_cases()), []
    for solution in (solution for solution in judge.problem.solutions if solution.sets_time_limit):
        try:
            program = judge.builder().build(solution.source)
        except (MissingLanguageError, CompileError):
            continue
        seconds = 0.0
        for case in cases:
            show_progress(f"working out the time limit: {solution.name} on {case.name}")
            result = judge.judge(program, case)
            if not result.has_passed or not result.run:
                break
            seconds = max(seconds, result.run.seconds)
        else:
            times.append((seconds, solution.name))
    if not times:
        raise KitError(
            f"{judge.problem.name} states no time limit, and no accepted solution of it passes here:"
            " give --time-limit"
        )
    return max(times)
