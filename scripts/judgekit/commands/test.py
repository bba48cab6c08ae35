"""A solution on every case."""

import fnmatch
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..build.languages import language_of
from ..build.source import Source
from ..build.typed import is_file, read_typed
from ..console import IS_AT_A_TERMINAL, say, show_progress, warn
from ..errors import CompileError, KitError, UsageError
from ..files import try_file, write_file
from ..installation import NAME, shipped_problems
from ..problem.cases import CaseFolder, NoCaseError
from ..problem.model import Case, Problem
from ..problem.readers import is_zip, load_problem, marker_in
from ..publish.terminal import show_result, show_score, show_totals
from ..run.job import Program
from ..run.runner import Runner
from ..run.sandbox import Sandbox
from ..text import safe, safe_lines
from ..verdict.history import History
from ..verdict.judge import Judge
from ..verdict.preparation import made, timed
from ..verdict.result import Outcome, Result
from ..verdict.scores import group_scores, resolved, score_of, unmatched
from ..verdicts import Verdict
from . import options
from .solution import built

SUMMARY = "run a solution on every case"
FAILURES_IN_FULL = 3
WHAT_IS_NEEDED = "name a PROBLEM, or give both --solution and --cases for a problem of your own"


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "operands",
        nargs="*",
        metavar="PROBLEM|SOURCE",
        help=f"{options.PROBLEM_HELP}; a file is the solution",
    )
    add("--solution", metavar="X", help=f"{options.PROGRAM_HELP} (default: the problem's)")
    add("--cases", type=options.folder, metavar="DIR", help="inputs and their answers, in any usual layout")
    add("--only", action="append", default=[], metavar="PATTERN", help="the cases with such a name")
    add("--failed", action="store_true", help="only the cases that failed last time")
    add("--fail-fast", action="store_true", help="stop at the first failure")
    add("--verbose", action="store_true", help="show every failure in full, at a terminal too")
    add("--sandbox", action="store_true", help="compile and run the solution under bubblewrap")
    add("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    add("--json", type=Path, metavar="FILE", help="write the results as JSON")
    options.add_judging(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    problems, folder = what_to_test(arguments)
    if arguments.json or arguments.junit:
        try_outputs(arguments, problems, folder)
    session = Session(arguments, runner, folder)
    for problem in problems:
        session.test(options.with_options(problem, arguments))
    results = [result for some in session.results.values() for result in some]
    passed = sum(result.has_passed for result in results)
    show_totals(passed, len(results) - passed)
    if arguments.json or arguments.junit:
        from ..publish.results import as_json, as_junit  # It is slow to load.

        if arguments.json:
            write_file(arguments.json, as_json(session.results, session.scores))
        if arguments.junit:
            write_file(arguments.junit, as_junit(session.results))
    return 0 if passed == len(results) else 1


def try_outputs(arguments: Namespace, problems: list[Problem], folder: CaseFolder | None) -> None:
    from . import outputs  # Most runs write no file.

    typed = [*arguments.operands, arguments.solution, arguments.checker, arguments.interactor]
    paths = {"--json": arguments.json, "--junit": arguments.junit}
    outputs.protect(outputs.files_of_a_test(typed, problems, folder), paths)
    for path in paths.values():
        if path:
            try_file(path)


def is_solution(word: str) -> bool:
    if word in shipped_problems() or is_zip(Path(word)) or Path(word).is_dir():
        return False
    return is_file(word) or bool(language_of(Path(word)))


def what_to_test(arguments: Namespace) -> tuple[list[Problem], CaseFolder | None]:
    """Also gives the cases, where they are not the problems' own. A SOURCE becomes the --solution."""
    sources = [word for word in arguments.operands if is_solution(word)]
    if len(sources) + (arguments.solution is not None) > 1:
        raise UsageError(f"found a second solution, '{sources[-1]}', expected one at a time")
    if sources:
        arguments.solution = sources[0]
    if sources and not is_file(sources[0]):
        raise UsageError(f"found '{sources[0]}', expected a source file: there is none such")
    if arguments.sandbox and arguments.solution is None:
        raise UsageError("--sandbox needs a --solution")
    folder = arguments.cases and options.case_folder(arguments.cases)
    if names := [word for word in arguments.operands if word not in sources]:
        return [load_problem(name) for name in names], folder
    if arguments.solution is not None and folder:
        return [Problem(arguments.cases.resolve().name)], folder
    if arguments.solution is not None:
        return found_nearby(arguments.solution)
    if folder:
        raise UsageError(WHAT_IS_NEEDED)
    if marker_in(Path()):
        warn(f"this tests our three problems: `{NAME} test .` tests the one in this folder")
    return [load_problem(name) for name in shipped_problems()], None


def found_nearby(solution: str) -> tuple[list[Problem], CaseFolder | None]:
    from ..problem.nearby import place_of_cases

    typed = read_typed(solution)
    source = typed.path or next(
        (Path(word) for word in typed.words if is_file(word) and language_of(Path(word))), None
    )
    if not source:
        raise UsageError(WHAT_IS_NEEDED)
    if not (place := place_of_cases(source)):
        stem = source.with_name(source.stem)
        raise KitError(
            f"found no case for {source}: save a sample as {stem}1.in and its answer as {stem}1.out,"
            " or name a folder of cases with --cases"
        )
    say(safe(f"Using {place.description}"))
    folder = place.folder.resolve()
    return [Problem(place.stem or folder.name) if place.cases else load_problem(str(folder))], place.cases


class Session:
    def __init__(self, arguments: Namespace, runner: Runner, folder: CaseFolder | None) -> None:
        self.arguments, self.runner, self.folder = arguments, runner, folder
        self.results: dict[str, list[Result]] = {}
        self.scores: dict[str, float] = {}
        self.failure_count = 0

    def test(self, problem: Problem) -> None:
        arguments = self.arguments
        if arguments.fail_fast and self.failure_count:
            return
        history = History(problem, self.folder, arguments.solution)
        cases = self.chosen(problem, history)
        results = self.results.setdefault(problem.name, [])
        if not cases:
            return
        judge = Judge(problem, self.runner, arguments.debug)
        cases = made(judge, cases)
        judge = timed(judge)
        judge.build_checkers(cases)

        say(safe(problem.name))
        try:
            solution = self.solution(judge, cases)
        except CompileError as error:
            outcome = Outcome(Verdict.CE, safe_lines(str(error).expandtabs()))
            new = [Result(case.name, outcome) for case in cases]
            show_result(Result(arguments.solution or problem.name, outcome))
            self.failure_count += 1
        else:
            new = self.judge_all(judge, solution, cases)
        results += new
        history.add(new)
        if not (self.folder or arguments.only or arguments.failed) and len(new) == len(cases):
            self.score(
                problem, [result for case, result in zip(cases, new, strict=True) if not case.is_extended]
            )

    def chosen(self, problem: Problem, history: History) -> list[Case]:
        is_own, patterns = self.arguments.solution is None, self.arguments.only
        cases = self.folder.cases_for(problem) if self.folder else problem.find_cases()
        cases = cases + (problem.find_extended_cases() if is_own and not self.folder else [])
        if not is_own and (left_out := [case.name for case in cases if case.is_extended]):
            say(safe(f"Leaving out {', '.join(left_out)}: their .args files are for our own programs."))
            cases = [case for case in cases if not case.is_extended]
        if not cases:
            raise NoCaseError(self.folder.folder if self.folder else problem.case_folder)
        for pattern in patterns:
            if not any(matches(case.name, pattern) for case in cases):
                raise KitError(
                    f"--only '{pattern}' matches no case of {problem.name}, whose first is {cases[0].name}"
                )
        cases = [case for case in cases if not patterns or any(matches(case.name, each) for each in patterns)]
        if not self.arguments.failed:
            return cases
        failed = history.failed()
        if not (cases := [case for case in cases if case.name in failed]):
            say(f"{safe(problem.name)}: nothing failed last time")
        return cases

    def solution(self, judge: Judge, cases: list[Case]) -> Program:
        problem, arguments = judge.problem, self.arguments
        if arguments.solution is None and problem.finished_program:
            if arguments.debug or arguments.flags:
                raise UsageError(f"{problem.name} is built already, so --debug and --flags need a --solution")
            return Program(problem.finished_program())
        source = problem.main if arguments.solution is None else Source(typed=arguments.solution)
        if not source:
            raise problem.lacking("main")
        return built(
            judge,
            source,
            arguments,
            Sandbox(self.runner, judge.secrets(cases)) if arguments.sandbox else None,
        )

    def judge_all(self, judge: Judge, solution: Program, cases: list[Case]) -> list[Result]:
        arguments, results = self.arguments, []
        name_width = max(len(safe(case.name)) for case in cases)
        with self.runner.in_order(
            lambda case: judge.judge(solution, case), cases, arguments.jobs
        ) as outcomes:
            for number, case in enumerate(cases, 1):
                show_progress(f"[{number}/{len(cases)}] {case.name}")
                result = next(outcomes)
                self.failure_count += not result.has_passed
                is_late = not result.has_passed and self.failure_count > FAILURES_IN_FULL
                show_result(
                    result,
                    name_width,
                    is_late and IS_AT_A_TERMINAL and not arguments.verbose,
                    arguments.debug,
                )
                results.append(result._replace(evidence=None))
                if arguments.fail_fast and not result.has_passed:
                    break
        return results

    def score(self, problem: Problem, results: list[Result]) -> None:
        by_name = {result.case: result for result in results}
        faults = unmatched(problem.scoring, list(by_name)) if problem.scoring else []
        if problem.scoring and any(result.verdict in (Verdict.JE, Verdict.UNCHECKED) for result in results):
            faults.append("a case could not be judged")
        if why_not := problem.why_no_score or "; ".join(faults):
            warn(f"{problem.name} gets no score: {why_not}")
        elif problem.scoring:
            root = resolved(problem.scoring, list(by_name))
            self.scores[problem.name] = score_of(root, by_name.__getitem__).points
            show_score(group_scores(root, by_name.__getitem__), self.scores[problem.name], root.points)


def matches(name: str, pattern: str) -> bool:
    """The whole name, its last part, or a folder that holds it."""
    forms = (pattern, f"*/{pattern}", f"{pattern.rstrip('/')}/*", f"*/{pattern.rstrip('/')}/*")
    return name == pattern or any(fnmatch.fnmatchcase(name, form) for form in forms)
