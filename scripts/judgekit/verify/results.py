"""A solution's results on a problem's cases, each judged when it is first needed."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from ..console import show_progress
from ..problem.model import Case
from ..run.job import Program
from ..verdict.judge import Judge
from ..verdict.result import Result


class DistinctCases:
    """Cases by name. A package may have one case under several names, through links, and it is run once."""

    def __init__(self, cases: Iterable[Case]) -> None:
        firsts: dict[Case, Case] = {}
        self.by_name = {case.name: firsts.setdefault(nameless(case), case) for case in cases}


def nameless(case: Case) -> Case:
    question, answer = (
        file.resolve() if isinstance(file, Path) else file for file in (case.input, case.answer)
    )
    return case._replace(name="", input=question or b"", answer=answer, validators=())


class SolutionResults:
    """A solution's results, each judged when it is first needed. It is safe to share between threads."""

    def __init__(self, judge: Judge, solution: Program, cases: DistinctCases) -> None:
        self.judge, self.solution, self.cases = judge, solution, cases.by_name
        self.judged: dict[str, Result] = {}
        self.asked: dict[str, None] = {}  # A run that was only made ahead has no say in what is shown.
        self.running: set[str] = set()
        self.changed = threading.Condition()

    def run(self, name: str, waits: bool = True) -> None:
        """Runs a case that has not been run yet. If another thread is running it, this waits for that."""
        case = self.cases[name]
        with self.changed:
            self.changed.wait_for(lambda: not waits or case.name not in self.running)
            if case.name in self.judged or case.name in self.running:
                return
            self.running.add(case.name)
        try:
            show_progress(f"{self.judge.problem.name}: {self.solution.source_name} on {name}")
            self.judged[case.name] = self.judge.judge(self.solution, case)._replace(evidence=None)
        finally:
            with self.changed:
                self.running.remove(case.name)
                self.changed.notify_all()

    def named(self, name: str) -> Result:
        self.run(name)
        self.asked[name] = None
        return self.judged[self.cases[name].name]._replace(case=name)

    def first_failure(self, names: Iterable[str] | None = None) -> Result | None:
        results = map(self.named, self.cases if names is None else names)
        return next((result for result in results if not result.has_passed), None)

    def seen(self, names: Iterable[str] | None = None) -> Iterator[Result]:
        """Gives the results that have been asked for so far."""
        return (self.named(name) for name in (self.cases if names is None else names) if name in self.asked)

    def slowest_seconds(self, names: Iterable[str] | None = None) -> float:
        return max((result.run.seconds for result in self.seen(names) if result.run), default=0)


def share_out(
    judge: Judge,
    passing: Sequence[SolutionResults],
    failing: Sequence[tuple[SolutionResults, Callable[[], object]]],
    jobs: int,
) -> None:
    """Makes the runs that settling these solutions will need, so many at once.

    One that should pass needs every case. One that should fail needs the next case only after the last one's
    verdict, so it is settled by one thread, which the others help when they have nothing else to do.
    """
    unsettled = {results for results, _ in failing}

    def settle(results: SolutionResults, work: Callable[[], object]) -> None:
        work()
        unsettled.remove(results)

    def run_ahead(results: SolutionResults, name: str) -> None:
        if results in unsettled:
            results.run(name, waits=False)

    def tasks() -> Iterator[Callable[[], None]]:
        yield from (partial(settle, *entry) for entry in failing)
        yield from (partial(results.run, name, False) for results in passing for name in results.cases)
        yield from (partial(run_ahead, results, name) for results, _ in failing for name in results.cases)

    waiting, turn = tasks(), threading.Lock()

    def work(_: int) -> None:
        while True:
            with turn:
                task = next(waiting, None)
            if not task:
                return
            task()

    judge.runner.at_once(work, range(jobs), jobs)
