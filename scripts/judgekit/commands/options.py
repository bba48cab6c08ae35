"""The options that several commands share, and what they change in a problem."""

import re
import shlex
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from ..build.graders import Graders, grader_at
from ..build.languages import key_of
from ..build.source import Source
from ..console import warn
from ..errors import UsageError
from ..problem.cases import CaseFolder
from ..problem.model import CHECKER_SECONDS, CHECKER_STYLES, LANGUAGE_CODE, Case, Checking, Problem, Tool
from ..problem.readers import marker_in
from ..schema import is_file_name

PROGRAM_HELP = "a source file, an executable or a command line"
PROBLEM_HELP = "the name of one of ours, or the path of a problem's folder or of a package"


class Parser(ArgumentParser):
    def __init__(self, **settings: Any) -> None:  # noqa: ANN401
        super().__init__(allow_abbrev=False, **settings)


def with_flags_attached(words: list[str]) -> list[str]:
    """Joins `--flags` to its value, since argparse would take a value such as `-DLOCAL` for an option."""
    if "--flags" not in words[:-1]:
        return words
    place = words.index("--flags")
    return [*words[:place], f"--flags={words[place + 1]}", *with_flags_attached(words[place + 2 :])]


def amount(text: str) -> float:
    if not 0 < float(text) < 1e9:
        raise ArgumentTypeError(f"found {text}, expected a number above 0 and below 10^9")
    return float(text)


def count(text: str) -> int:
    amount(text)
    return int(text)


def tolerance(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ArgumentTypeError(f"found {text}, expected a number from 0 to 1")
    return float(text)


def folder(text: str) -> Path:
    if not Path(text).is_dir():
        hint = ": a package is named as the PROBLEM" if text.lower().endswith(".zip") else ""
        raise ArgumentTypeError(f"found {text!r}, expected a folder{hint}")
    return Path(text)


def file_name(text: str) -> str:
    if not is_file_name(text):
        raise ArgumentTypeError(f"found {text!r}, expected a file's name, with no folder")
    return text


def language(text: str) -> str:
    if not re.fullmatch(LANGUAGE_CODE, text):
        raise ArgumentTypeError(f"found {text!r}, expected a language's code, such as en or uk")
    return text


def grader(text: str) -> Path:
    if not (Path(text).is_file() and key_of(Path(text))):
        raise ArgumentTypeError(f"found {text!r}, expected a source file")
    return Path(text)


def flags(text: str) -> list[str]:
    return shlex.split(text)


def add_include(parser: ArgumentParser) -> None:
    help_text = "where C and C++ find headers"
    parser.add_argument("--include", type=folder, action="append", default=[], metavar="DIR", help=help_text)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", type=language, metavar="CODE", help="such as uk (default: the problem's)"
    )


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument("--input-file", type=file_name, metavar="NAME", help="the solution reads this file")
    parser.add_argument("--output-file", type=file_name, metavar="NAME", help="the solution writes this file")


def add_comparison(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--checker", metavar="X", help="a program that judges the output, given as a solution is"
    )
    parser.add_argument("--checker-style", choices=CHECKER_STYLES, help="how it is called (default: testlib)")
    parser.add_argument("--tolerance", type=tolerance, metavar="E", help="for numbers, absolute or relative")
    parser.add_argument("--ignore-case", action="store_true", help="YES is yes")
    add_include(parser)


def add_limits(parser: ArgumentParser) -> None:
    parser.add_argument("--time-limit", type=amount, metavar="SECONDS", help="on CPU time and on wall time")
    parser.add_argument("--memory-limit", type=amount, metavar="MB", help="on resident memory")
    parser.add_argument("--jobs", type=count, default=1, metavar="N", help="runs at once (default: 1)")


def add_judging(parser: ArgumentParser) -> None:
    """Adds the options that `test` and `stress` share."""
    parser.add_argument("--debug", action="store_true", help="build with run-time checks, and show stderr")
    parser.add_argument(
        "--flags", type=flags, default=[], metavar="FLAGS", help="for the compiler: --flags='-DLOCAL'"
    )
    parser.add_argument("--interactor", metavar="X", help="a program that the solution talks to")
    parser.add_argument(
        "--grader",
        type=grader,
        action="append",
        default=[],
        metavar="FILE",
        help="the source that has the main",
    )
    add_limits(parser)
    add_comparison(parser)
    add_files(parser)


def judging_words(arguments: Namespace) -> list[str]:
    """Returns those options of `add_judging` that were given, as they would be typed."""
    add_judging(parser := ArgumentParser())
    words = []
    for key, default in vars(parser.parse_args([])).items():
        option, value = "--" + key.replace("_", "-"), getattr(arguments, key)
        if value == default or key == "jobs":
            continue
        values = [shlex.join(value)] if key == "flags" else value if isinstance(value, list) else [value]
        words += [option if each is True else f"{option}={each}" for each in values]
    return words


def add_fresh(parser: ArgumentParser) -> None:
    parser.add_argument("--fresh", action="store_true", help="run everything again, and reuse no result")


def with_options(problem: Problem, arguments: Namespace) -> Problem:
    """Returns the problem as the options change it. A command need not have all of the options."""
    given, limits, files, toolchain = vars(arguments), problem.limits, problem.files, problem.toolchain
    if paths := given.get("grader"):
        toolchain = toolchain._replace(graders=Graders(tuple(map(grader_at, paths)), are_required=True))
    changed = problem._replace(
        limits=limits._replace(
            seconds=given.get("time_limit") or limits.seconds,
            memory_megabytes=given.get("memory_limit") or limits.memory_megabytes,
        ),
        files=files._replace(
            input=given.get("input_file") or files.input, output=given.get("output_file") or files.output
        ),
        toolchain=toolchain._replace(include=[*given.get("include", []), *toolchain.include]),
        checking=checking_with_options(problem.checking, given),
    )
    if changed.checking.interactor and changed.files.are_named:
        raise UsageError("an interactor talks on the standard streams, so the solution can have no files")

    def cases() -> list[Case]:
        found = problem.tests.find()
        new = {old: checking_with_options(old, given) for old in {case.checking for case in found}}
        return [case._replace(checking=new[case.checking]) for case in found]

    return changed._replace(tests=problem.tests._replace(find=cases))


def checking_with_options(checking: Checking, given: dict[str, Any]) -> Checking:
    if given.get("checker"):
        checker = Tool("the checker", Source(typed=given["checker"]), seconds=CHECKER_SECONDS)
        checking = Checking(checkers=(checker,), interactor=checking.interactor, worth=checking.worth)
    if given.get("interactor"):
        interactor = Tool("the interactor", Source(typed=given["interactor"]))
        checking = Checking(checkers=checking.checkers, interactor=interactor, worth=checking.worth)
    if style := given.get("checker_style"):
        if not checking.tools:
            raise UsageError("--checker-style needs a --checker or an --interactor")
        if style == "cms" and not checking.checkers:
            raise UsageError("an interactor has no style cms, since what it prints goes to the solution")
        checking = checking._replace(
            checkers=tuple(checker._replace(style=style) for checker in checking.checkers),
            interactor=checking.interactor and checking.interactor._replace(style=style),
        )
    comparison = checking.comparison
    if given.get("tolerance") is not None:
        comparison = comparison._replace(absolute=given["tolerance"], relative=given["tolerance"])
    if given.get("ignore_case"):
        comparison = comparison._replace(folds="all")
    changed = checking._replace(comparison=comparison)
    if (comparison != checking.comparison or given.get("interactor")) and (conflict := changed.conflict):
        raise UsageError(conflict)
    return changed


def case_folder(path: Path) -> CaseFolder:
    """Returns the cases in the folder that --cases names."""
    real = path.resolve()
    holders = [
        real,
        *(above.parent for above in (real, *real.parents[:2]) if above.name in ("data", "tests")),
    ]
    package = next((holder for holder in holders if marker_in(holder) not in ("", "problem.toml")), None)
    if package:
        warn(f"{package} is a package: naming it as the PROBLEM would bring its checker and limits")
    return CaseFolder(path)
