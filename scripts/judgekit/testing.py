"""judge test: a solution on every case."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .cases import Case, extended_cases, find_cases, strict_cases
from .console import say, show_progress, show_result
from .judging import Judge, Result, Verdict
from .programs import Command, CompileError, command_for, our_program
from .text import visible, visible_lines
from .workspace import CACHE, KitError, digest, store


@dataclass(frozen=True)
class Choices:
    solution: str | None  # None for our own program.
    cases: Path | None
    only_failed: bool
    jobs: int


def test_problem(judge: Judge, choices: Choices) -> list[Result]:
    name = judge.problem.name
    cases = chosen_cases(judge, choices)
    record = CACHE / "failed" / digest(name, str(choices.cases))
    if choices.only_failed:
        if not record.exists():
            raise KitError(f"{name} has not been tested yet, so --failed has nothing to go by")
        failed = json.loads(record.read_bytes())
        if not failed:
            say(f"{visible(name)}: nothing failed last time")
            return []
        cases = [case for case in cases if case.name in failed]
    if not cases:
        raise KitError(f"found no case in {choices.cases or judge.problem.testdata}, expected NAME.in files")

    say(visible(name))
    try:
        solution = command_for(choices.solution) if choices.solution is not None else our_program(name)
    except CompileError as error:
        results = [Result(case.name, Verdict.CE, visible_lines(str(error))) for case in cases]
        show_result(Result(choices.solution or name, Verdict.CE, results[0].detail))
    else:
        results = judge_all(judge, solution, cases, choices.jobs)
    store(record, json.dumps([result.case for result in results if result.verdict != Verdict.AC]).encode())
    return results


def chosen_cases(judge: Judge, choices: Choices) -> list[Case]:
    if choices.cases:
        cases = find_cases(choices.cases)
    else:
        cases = strict_cases(judge.problem, judge.runner)
        cases += extended_cases(judge.problem) if choices.solution is None else []
    plain = [case for case in cases if not case.options]
    if choices.solution is None or plain == cases:
        return cases
    say(f"Leaving out {len(cases) - len(plain)} of the cases: their .args files are for our own programs.")
    return plain


def judge_all(judge: Judge, solution: Command, cases: list[Case], jobs: int) -> list[Result]:
    name_width = max(len(visible(case.name)) for case in cases)
    results: list[Result] = []
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for case, future in [(case, pool.submit(judge.judge, solution, case)) for case in cases]:
                show_progress(f"[{len(results) + 1}/{len(cases)}] {case.name}")
                results.append(future.result())
                show_result(results[-1], name_width)
        except BaseException:
            # Or the pool would wait for every case, after Ctrl-C too.
            judge.runner.stop()
            raise
    return results
