"""A solution on every case."""

from argparse import Namespace
from pathlib import Path

from ..cases import Case, NoCaseError
from ..console import say, show_progress, show_result, show_totals
from ..judging import Judge, Result, Verdict
from ..jury import Jury, cases_in
from ..options import judge_for
from ..problem import Problem
from ..programs import Builder, Program
from ..runner import Runner
from ..sandbox import Sandbox, secrets_of
from ..settings import load_problem
from ..text import visible, visible_lines
from ..workspace import CACHE, CompileError, KitError, UsageError, digest, recall, remember, shipped_problems


def run(arguments: Namespace, runner: Runner) -> int:
    has_solution, has_cases = arguments.solution is not None, arguments.cases is not None
    if arguments.sandbox and not has_solution:
        raise UsageError("--sandbox needs a --solution")
    if arguments.problems or not (has_solution or has_cases):
        problems = [load_problem(name) for name in arguments.problems or shipped_problems()]
    elif has_solution and has_cases:
        problems = [Problem(arguments.cases.resolve().name)]
    else:
        raise UsageError("name a PROBLEM, or give both --solution and --cases for a problem of your own")

    results: dict[str, list[Result]] = {}
    for problem in problems:
        results.setdefault(problem.name, []).extend(
            test_problem(Jury(judge_for(problem, arguments, runner)), arguments)
        )
    verdicts = [result.verdict for some in results.values() for result in some]
    failed = len(verdicts) - verdicts.count(Verdict.AC)
    show_totals(len(verdicts) - failed, failed)
    if arguments.json or arguments.junit:
        from .. import reports  # It is slow to load.

        for path, write in ((arguments.json, reports.write_json), (arguments.junit, reports.write_junit)):
            if path:
                write(path, results)
    return 1 if failed else 0


def test_problem(jury: Jury, arguments: Namespace) -> list[Result]:
    problem, words = jury.problem, arguments.solution
    cases = chosen_cases(jury, arguments)
    # The last run of this solution, and the last of any.
    place = str(problem.folder), str(arguments.cases and arguments.cases.resolve())
    records = [CACHE / "failed" / digest(*place, who) for who in (str(words and Path(words).absolute()), "")]
    if arguments.failed:
        failed = next((found for found in map(recall, records) if found is not None), None)
        if failed is None:
            raise KitError(f"{problem.name} has not been tested yet, so --failed has nothing to go by")
        if not failed:
            say(f"{visible(problem.name)}: nothing failed last time")
            return []
        cases = [case for case in cases if case.name in failed]
    if not cases:
        raise NoCaseError(arguments.cases or problem.tests)

    say(visible(problem.name))
    builder = jury.judge.builder
    if arguments.sandbox:
        builder = Builder(jury.runner, sandbox=Sandbox(jury.runner, secrets_of(problem, cases)))
    try:
        solution = builder.from_words(words) if words is not None else jury.own_solution()
    except CompileError as error:
        results = [Result(case.name, Verdict.CE, visible_lines(str(error))) for case in cases]
        show_result(Result(words or problem.name, Verdict.CE, results[0].detail))
    else:
        results = judge_all(jury.judge, solution, cases, arguments.jobs)
    for record in records:
        remember(record, {result.case: result.verdict for result in results if result.verdict != Verdict.AC})
    return results


def chosen_cases(jury: Jury, arguments: Namespace) -> list[Case]:
    is_ours = arguments.solution is None
    if arguments.cases:
        cases = cases_in(arguments.cases)
    else:
        cases = jury.strict_cases() + (jury.extended_cases() if is_ours else [])
    left_out = [] if is_ours else [case.name for case in cases if case.options]
    if left_out:
        say(visible(f"Leaving out {', '.join(left_out)}: their .args files are for our own programs."))
    return [case for case in cases if is_ours or not case.options]


def judge_all(judge: Judge, solution: Program, cases: list[Case], jobs: int) -> list[Result]:
    name_width = max(len(visible(case.name)) for case in cases)
    results: list[Result] = []
    with judge.runner.in_order(lambda case: judge.judge(solution, case), cases, jobs) as outcomes:
        for case in cases:
            show_progress(f"[{len(results) + 1}/{len(cases)}] {case.name}")
            results.append(next(outcomes))
            show_result(results[-1], name_width)
    return results
