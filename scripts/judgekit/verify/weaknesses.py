"""Signs that a problem's tests are weaker than its setter thinks. Each check gives a line for each sign."""

import contextlib
import math
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..files import scratch_folder
from ..problem.model import Case, Group, Tool
from ..run.job import PATIENCE
from ..run.trace import Trace
from ..text import figure
from ..verdict.kept import digest_of
from ..verdict.scores import FULL_SCORE, cases_of, leaves
from ..verdicts import Verdict
from .results import SolutionResults
from .tool_tester import ToolTester
from .unused import sources_used_by_nothing

MOST_NAMES = 5
LOG_OPTION = "--testOverviewLogFileName"


class Tests(NamedTuple):
    tool_tester: ToolTester
    cases: Sequence[Case]
    generated: Mapping[str, Tool]  # The generator of each case that has one, by the case's name.
    scoring: Group | None


class Bound(NamedTuple):
    variable: str
    side: str  # "min" or "max", as testlib has it.
    value: str  # Empty where it is no constant.


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:MOST_NAMES]) + f" and {len(names) - MOST_NAMES} more" * (len(names) > MOST_NAMES)


def cases_in_no_group(tests: Tests) -> Iterator[str]:
    authoring = tests.tool_tester.problem.authoring
    if tests.scoring and authoring:
        counted = {name for group in leaves(tests.scoring) for name in cases_of(group)} | {
            *(authoring.samples or ())
        }
        if left := [
            case.name for case in tests.cases if not (case.name in counted or case.name.startswith("sample"))
        ]:
            yield f"these cases are in no group, and count for nothing: {some_of(left)}"


def same_inputs(tests: Tests) -> Iterator[str]:
    """Finds cases with one input. A link repeats a case on purpose, and so do a package's stored cases."""
    by_input: dict[str, dict[object, str]] = {}
    for case in tests.cases:
        if tests.tool_tester.problem.authoring or case.name in tests.generated:
            file = case.input.resolve() if isinstance(case.input, Path) else None
            place = case.name if case.name in tests.generated else file
            by_input.setdefault(digest_of(case.input), {}).setdefault(place, case.name)
    repeated = [list(names.values()) for names in by_input.values() if len(names) > 1]
    yield from (f"these cases have the same input: {some_of(names)}" for names in repeated[:MOST_NAMES])


def same_answers(tests: Tests) -> Iterator[str]:
    if have_one_answer(tests.cases):
        yield f"all {len(tests.cases)} cases have the same answer"
        return
    by_name = {case.name: case for case in tests.cases}
    for group in leaves(tests.scoring) if tests.scoring else ():
        cases = [by_name[name] for name in (*cases_of(group), *group.needs)]
        if group.points and have_one_answer(cases):
            yield (
                f"all {len(cases)} cases of the group {group.name} have the same answer,"
                " so a constant earns its points"
            )


def have_one_answer(cases: Sequence[Case]) -> bool:
    """Tells whether a constant passes. An interactor, and a checker with empty answers, do not use them."""
    if len(cases) < 2 or cases[0].checking.interactor:
        return False
    answers = {digest_of(case.answer) for case in cases}
    return len(answers) == 1 and not (answers == {digest_of(b"")} and cases[0].checking.checkers)


def unused_sources(tests: Tests) -> Iterator[str]:
    problem = tests.tool_tester.problem
    if not (problem.authoring and problem.folder):
        return
    jury, folder = problem.jury, problem.folder
    tools = (*jury.validators, jury.generator, *problem.checking.tools, *tests.generated.values())
    sources = [jury.main, jury.slow, *(each.source for each in (*jury.solutions, *tools) if each)]
    elsewhere = [folder / "grader", problem.tests.folder, *problem.toolchain.include]
    taken = {
        Path(os.path.normpath(path))
        for path in (*(each and each.path for each in sources), *elsewhere)
        if path
    }
    if unused := [str(path.relative_to(folder)) for path in sources_used_by_nothing(folder, taken)]:
        yield f"nothing uses these sources, so list a solution under [submissions]: {some_of(unused)}"


def odd_total(tests: Tests) -> Iterator[str]:
    if not tests.scoring or tests.scoring.points is None or tests.tool_tester.problem.scoring.is_less_better:
        return
    if not math.isclose(tests.scoring.points, FULL_SCORE):
        yield f"the points total {figure(tests.scoring.points)}, and not {FULL_SCORE}"


def bounds_not_reached(tests: Tests) -> Iterator[str]:
    """Finds the validator's bounds that no case reaches. A group's own bound needs a case of that group."""
    tool_tester = tests.tool_tester
    keepers = {tool.source for tool in tool_tester.problem.jury.validators if keeps_a_log(tool_tester, tool)}
    calls = [(tool, case) for case in tests.cases for tool in case.validators if tool.source in keepers]
    reached: dict[Bound, bool] = {}
    groups: dict[Bound, dict[str, None]] = {}
    for (tool, _), log in zip(
        calls,
        tool_tester.judge.runner.on_all_cores(lambda call: log_of(tool_tester, *call), calls),
        strict=True,
    ):
        for bound, is_hit in bounds_in(log):
            reached[bound] = reached.get(bound, False) or is_hit
            groups.setdefault(bound, {})[tool.group] = None
    for bound in (bound for bound, is_hit in reached.items() if not is_hit):
        where = "" if "" in groups[bound] else f" of the group {' or '.join(groups[bound])}"
        side = "lower" if bound.side == "min" else "upper"
        yield f"no case{where} has {bound.variable} at its {side} bound" + f", {bound.value}" * bool(
            bound.value
        )


def keeps_a_log(tool_tester: ToolTester, validator: Tool) -> bool:
    path = validator.source.path
    if validator.style != "testlib" or not (
        path and path.is_file() and tool_tester.tools.can_build(validator)
    ):
        return False
    return bool(re.search(rb"testlib\.h|" + LOG_OPTION.encode(), path.read_bytes()))


def log_of(tool_tester: ToolTester, validator: Tool, case: Case) -> str:
    def written(trace: Trace) -> str:
        with scratch_folder() as folder, contextlib.suppress(OSError):
            arguments = (*validator.arguments, LOG_OPTION, str(folder / "log"))
            tool_tester.judge.runner.run(
                tool_tester.tools.traced(trace).job(validator._replace(arguments=arguments), case.input)
            )
            return (folder / "log").read_text(encoding="utf-8", errors="replace")
        return ""

    return tool_tester.kept.get(("bounds", tool_tester.tools.key_of(validator)), [case.input], written)[0]


def bounds_in(log: str) -> Iterator[tuple[Bound, bool]]:
    """Gives each bound in a testlib validator's log, and whether this input has reached it."""
    values = {name: ends for name, *ends in re.findall(r'(?m)^constant-bounds "(.*)": (\S+) (\S+)', log)}
    for name, hits in re.findall(r'(?m)^"(.*)":(.*)', log):
        for side, value in zip(("min", "max"), values.get(name, "??"), strict=True):
            yield Bound(name, side, value.strip("?")), f"{side}-value-hit" in hits


CHECKS: list[Callable[[Tests], Iterator[str]]] = [
    cases_in_no_group,
    same_inputs,
    same_answers,
    unused_sources,
    odd_total,
    bounds_not_reached,
]


def of_times(name: str, results: SolutionResults) -> Iterator[str]:
    """Finds a time so near the limit that the verdict could be another on the host's machine."""
    limit = results.judge.limits.seconds
    has_passed = all(result.has_passed for result in results.seen())
    if has_passed and (seconds := results.slowest_seconds()) > limit / 2:
        yield f"{name} needs {seconds:.2f} s, over half the time limit of {limit:g} s"
    if any(result.verdict == Verdict.TLE for result in results.seen()):
        clear = PATIENCE * limit
        # The cases that were not needed for its label are run only until one shows the margin.
        others = (result.run.seconds for result in map(results.named, results.cases) if result.run)
        if results.slowest_seconds() < clear and not any(seconds >= clear for seconds in others):
            seconds = results.slowest_seconds()
            margin = f"under {PATIENCE:g} times the limit of {limit:g} s"
            yield f"{name} is TLE, but needs only {seconds:.2f} s: {margin}"
