"""The claims that each of a problem's solutions fares as its label says."""

import contextlib
import functools
from collections.abc import Iterator, Sequence
from functools import partial

from ..errors import CompileError, KitError, MissingLanguageError
from ..problem.model import Case, Group, Solution, Tool
from ..text import figure
from ..verdict.judge import Judge
from ..verdict.scores import cases_of, leaves, score_of
from ..verdicts import Verdict
from . import weaknesses
from .findings import Claim, Finding, SolutionRow, without_its_language
from .labels import breaches, described
from .results import DistinctCases, SolutionResults, share_out
from .tool_tester import ToolTester


class Solutions:
    def __init__(
        self,
        tool_tester: ToolTester,
        cases: list[Case],
        scoring: Group | None,
        chosen: Sequence[Solution],
        jobs: int,
    ) -> None:
        self.tool_tester = tool_tester
        self.cases = cases
        self.scoring = scoring
        self.chosen = chosen
        self.jobs = jobs
        self.judge: Judge = tool_tester.judge
        self.problem = self.judge.problem
        self.distinct_cases = DistinctCases(cases)
        self.members = {group.name: cases_of(group) for group in leaves(scoring)} if scoring else {}
        self.members = self.members or {"all cases": [case.name for case in cases]}

    def claims(self) -> Iterator[Claim]:
        for place, solution in enumerate(self.chosen):
            yield Claim(f"{self.title_of(solution)} is {solution.label}", partial(self.finding, place))

    def title_of(self, solution: Solution) -> str:
        is_main = self.problem.authoring and solution.source == self.problem.jury.main
        return "the main solution" if is_main else solution.name

    @functools.cached_property
    def all_results(self) -> list[SolutionResults | Finding]:
        """Returns each solution's results, or why it cannot be run.

        With several jobs, the runs are made here.
        """
        all_results = self.judge.runner.on_all_cores(self.results_of, self.chosen)
        ready = [
            (each, results)
            for each, results in zip(self.chosen, all_results, strict=True)
            if isinstance(results, SolutionResults)
        ]
        if self.jobs > 1:
            passing = [results for each, results in ready if each.is_accepted]
            failing = [
                (results, partial(self.held, each, results))
                for each, results in ready
                if not each.is_accepted
            ]
            with contextlib.suppress(KitError, OSError):  # It comes again, at the claim that it belongs to.
                share_out(self.judge, passing, failing, self.jobs)
        return all_results

    def results_of(self, solution: Solution) -> SolutionResults | Finding:
        if not solution.rules:
            return Finding(why_skipped="that label promises no verdict that the kit knows")
        if not self.scoring and all(rule.is_partial for rule in solution.rules):
            return Finding(why_skipped="there is no score to hold it to")
        has_bad_groups = self.problem.scoring.root and not self.scoring
        if has_bad_groups and any(rule.group or rule.score for rule in solution.rules):
            return Finding(why_skipped="its groups are not sound")
        try:
            program = self.judge.builder().build(solution.source)
        except MissingLanguageError as error:
            return without_its_language(solution.source.must_be_a_source, error)
        except (KitError, OSError) as error:
            return Finding([f"CE\n{error}" if isinstance(error, CompileError) else str(error)])
        return SolutionResults(self.judge, program, self.distinct_cases)

    def finding(self, place: int) -> Finding:
        results = self.all_results[place]
        return self.held(self.chosen[place], results) if isinstance(results, SolutionResults) else results

    def held(self, solution: Solution, results: SolutionResults) -> Finding:
        faults = breaches(results, solution.rules, self.scoring)
        score = score_of(self.scoring, results.named).points if self.scoring else None
        failures = [results.first_failure(names) for names in self.members.values()]
        warnings = [] if faults else list(weaknesses.of_times(self.title_of(solution), results))
        errors = [described(result) for result in results.seen() if result.verdict == Verdict.JE]
        cells = [
            (failure.verdict if failure else Verdict.AC, results.slowest_seconds(names))
            for failure, names in zip(failures, self.members.values(), strict=True)
        ]
        figures = f"slowest {results.slowest_seconds():.2f} s" + (
            "" if score is None else f", score {figure(score)}"
        )
        return Finding(
            faults or errors[:1], figures, warnings, solution_row=SolutionRow(solution.name, cells, score)
        )

    def slow_finding(self) -> Finding:
        if not self.problem.jury.slow:
            return Finding(why_skipped="there is no slow")
        results = self.tool_tester.brute_force_results(
            Tool("the brute force", self.problem.jury.slow, is_a_solution=True), self.cases
        )
        may_end_in = (Verdict.TLE, Verdict.MLE) if self.problem.jury.main_answers else ()
        finished = [result for result in results if result.verdict not in may_end_in]
        if not finished:
            return Finding(why_skipped="it runs out of time on every case")
        faults = [described(result) for result in finished if not result.has_passed]
        figures = f"slowest {max(result.run.seconds for result in finished if result.run):.2f} s"
        if len(finished) < len(results):
            return Finding(faults, f"it finishes {len(finished)} of {len(results)} cases, {figures}")
        score = f", score {figure(self.scoring.points or 0)}" if self.scoring and not faults else ""
        return Finding(faults, figures + score)
