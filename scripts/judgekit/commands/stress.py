"""Seeded cases against a brute force, until one fails."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..build.source import Source
from ..build.typed import source_named_in
from ..console import note, say, show_progress, warn
from ..errors import CompileError, KitError
from ..files import try_folder
from ..installation import shipped_problems
from ..problem.model import SHRINKING_WAYS, Problem, Tool
from ..problem.readers import is_zip, load_problem
from ..publish.failure import show_failure, show_passes, show_saved
from ..run.runner import Runner
from ..stress.roles import Roles, roles_of
from ..stress.saving import saved
from ..stress.search import Search, Trial
from ..verdict.judge import Judge
from ..verdict.time_limit import timed
from . import options
from .solution import BuildOptions, built

SUMMARY = "find a small input on which a solution fails"
DEFAULT_WAYS = ("vertices", "lists", "lines", "columns", "numbers")
FAILURES = Path("failures")


class Request(NamedTuple):
    problem: Problem
    solution: Source
    brute: Tool | None
    generator: Tool
    build_options: BuildOptions
    seeds: range
    jobs: int
    ways: Sequence[str] | None
    folder: Path  # For the failing case.
    test_arguments: Sequence[str]  # With these, `test` judges the solution in the same way.


def ways(text: str) -> list[str]:
    chosen = [] if text == "none" else text.split(",")
    if not set(chosen) <= set(SHRINKING_WAYS):
        raise ArgumentTypeError(f"found {text!r}, expected none, or some of {','.join(SHRINKING_WAYS)}")
    return chosen


def declare(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "operands",
        nargs="*",
        metavar="[PROBLEM] SOLUTION BRUTE GENERATOR",
        help="short for the three options",
    )
    add("--solution", metavar="X", help=options.PROGRAM_HELP)
    add("--brute", metavar="X", help="gives the right answers")
    add("--generator", metavar="X", help="gets the seed as its last argument")
    add("--validator", metavar="X", help="accepts an input with exit status 0 or 42")
    add("--shrink", type=ways, metavar="WAYS", help=f"none, or some of {','.join(SHRINKING_WAYS)}")
    add("--seed", type=int, default=1, metavar="N", help="of the first round (default: 1)")
    add("--rounds", type=options.count, default=1000, metavar="N", help="default: 1000")
    add("--save", type=Path, metavar="DIR", help="default: failures/NAME, for the solution NAME.cpp")
    options.add_judging(parser)


def request_of(arguments: Namespace) -> Request:
    first = arguments.operands[0] if arguments.operands else ""
    is_problem = first in shipped_problems() or (first and Path(first).is_dir()) or is_zip(Path(first))
    problem = options.with_options(load_problem(first) if is_problem else Problem("stress"), arguments)
    named = Roles(arguments.solution or "", arguments.brute or "", arguments.generator or "")
    roles = roles_of(arguments.operands[bool(is_problem) :], named, bool(problem.jury.generator))
    generator = problem.jury.generator
    if roles.generator or not generator:
        generator = Tool("the generator", Source(typed=roles.generator), "testlib")
        problem = problem._replace(stress=problem.stress._replace(arguments=()))
    if arguments.validator:
        validator = Tool("the validator", Source(typed=arguments.validator))
        problem = problem._replace(jury=problem.jury._replace(validators=(validator,)))
    return Request(
        problem=problem,
        solution=Source(typed=roles.solution),
        brute=brute_force_of(problem, roles.brute),
        generator=generator,
        build_options=BuildOptions(arguments.flags, arguments.debug),
        seeds=range(arguments.seed, arguments.seed + arguments.rounds),
        jobs=arguments.jobs,
        ways=arguments.shrink,
        folder=arguments.save or FAILURES / name_of(roles.solution),
        test_arguments=[
            *[first] * bool(is_problem),
            "--solution",
            roles.solution,
            *options.judging_words(arguments),
        ],
    )


def name_of(solution: str) -> str:
    source = source_named_in(solution)
    return source.stem if source else re.sub(r"\W+", "-", solution).strip("-")[:40] or "solution"


def brute_force_of(problem: Problem, typed: str) -> Tool | None:
    """Returns the typed brute force, the slow solution or the main one. An interactor alone needs none."""
    if problem.checking.interactor and not problem.checking.checkers:
        return None
    source = Source(typed=typed) if typed else problem.jury.slow or problem.jury.main
    return source and Tool("the brute force", source, is_a_solution=True)


def run(arguments: Namespace, runner: Runner) -> int:
    request = request_of(arguments)
    try_folder(request.folder)
    tools = filter(None, (Tool("the solution", request.solution), request.brute, request.generator))
    note(", ".join(f"{tool.role} is {tool.source.typed or tool.source.path}" for tool in tools))
    judge = timed(Judge(request.problem, runner, request.build_options.is_debugging))
    try:
        solution = built(judge, request.solution, request.build_options)
    except CompileError as error:
        raise KitError(f"CE: the solution does not compile\n{error}") from None
    search = Search(judge, solution, request.generator, request.brute)

    seeds, inputs, answers, slowest = request.seeds, set(), set(), 0.0
    with runner.in_order(search.try_seed, seeds, request.jobs) as trials:
        for seed, trial in zip(seeds, trials, strict=True):
            show_progress(f"[{seed - seeds.start + 1}/{len(seeds)}] seed {seed}")
            if trial.has_failed:
                break
            inputs.add(hash(trial.text))
            answers.add(hash(trial.answer))
            slowest = max(slowest, trial.attempt.run.seconds)
    if trial.has_failed:
        report(request, search, seed, trial)
        return 1
    if len(inputs) == 1 < len(seeds):
        raise KitError(f"the generator ignores its seed: {len(seeds)} seeds give the same input")
    has_a_checker = bool(request.problem.checking.tools)
    if request.brute and not has_a_checker and len(answers) == 1 < len(seeds):
        if not trial.answer:
            raise KitError(
                f"the brute force has printed nothing for any of {len(seeds)} seeds, so nothing was compared:"
                " if it writes a file, give --output-file"
            )
        warn("the brute force gives every input the same answer: if it reads a file, give --input-file")
    show_passes(seeds, len(inputs), slowest, bool(request.brute) or has_a_checker)
    return 0


def report(request: Request, search: Search, seed: int, failure: Trial) -> None:
    problem, failures = request.problem, [failure]
    usual = DEFAULT_WAYS if problem.stress.shrink is None else problem.stress.shrink
    ways = request.ways if request.ways is not None else usual if search.has_validator else ()
    heading = "Shrinking was cut short, at:"
    try:
        if not search.repeats(failure):
            heading = "The failure comes and goes: another run passed. The input, and the run that failed:"
            return
        search.shrink(seed, failures, ways)
        heading = "The smallest input found:" if ways else "The input:"
    finally:  # After Ctrl-C too, the smallest so far is worth having.
        smallest = failures[-1]
        show_failure(f"Seed {seed} fails. {heading}", smallest)
        path = saved(request.folder, f"{problem.name}-seed-{seed}", smallest.text, smallest.answer)
        show_saved(path, smallest, request.test_arguments)
    if ways:
        say(f"Shrinking tried {search.tries} inputs.")
    if not search.has_validator and ways:
        say("With no validator, the shrunk input may be no valid one.")
    elif not search.has_validator:
        option = f"--shrink {','.join(DEFAULT_WAYS)}"
        say(f"It is not shrunk: give --validator X, or {option} if any smaller input will do.")
