"""The command line."""

import importlib
import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from .console import show_progress
from .runner import Runner
from .settings import is_file_name
from .shrink import WAYS
from .text import visible_lines
from .workspace import NAME, KitError, UsageError, release, shipped_problems

SUMMARY = "Test, stress, mark and export olympiad problems and their solutions"
PROGRAM_HELP = "a source file, an executable or a command line"
PROBLEM_HELP = "the name of one of ours, or the path of a problem's folder"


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
        raise ArgumentTypeError(f"found {text!r}, expected a folder")
    return Path(text)


def file_name(text: str) -> str:
    if not is_file_name(text):
        raise ArgumentTypeError(f"found {text!r}, expected a file's name, with no folder")
    return text


def ways(text: str) -> list[str]:
    chosen = [] if text == "none" else text.split(",")
    if not set(chosen) <= set(WAYS):
        raise ArgumentTypeError(f"found {text!r}, expected none, or some of {','.join(WAYS)}")
    return chosen


def add_include(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--include",
        type=folder,
        action="append",
        default=[],
        metavar="DIR",
        help="where C and C++ find headers",
    )


def add_files(parser: ArgumentParser) -> None:
    parser.add_argument("--input-file", type=file_name, metavar="NAME", help="the solution reads this file")
    parser.add_argument("--output-file", type=file_name, metavar="NAME", help="the solution writes this file")


def add_comparison(parser: ArgumentParser) -> None:
    parser.add_argument("--checker", metavar="X", help="a testlib-style checker, given as a solution is")
    parser.add_argument("--tolerance", type=tolerance, metavar="E", help="for numbers, absolute or relative")
    parser.add_argument("--ignore-case", action="store_true", default=None, help="YES is yes")
    add_include(parser)


def add_judging(parser: ArgumentParser) -> None:
    parser.add_argument("--time-limit", type=amount, metavar="SECONDS", help="on CPU time and on wall time")
    parser.add_argument("--memory-limit", type=amount, metavar="MB", help="on resident memory")
    parser.add_argument("--jobs", type=count, default=1, metavar="N", help="runs at once (default: 1)")


def make_parser() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    """Also gives the parser of each command."""
    parser = ArgumentParser(
        prog=NAME,
        description=SUMMARY,
        epilog=f"Our problems: {', '.join(shipped_problems())}.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"{NAME} {release()[0]}", help="print the version"
    )
    subparsers = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")

    def command(name: str, summary: str, problems: str | None = "1") -> ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if problems:
            key, times = "problems" if problems in "*+" else "problem", None if problems == "1" else problems
            subparser.add_argument(key, nargs=times, metavar="PROBLEM", help=PROBLEM_HELP)  # type: ignore[arg-type]
        return subparser

    test = command("test", "run a solution on every case", "*")
    test.add_argument("--solution", metavar="X", help=f"{PROGRAM_HELP} (default: the problem's)")
    test.add_argument(
        "--cases", type=folder, metavar="DIR", help="inputs and their answers, in any usual layout"
    )
    test.add_argument("--failed", action="store_true", help="only the cases that failed last time")
    test.add_argument("--sandbox", action="store_true", help="compile and run the solution under bubblewrap")
    test.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    test.add_argument("--json", type=Path, metavar="FILE", help="write the results as JSON")

    stress = command("stress", "find a small input on which a solution fails", "?")
    stress.add_argument("--solution", required=True, metavar="X", help=PROGRAM_HELP)
    stress.add_argument("--brute", metavar="X", help="gives the right answers")
    stress.add_argument("--generator", metavar="X", help="gets the seed as its last argument")
    stress.add_argument("--validator", metavar="X", help="accepts an input with exit status 0 or 42")
    stress.add_argument("--shrink", type=ways, metavar="WAYS", help=f"none, or some of {','.join(WAYS)}")
    stress.add_argument("--seed", type=int, default=1, metavar="N", help="of the first round (default: 1)")
    stress.add_argument("--rounds", type=count, default=1000, metavar="N", help="default: 1000")
    stress.add_argument(
        "--save", type=Path, default=Path("failures"), metavar="DIR", help="default: failures"
    )
    for subparser in (test, stress):
        for add in (add_judging, add_comparison, add_files):
            add(subparser)

    check = command("check", "check one output, with testlib's exit codes")
    for name in ("input", "output", "answer"):
        check.add_argument(name, type=Path, metavar=name.upper())
    add_comparison(check)

    command("submission", "print the short, readable file to hand in to an online judge")
    bundle = command("bundle", "print a whole program as one source file", None)
    bundle.add_argument("problem", metavar="PROBLEM|FILE", help="a problem for its main, or a C++ file")
    add_include(bundle)

    command("new", "write a small whole problem, to edit", None).add_argument(
        "folder", type=Path, metavar="DIR"
    )
    answer = command("answer", "write the missing .ans files", "?")
    answer.add_argument("--cases", type=folder, required=True, metavar="DIR", help="the inputs")
    answer.add_argument("--solution", metavar="X", help="default: the problem's slow one, or its main")
    add_files(answer)
    add_include(answer)
    add_include(command("verify", "prove that a problem's data, tools and solutions agree", "*"))

    add_include(command("statement", "print the statement as one HTML page"))
    export = command("export", "write a package for a contest system")
    export.add_argument("folder", type=Path, metavar="DIR")
    export.add_argument(
        "--format", choices=("legacy", "2025-09", "domjudge"), default="legacy", help="default: legacy"
    )
    add_include(export)

    grade = command("grade", "mark many people's solutions", "+")
    grade.add_argument(
        "--solutions", type=folder, required=True, metavar="DIR", help="a file or a folder a person"
    )
    grade.add_argument("--csv", type=Path, metavar="FILE", help="write the marks for a spreadsheet")
    grade.add_argument("--json", type=Path, metavar="FILE", help="write the marks and every verdict")
    grade.add_argument("--no-sandbox", action="store_true", help="run the solutions with all your rights")
    add_judging(grade)
    add_include(grade)

    generate = command("generate", "print the man page or a shell's completions", None)
    generate.add_argument("document", choices=("man", "bash", "zsh", "fish"))
    return parser, subparsers.choices


def main() -> int:
    arguments = make_parser()[0].parse_args()
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        with Runner() as runner:
            status: int = importlib.import_module(f".commands.{arguments.command}", __package__).run(
                arguments, runner
            )
            return status
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Or Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (KitError, OSError) as error:
        show_progress()
        print(f"{NAME}: {visible_lines(str(error))}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    finally:
        show_progress()
