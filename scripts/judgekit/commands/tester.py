"""What `test` does with each problem: chooses its cases, builds the solution, and shows each result."""

from collections.abc import Sequence
from typing import NamedTuple

from ..build.source import Source
from ..console import IS_AT_A_TERMINAL, note, say, show_progress, warn
from ..errors import CompileError, KitError, UsageError
from ..installation import shipped_program
from ..problem.cases import CaseFolder, NoCaseError, lack_of_answers
from ..problem.model import Case, Problem
from ..problem.shipped import extended_cases, is_shipped
from ..publish.terminal import show_result, show_score
from ..run.environment import users_variables
from ..run.job import Program
from ..run.runner import Runner
from ..text import matches, safe, safe_lines
from ..verdict.history import History
from ..verdict.judge import Judge
from ..verdict.preparation import prepared_cases
from ..verdict.result import Outcome, Result
from ..verdict.scores import group_scores, resolved, score_of, unmatched
from ..verdict.time_limit import timed
from ..verdicts import Verdict
from .solution import BuildOptions, built

FAILURES_IN_FULL = 3


class Request(NamedTuple):
    problems: list[Problem]
    folder: CaseFolder | None  # The cases, where they are not the problems' own.
    solution: str | None  # As it was typed. With none, each problem's own is tested.
    build_options: BuildOptions
    has_sandbox: bool
    only: Sequence[str]
    only_failed: bool
    stops_at_a_failure: bool
    is_verbose: bool
    jobs: int


class Tester:
    def __init__(self, request: Request, runner: Runner) -> None:
        self.request, self.runner, self.folder = request, runner, request.folder
        self.results: dict[str, list[Result]] = {}
        self.scores: dict[str, float] = {}
        self.failure_count = 0

    def test(self, problem: Problem) -> None:
        request = self.request
        if request.stops_at_a_failure and self.failure_count:
            return
        history = History(problem, self.folder, request.solution)
        # With no solution, one of our problems stands for its installed program.
        is_our_program = request.solution is None and is_shipped(problem)
        cases = self.folder.cases_for(problem, is_our_program) if self.folder else problem.tests.find()
        scored = {case.name for case in cases}
        if is_our_program and not self.folder:
            cases = cases + extended_cases(problem)
        cases = self.chosen(problem, cases, history)
        results = self.results.setdefault(problem.name, [])
        if not cases:
            return
        judge = Judge(problem, self.runner, request.build_options.is_debugging)
        cases = prepared_cases(judge, cases)
        judge = timed(judge)
        judge.is_verbose = request.is_verbose
        judge.build_checkers(cases)

        say(safe(problem.name))
        try:
            solution = self.our_program(problem) if is_our_program else self.solution(judge, cases)
        except CompileError as error:
            outcome = Outcome(Verdict.CE, safe_lines(str(error).expandtabs()))
            new = [Result(case.name, outcome) for case in cases]
            show_result(Result(request.solution or problem.name, outcome))
            self.failure_count += 1
        else:
            new = self.judge_all(judge, solution, cases)
        if not self.folder and (lack := lack_of_answers(problem, cases)):
            note(lack)
        results += new
        history.add(new)
        if not (self.folder or request.only or request.only_failed) and len(new) == len(cases):
            self.score(problem, [result for result in new if result.case in scored])

    def chosen(self, problem: Problem, cases: list[Case], history: History) -> list[Case]:
        patterns = self.request.only
        if not cases:
            raise NoCaseError(self.folder.folder if self.folder else problem.tests.folder)
        for pattern in patterns:
            if not any(matches(case.name, pattern) for case in cases):
                raise KitError(
                    f"--only '{pattern}' matches no case of {problem.name}, whose first is {cases[0].name}"
                )
        cases = [case for case in cases if not patterns or any(matches(case.name, each) for each in patterns)]
        if not self.request.only_failed:
            return cases
        failed = history.failed()
        if not (cases := [case for case in cases if case.name in failed]):
            say(f"{safe(problem.name)}: nothing failed last time")
        return cases

    def our_program(self, problem: Problem) -> Program:
        if self.request.build_options.is_debugging or self.request.build_options.flags:
            raise UsageError(f"{problem.name} is built already, so --debug and --flags need a --solution")
        return Program(shipped_program(problem.name), users_variables())

    def solution(self, judge: Judge, cases: list[Case]) -> Program:
        problem, request = judge.problem, self.request
        source = problem.jury.main if request.solution is None else Source(typed=request.solution)
        if not source:
            raise problem.lacking("main")
        return built(
            judge,
            source,
            request.build_options,
            self.runner.sandbox(judge.secrets(cases)) if request.has_sandbox else None,
        )

    def judge_all(self, judge: Judge, solution: Program, cases: list[Case]) -> list[Result]:
        request, results = self.request, []
        name_width = max(len(safe(case.name)) for case in cases)
        with self.runner.in_order(lambda case: judge.judge(solution, case), cases, request.jobs) as outcomes:
            for number, case in enumerate(cases, 1):
                show_progress(f"[{number}/{len(cases)}] {case.name}")
                result = next(outcomes)
                self.failure_count += not result.has_passed
                is_late = not result.has_passed and self.failure_count > FAILURES_IN_FULL
                show_result(
                    result,
                    name_width,
                    is_late and IS_AT_A_TERMINAL and not request.is_verbose,
                    request.build_options.is_debugging,
                )
                results.append(result._replace(evidence=None))
                if request.stops_at_a_failure and not result.has_passed:
                    break
        return results

    def score(self, problem: Problem, results: list[Result]) -> None:
        by_name = {result.case: result for result in results}
        faults = unmatched(problem.scoring.root, list(by_name)) if problem.scoring.root else []
        if problem.scoring.root and any(
            result.verdict in (Verdict.JE, Verdict.UNCHECKED) for result in results
        ):
            faults.append("a case could not be judged")
        if why_not := problem.scoring.why_none or "; ".join(faults):
            warn(f"{problem.name} gets no score: {why_not}")
        elif problem.scoring.root:
            root = resolved(problem.scoring.root, list(by_name))
            self.scores[problem.name] = score_of(root, by_name.__getitem__).points
            show_score(
                group_scores(root, by_name.__getitem__),
                self.scores[problem.name],
                root.points,
                problem.scoring.is_less_better,
            )
