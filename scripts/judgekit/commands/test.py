"""A solution on every case."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from ..build.languages import language_of
from ..build.typed import is_file, source_named_in
from ..console import say
from ..errors import KitError, UsageError
from ..files import try_file, write_file
from ..installation import shipped_problems
from ..problem.cases import CaseFolder
from ..problem.model import Problem
from ..problem.readers import is_zip, load_problem, problems_at_hand
from ..publish.terminal import show_totals
from ..run.runner import Runner
from ..text import safe
from . import options
from .solution import BuildOptions
from .tester import Request, Tester

SUMMARY = "run a solution on every case"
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
    add("--verbose", action="store_true", help="show every failure in full, and a sanitizer's whole report")
    add("--sandbox", action="store_true", help="compile and run the solution under bubblewrap")
    add("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    add("--json", type=Path, metavar="FILE", help="write the results as JSON")
    options.add_judging(parser)


def request_of(arguments: Namespace) -> Request:
    solution, names = solution_and_problems(arguments.operands, arguments.solution)
    if arguments.sandbox and solution is None:
        raise UsageError("--sandbox needs a --solution")
    problems, folder = what_to_test(solution, names, arguments.cases and options.case_folder(arguments.cases))
    return Request(
        problems=[options.with_options(problem, arguments) for problem in problems],
        folder=folder,
        solution=solution,
        build_options=BuildOptions(arguments.flags, arguments.debug),
        has_sandbox=arguments.sandbox,
        only=arguments.only,
        only_failed=arguments.failed,
        stops_at_a_failure=arguments.fail_fast,
        is_verbose=arguments.verbose,
        jobs=arguments.jobs,
    )


def run(arguments: Namespace, runner: Runner) -> int:
    request = request_of(arguments)
    if arguments.json or arguments.junit:
        try_outputs(arguments, request)
    tester = Tester(request, runner)
    for problem in request.problems:
        tester.test(problem)
    results = [result for some in tester.results.values() for result in some]
    passed = sum(result.has_passed for result in results)
    show_totals(passed, len(results) - passed)
    if arguments.json or arguments.junit:
        from ..publish.results import as_json, as_junit  # It is slow to load.

        if arguments.json:
            write_file(arguments.json, as_json(tester.results, tester.scores))
        if arguments.junit:
            write_file(arguments.junit, as_junit(tester.results))
    return 0 if passed == len(results) else 1


def try_outputs(arguments: Namespace, request: Request) -> None:
    from . import outputs  # Most runs write no file.

    typed = [*arguments.operands, arguments.solution, arguments.checker, arguments.interactor]
    paths = {"--json": arguments.json, "--junit": arguments.junit}
    outputs.protect(outputs.files_of_a_test(typed, request.problems, request.folder), paths)
    for path in paths.values():
        if path:
            try_file(path)


def is_solution(word: str) -> bool:
    if word in shipped_problems() or is_zip(Path(word)) or Path(word).is_dir():
        return False
    return is_file(word) or bool(language_of(Path(word)))


def solution_and_problems(operands: Sequence[str], option: str | None) -> tuple[str | None, list[str]]:
    sources = [word for word in operands if is_solution(word)]
    if len(sources) + (option is not None) > 1:
        raise UsageError(f"found a second solution, '{sources[-1]}', expected one at a time")
    if sources and not is_file(sources[0]):
        raise UsageError(f"found '{sources[0]}', expected a source file: there is none such")
    return sources[0] if sources else option, [word for word in operands if word not in sources]


def what_to_test(
    solution: str | None, names: Sequence[str], folder: CaseFolder | None
) -> tuple[list[Problem], CaseFolder | None]:
    if names:
        return [load_problem(name) for name in names], folder
    if solution is not None:
        return ([Problem(folder.folder.resolve().name)], folder) if folder else found_nearby(solution)
    if folder:
        raise UsageError(WHAT_IS_NEEDED)
    return problems_at_hand(), None


def found_nearby(solution: str) -> tuple[list[Problem], CaseFolder | None]:
    from ..problem.nearby import place_of_cases

    source = source_named_in(solution)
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
