"""Runs a solution, to find the folder of submissions/ whose rule it will meet at the host."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...errors import KitError
from ...problem.model import Group, Solution
from ...verdict.result import Result
from ...verdict.scores import group_scores
from ...verdicts import Verdict
from ...verify.results import SolutionResults
from .sections import Section

HOST_VERDICTS = {
    Verdict.AC: "AC",
    Verdict.TLE: "TLE",
    **dict.fromkeys([Verdict.WA, Verdict.PARTIAL, Verdict.OLE], "WA"),
    **dict.fromkeys([Verdict.RE, Verdict.MLE], "RTE"),
}
STANDARD_FOLDERS = {
    "AC": "accepted",
    "WA": "wrong_answer",
    "TLE": "time_limit_exceeded",
    "RTE": "run_time_error",
}


class Placed(NamedTuple):
    solution: Solution
    folder: str = "accepted"
    verdict: str = "AC"  # At the host, on the first case that it fails there.
    points: Sequence[float] = ()  # From each group, if the package is scored.


def verdicts_in(section: Section, results: SolutionResults) -> Iterator[str]:
    """Gives the host's verdict on each case of a section, and runs a case only when it is asked for."""
    for case in section.cases.values():
        result = results.named(case.name)
        if result.verdict not in HOST_VERDICTS:
            raise KitError(f"it gets {result.verdict} on {case.name}: {result.outcome.detail}")
        yield "AC" if section.takes_parts and result.earned > 0 else HOST_VERDICTS[result.verdict]


def passes(section: Section, results: SolutionResults) -> bool:
    accepted = (verdict == "AC" for verdict in verdicts_in(section, results))
    return any(accepted) if section.is_shared_out else all(accepted)


def placed(
    solution: Solution, results: SolutionResults, sections: Sequence[Section], scoring: Group | None
) -> Placed:
    """Chooses a solution's folder.

    A host holds every case to its rule, and our label only the first failure.
    """
    failures = (verdict for each in sections for verdict in verdicts_in(each, results) if verdict != "AC")
    first = next(failures, "AC")
    points = [each.points for each in group_scores(scoring, results.named)] if scoring else []
    # A scored package accepts a solution that passes any group.
    is_accepted = scoring and any(passes(each, results) for each in sections if each.folder != "sample")
    if is_accepted and not math.isclose(sum(points), sum(each.points for each in sections)):
        return Placed(solution, "partially_accepted", first, points)
    is_standard = first == "AC" or (not is_accepted and all(verdict == first for verdict in failures))
    if not is_standard or any(map(may_be_wa_or_rte, results.seen())):
        return Placed(solution, "rejected", first, points)
    return Placed(solution, STANDARD_FOLDERS[first], first, points)


def may_be_wa_or_rte(result: Result) -> bool:
    """Tells whether a solution has crashed after an interactor rejected it. A host may see that first."""
    run = result.run
    return bool(result.verdict == Verdict.WA and run and run.status != 0 and not run.stopped_for)
