"""Makes what a problem only describes: its generated cases, and a time limit that follows from a rule."""

import math
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..build import cache
from ..console import note, show_progress
from ..errors import CompileError, KitError, MissingLanguageError, ToolError
from ..problem.cases import is_hidden
from ..problem.model import Case, Problem, Recipe, TimeRule
from .judge import Judge


def stamps_in(top: Path, left_out: Iterable[Path] = ()) -> list[str]:
    """Of a file, or of each in a folder."""
    seen = {path.resolve() for path in left_out}
    stamps = [cache.stamp_of(top)] if top.is_file() else []
    for folder, inner, files in os.walk(top, followlinks=True):
        seen.add(Path(folder).resolve())
        inner[:] = sorted(
            name for name in inner if not is_hidden(name) and Path(folder, name).resolve() not in seen
        )
        stamps += [cache.stamp_of(path) for name in sorted(files) if (path := Path(folder, name)).exists()]
    return stamps


def state_of(problem: Problem) -> str:
    """A setter's generator may read any file of the folder. A finished problem's files stay as they are."""
    if not (problem.authoring and problem.folder):
        return str(problem.folder)
    return cache.digest(*stamps_in(problem.folder, filter(None, (cache.root(), problem.case_folder))))


def made(judge: Judge, cases: Sequence[Case]) -> list[Case]:
    if not any(case.recipe for case in cases):
        return list(cases)
    state = state_of(judge.problem)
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
        folder = cache.kept(
            "generated", cache.digest(state, case.name, stored, repr(recipe), *programs), fill
        )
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
    # Not all the folder's files, since the user's own solution may lie there too.
    timed_paths = [each.source.path for each in problem.solutions if each.sets_time_limit]
    key = cache.digest(
        *(stamp for path in (problem.case_folder, *timed_paths) if path for stamp in stamps_in(path))
    )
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
    cases, times, failures = made(judge, judge.problem.find_cases()), [], ""
    for solution in (solution for solution in judge.problem.solutions if solution.sets_time_limit):
        try:
            program = judge.builder().build(solution.source)
        except (MissingLanguageError, CompileError):
            failures += f"\n{solution.name} cannot be built here"
            continue
        seconds = 0.0
        for case in cases:
            show_progress(f"working out the time limit: {solution.name} on {case.name}")
            result = judge.judge(program, case)
            if not result.has_passed or not result.run:
                failures += f"\n{solution.name} is {result.verdict} on {case.name}"
                break
            seconds = max(seconds, result.run.seconds)
        else:
            times.append((seconds, solution.name))
    if not times:
        raise KitError(
            f"{judge.problem.name} states no time limit, and no accepted solution of it passes here:"
            f" give --time-limit{failures}"
        )
    return max(times)
