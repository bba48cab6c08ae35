"""Signs that a problem's tests are weaker than its setter thinks. Each check gives a line for each sign."""

import contextlib
import math
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from ..files import scratch_folder
from ..problem.model import Case, Group, Tool
from ..run.job import PATIENCE
from ..run.trace import Trace
from ..text import figure
from ..verdict.kept import digest_of
from ..verdict.scores import FULL_SCORE, cases_of, leaves
from ..verdicts import Verdict
from .audit import Audit
from .record import Record

MOST_NAMES = 5
LOG_OPTION = "--testOverviewLogFileName"


class Tests(NamedTuple):
    audit: Audit
    cases: Sequence[Case]
    generated: Collection[str]  # The names of those that a generator has made.
    scoring: Group | None


class Bound(NamedTuple):
    variable: str
    side: str  # "min" or "max", as testlib has it.
    value: str  # Empty where it is no constant.


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:MOST_NAMES]) + f" and {len(names) - MOST_NAMES} more" * (len(names) > MOST_NAMES)


def cases_in_no_group(tests: Tests) -> Iterator[str]:
    authoring = tests.audit.problem.authoring
    if tests.scoring and authoring:
        counted = {name for group in leaves(tests.scoring) for name in cases_of(group)} | {
            *(authoring.samples or ())
        }
        if left := [
            case.name for case in tests.cases if not (case.name in counted or case.name.startswith("sample"))
        ]:
            yield f"these cases are in no group, and count for nothing: {some_of(left)}"


def generated_twice(tests: Tests) -> Iterator[str]:
    by_input: dict[str, list[str]] = {}
    for case in (case for case in tests.cases if case.name in tests.generated):
        by_input.setdefault(digest_of(case.input), []).append(case.name)
    repeated = [names for names in by_input.values() if len(names) > 1]
    yield from (
        f"these generated cases have the same input: {some_of(names)}" for names in repeated[:MOST_NAMES]
    )


def one_answer_for_all(tests: Tests) -> Iterator[str]:
    """With an interactor, and with a checker that needs none, the answers are only there for form."""
    answered = [case for case in tests.cases if case.answer is not None and not case.checking.interactor]
    answers = {digest_of(case.answer) for case in answered}
    if (
        len(answered) > 1
        and len(answers) == 1
        and not (answers == {digest_of(b"")} and answered[0].checking.checkers)
    ):
        yield f"all {len(answered)} cases have the same answer"


def odd_total(tests: Tests) -> Iterator[str]:
    if (
        tests.scoring
        and tests.scoring.points is not None
        and not math.isclose(tests.scoring.points, FULL_SCORE)
    ):
        yield f"the points total {figure(tests.scoring.points)}, and not {FULL_SCORE}"


def bounds_not_reached(tests: Tests) -> Iterator[str]:
    """A group's own limit is another bound than the problem's, so a case of that group must reach it."""
    audit = tests.audit
    keepers = {tool.source for tool in audit.problem.jury.validators if keeps_a_log(audit, tool)}
    calls = [(tool, case) for case in tests.cases for tool in case.validators if tool.source in keepers]
    reached: dict[Bound, bool] = {}
    groups: dict[Bound, dict[str, None]] = {}
    for (tool, _), log in zip(
        calls, audit.judge.runner.on_all_cores(lambda call: log_of(audit, *call), calls), strict=True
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


def keeps_a_log(audit: Audit, validator: Tool) -> bool:
    path = validator.source.path
    if validator.style != "testlib" or not (path and path.is_file() and audit.tools.can_build(validator)):
        return False
    return bool(re.search(rb"testlib\.h|" + LOG_OPTION.encode(), path.read_bytes()))


def log_of(audit: Audit, validator: Tool, case: Case) -> str:
    def written(trace: Trace) -> str:
        with scratch_folder() as folder, contextlib.suppress(OSError):
            arguments = (*validator.arguments, LOG_OPTION, str(folder / "log"))
            audit.judge.runner.run(
                audit.tools.traced(trace).job(validator._replace(arguments=arguments), case.input)
            )
            return (folder / "log").read_text(encoding="utf-8", errors="replace")
        return ""

    return audit.kept.get(("bounds", audit.tools.key_of(validator)), [case.input], written)[0]


def bounds_in(log: str) -> Iterator[tuple[Bound, bool]]:
    """Each with whether this input has reached it."""
    values = {name: ends for name, *ends in re.findall(r'(?m)^constant-bounds "(.*)": (\S+) (\S+)', log)}
    for name, hits in re.findall(r'(?m)^"(.*)":(.*)', log):
        for side, value in zip(("min", "max"), values.get(name, "??"), strict=True):
            yield Bound(name, side, value.strip("?")), f"{side}-value-hit" in hits


CHECKS: list[Callable[[Tests], Iterator[str]]] = [
    cases_in_no_group,
    generated_twice,
    one_answer_for_all,
    odd_total,
    bounds_not_reached,
]


def of_times(name: str, record: Record) -> Iterator[str]:
    """A time so near the limit that the verdict could be another on the host's machine."""
    limit = record.judge.limits.seconds
    has_passed = all(result.has_passed for result in record.seen())
    if has_passed and (seconds := record.slowest_seconds()) > limit / 2:
        yield f"{name} needs {seconds:.2f} s, over half the time limit of {limit:g} s"
    if any(result.verdict == Verdict.TLE for result in record.seen()):
        clear = PATIENCE * limit
        # The cases that were not needed for its label are run only until one shows the margin.
        others = (result.run.seconds for result in map(record.named, record.cases) if result.run)
        if record.slowest_seconds() < clear and not any(seconds >= clear for seconds in others):
            seconds = record.slowest_seconds()
            margin = f"under {PATIENCE:g} times the limit of {limit:g} s"
            yield f"{name} is TLE, but needs only {seconds:.2f} s: {margin}"
