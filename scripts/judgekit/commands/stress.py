"""Seeded cases against a brute force, until one fails."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from ..build.source import Source
from ..console import say, shortened, show_progress
from ..errors import CompileError, KitError, UsageError
from ..files import try_folder, write_folder
from ..installation import shipped_problems
from ..problem.model import SHRINKING_WAYS, Problem, Tool
from ..problem.readers import is_zip, load_problem
from ..publish.terminal import show_result
from ..run.runner import Runner
from ..stress.search import Search, Trial
from ..text import safe, visible_lines
from ..verdict.judge import Judge
from ..verdict.preparation import timed
from . import options
from .solution import built

SUMMARY = "find a small input on which a solution fails"
DEFAULT_WAYS = ("vertices", "lists", "lines", "numbers")
# The options that so many operands stand for.
SHORT_FORMS: dict[int, list[str]] = {
    0: [],
    1: ["solution"],
    2: ["solution", "generator"],
    3: ["solution", "brute", "generator"],
}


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
    add("--save", type=Path, default=Path("failures"), metavar="DIR", help="default: failures")
    options.add_judging(parser)


def run(arguments: Namespace, runner: Runner) -> int:
    problem = with_tools(options.with_options(read_operands(arguments), arguments), arguments)
    if not problem.generator and not problem.authoring:
        raise UsageError("name a PROBLEM with a generator, or give one: stress SOLUTION BRUTE GENERATOR")
    if not problem.generator:
        raise problem.lacking("generator")
    try_folder(arguments.save)
    judge = timed(Judge(problem, runner, arguments.debug))
    try:
        solution = built(judge, Source(typed=arguments.solution), arguments)
    except CompileError as error:
        raise KitError(f"CE: the solution does not compile\n{error}") from None
    brute = brute_force_of(problem, arguments.brute)
    search = Search(judge, solution, problem.generator, brute)

    seeds = range(arguments.seed, arguments.seed + arguments.rounds)
    with runner.in_order(search.try_seed, seeds, arguments.jobs) as outcomes:
        for seed in seeds:
            show_progress(f"[{seed - seeds.start + 1}/{len(seeds)}] seed {seed}")
            if failure := next(outcomes):
                break
        else:
            say(f"{len(seeds)} rounds passed, with seeds {seeds.start} to {seeds.stop - 1}")
            if not (brute or problem.checking.tools):
                say(
                    "With no brute force, no output was checked: only crashes and the limits were looked for."
                )
            return 0
    chosen = arguments.shrink
    if chosen is None and search.has_validator:
        chosen = DEFAULT_WAYS if problem.shrink is None else problem.shrink
    shrink_and_report(search, seed, failure, chosen or [], arguments.save / f"{problem.name}-seed-{seed}.in")
    return 1


def read_operands(arguments: Namespace) -> Problem:
    """Sets the options that they stand for."""
    words = arguments.operands
    first = words[0] if words else ""
    is_problem = first in shipped_problems() or (first and Path(first).is_dir()) or is_zip(Path(first))
    problem = (
        load_problem(words.pop(0)) if is_problem or (words and arguments.solution) else Problem("stress")
    )
    keys = SHORT_FORMS.get(len(words))
    if keys == ["solution", "generator"] and (arguments.generator or problem.generator):
        keys = ["solution", "brute"]
    if keys is None or any(getattr(arguments, key) for key in keys):
        raise UsageError(
            f"found '{' '.join(words)}', expected SOLUTION BRUTE GENERATOR, or else their options"
        )
    vars(arguments).update(zip(keys, words, strict=True))
    if not arguments.solution:
        raise UsageError("name a solution: stress SOLUTION BRUTE GENERATOR, or stress PROBLEM SOLUTION")
    return problem


def with_tools(problem: Problem, arguments: Namespace) -> Problem:
    if arguments.generator:
        generator = Tool("the generator", Source(typed=arguments.generator), "testlib")
        problem = problem._replace(generator=generator, stress_arguments=())
    if arguments.validator:
        problem = problem._replace(validators=(Tool("the validator", Source(typed=arguments.validator)),))
    return problem


def brute_force_of(problem: Problem, typed: str | None) -> Tool | None:
    """Where there is no slow solution, the main one stands in. An interactor alone needs neither."""
    if problem.checking.interactor and not problem.checking.checkers:
        return None
    source = Source(typed=typed) if typed else problem.slow or problem.main
    return source and Tool("the brute force", source)


def shrink_and_report(search: Search, seed: int, failure: Trial, chosen: Sequence[str], path: Path) -> None:
    failures = [failure]
    try:
        search.shrink(seed, failures, chosen)
    except BaseException:
        # After Ctrl-C too, the smallest so far is worth having.
        report(
            f"Seed {seed} fails. Shrinking was cut short, at:", failures[-1], path, may_replace_smaller=False
        )
        raise
    report(
        f"Seed {seed} fails. {'The smallest input found' if chosen else 'The input'}:",
        failures[-1],
        path,
        bool(chosen),
    )
    if chosen:
        say(f"Shrinking tried {search.tries} inputs.")
    if not search.has_validator and chosen:
        say("With no validator, the shrunk input may be no valid one.")
    elif not search.has_validator:
        usual = ",".join(DEFAULT_WAYS)
        say(f"It is not shrunk: give --validator X, or --shrink {usual} if any smaller input will do.")


def report(heading: str, failure: Trial, path: Path, may_replace_smaller: bool) -> None:
    say(heading)
    say(shortened(visible_lines(failure.text.decode(errors="replace"))))
    show_result(failure.result)
    if not may_replace_smaller and path.is_file() and path.stat().st_size < len(failure.text):
        say(f"Not saved: {safe(path)} holds a smaller input already")
        return
    answer = path.with_suffix(".ans")
    write_folder(
        path.parent,
        {path.name: failure.text} | ({} if failure.answer is None else {answer.name: failure.answer}),
    )
    if failure.answer is None:
        answer.unlink(missing_ok=True)  # It was another input's.
    say(f"Saved as {safe(path)}" + ("" if failure.answer is None else ", with its .ans"))
