"""What each command does with its arguments. Each returns the exit status."""

import sys
import textwrap
from argparse import Namespace
from dataclasses import replace

from . import console, reports
from .bundle import bundle
from .cases import Case
from .export import export
from .judging import Grade, Judge, Verdict
from .problem import Problem, load_problem, problem_names
from .programs import CompileError, command_for
from .runner import Runner
from .stress import stress
from .testing import Choices, test_problem
from .text import visible, visible_lines
from .verify import verify
from .workspace import KitError, UsageError


def judge_for(problem: Problem, arguments: Namespace, runner: Runner) -> Judge:
    limited = replace(
        problem,
        time_limit=arguments.time_limit or problem.time_limit,
        memory_limit=arguments.memory_limit or problem.memory_limit,
    )
    try:
        return Judge(limited, runner, command_for(arguments.checker) if arguments.checker else None)
    except CompileError as error:
        raise KitError(f"JE: the checker does not compile\n{error}") from None


def run_test(arguments: Namespace, runner: Runner) -> int:
    has_solution, has_cases = arguments.solution is not None, arguments.cases is not None
    if has_cases and not arguments.cases.is_dir():
        raise UsageError(f"--cases: found '{arguments.cases}', expected a folder")
    if arguments.problems or not (has_solution or has_cases):
        problems = [load_problem(name) for name in arguments.problems or problem_names()]
    elif has_solution and has_cases:
        problems = [Problem(arguments.cases.resolve().name)]
    else:
        raise UsageError("name a PROBLEM, or give both --solution and --cases for a problem of your own")

    choices = Choices(
        arguments.solution, arguments.cases and arguments.cases.resolve(), arguments.failed, arguments.jobs
    )
    results = {
        problem.name: test_problem(judge_for(problem, arguments, runner), choices) for problem in problems
    }
    verdicts = [result.verdict for some in results.values() for result in some]
    failed = len(verdicts) - verdicts.count(Verdict.AC)
    console.show_totals(len(verdicts) - failed, failed)
    if arguments.json:
        reports.write_json(arguments.json, results)
    if arguments.junit:
        reports.write_junit(arguments.junit, results)
    return 1 if failed else 0


def run_stress(arguments: Namespace, runner: Runner) -> int:
    judge = judge_for(load_problem(arguments.problem), arguments, runner)
    try:
        solution = command_for(arguments.solution)
    except CompileError as error:
        raise KitError(f"CE: the solution does not compile\n{error}") from None
    seeds = range(arguments.seed, arguments.seed + arguments.rounds)
    return 0 if stress(judge, solution, seeds, arguments.save) else 1


def run_verify(arguments: Namespace, runner: Runner) -> int:
    passed = failed = 0
    for problem in [load_problem(name) for name in arguments.problems or problem_names()]:
        console.say(problem.name)
        for claim, faults in verify(Judge(problem, runner)):
            console.say(f"{console.tinted('FAIL' if faults else 'ok  ', not faults)} {claim}")
            if faults:
                console.say(textwrap.indent(console.shortened(visible_lines("\n".join(faults))), "     "))
            passed, failed = passed + (not faults), failed + bool(faults)
    console.show_totals(passed, failed)
    return 1 if failed else 0


def run_check(arguments: Namespace, runner: Runner) -> int:
    problem = load_problem(arguments.problem)
    try:
        # Copies, so that a pipe or /dev/stdin will do for any of the three.
        with (
            runner.scratch(arguments.input.read_bytes()) as source,
            runner.scratch(arguments.output.read_bytes()) as output,
            runner.scratch(arguments.answer.read_bytes()) as answer,
        ):
            grade, reason = Judge(problem, runner).grade(Case("", source, answer), output)
    except (KitError, OSError) as error:
        grade, reason = Grade.FAILED, visible_lines(str(error))
    print(f"{grade.name.lower()}: {reason}", file=sys.stderr)
    return grade.value


def run_bundle(arguments: Namespace, _: Runner) -> int:
    source = bundle(load_problem(arguments.problem).source_of("main")).encode()
    sys.stdout.buffer.write(source)
    sys.stdout.flush()
    print(f"{arguments.problem}: {len(source)} bytes", file=sys.stderr)
    return 0


def run_export(arguments: Namespace, runner: Runner) -> int:
    console.say(visible(str(export(load_problem(arguments.problem), arguments.folder, runner))))
    return 0
