"""Tries a problem's own main solution, since a wrong answer file would cost every pupil points."""

from ..console import show_progress, warn
from ..errors import CompileError, KitError, MissingLanguageError
from ..verdict.judge import Judge
from ..verdict.kept import KeptResults
from ..verdicts import Verdict
from .marks import Task


def check_main_solution(task: Task, is_fresh: bool) -> None:
    """Raises KitError if the main solution is wrong or crashes on a case. Another failure is a warning."""
    problem = task.judge.problem
    if not problem.jury.main:
        return
    # Its results are counted apart from the pupils'.
    judge = Judge(problem, task.judge.runner, kept=KeptResults(is_fresh))
    try:
        program = judge.builder().build(problem.jury.main)
    except (CompileError, MissingLanguageError):
        warn(f"{problem.name}: its main solution cannot be built here, so its answers are taken on trust")
        return
    failures = []
    for case in task.cases:
        show_progress(f"{problem.name}: the main solution on {case.name}")
        result = judge.judge_within(program, case, judge.limits_on(case), may_use_streams=True)
        failure = f"{problem.name}: its own main solution is {result.verdict} on the case {case.name}"
        if result.verdict in (Verdict.WA, Verdict.RE):
            raise KitError(
                f"{failure}, so nobody is marked. Correct the case or the solution:\n{result.outcome.detail}"
            )
        failures += [] if result.has_passed else [f"{failure}: {result.outcome.detail}"]
    if failures:
        warn(failures[0])
