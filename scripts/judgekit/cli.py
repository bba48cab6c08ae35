"""The command line."""

import os
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from . import commands
from .console import show_progress
from .problem import problem_names
from .runner import Runner
from .text import visible_lines
from .workspace import KitError, UsageError

SOLUTION_HELP = "an executable, a command line, or a .cpp, .c or .py file"


def amount(text: str) -> float:
    if not 0 < float(text) < 1e9:
        raise ArgumentTypeError(f"found {text}, expected a number above 0 and below 10^9")
    return float(text)


def count(text: str) -> int:
    amount(text)
    return int(text)


def add_judging_options(parser: ArgumentParser) -> None:
    parser.add_argument("--time-limit", type=amount, metavar="SECONDS", help="on CPU time and on wall time")
    parser.add_argument("--memory-limit", type=amount, metavar="MB", help="on resident memory")
    parser.add_argument("--checker", metavar="X", help="a testlib-style checker, given as a solution is")


def make_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="judge", epilog=f"Problems: {', '.join(problem_names())}. See docs/judge.md."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Callable[[Namespace, Runner], int], summary: str) -> ArgumentParser:
        subparser = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        subparser.set_defaults(action=action)
        if name in ("test", "verify"):
            subparser.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all of them")
        else:
            subparser.add_argument("problem", metavar="PROBLEM")
        return subparser

    test = command("test", commands.run_test, "run a solution on every case")
    test.add_argument("--solution", metavar="X", help=f"{SOLUTION_HELP} (default: ours)")
    test.add_argument(
        "--cases", type=Path, metavar="DIR", help="NAME.in files, each beside NAME.ans or NAME.out"
    )
    add_judging_options(test)
    test.add_argument("--jobs", type=count, default=1, metavar="N", help="cases at once (default: 1)")
    test.add_argument("--failed", action="store_true", help="only the cases that failed last time")
    test.add_argument("--junit", type=Path, metavar="FILE", help="write the results as JUnit XML")
    test.add_argument("--json", type=Path, metavar="FILE", help="write the results as JSON")

    stress = command("stress", commands.run_stress, "find a small input on which a solution fails")
    stress.add_argument("--solution", required=True, metavar="X", help=SOLUTION_HELP)
    stress.add_argument("--seed", type=int, default=1, metavar="N", help="of the first round (default: 1)")
    stress.add_argument("--rounds", type=count, default=1000, metavar="N", help="default: 1000")
    stress.add_argument(
        "--save", type=Path, default=Path("failures"), metavar="DIR", help="default: failures"
    )
    add_judging_options(stress)

    command("verify", commands.run_verify, "prove that a problem's data, tools and solutions agree")
    check = command("check", commands.run_check, "check one output, with testlib's exit codes")
    for name in ("input", "output", "answer"):
        check.add_argument(name, type=Path, metavar=name.upper())
    command("bundle", commands.run_bundle, "print our solution as one source file for an online judge")
    export = command("export", commands.run_export, "write a Kattis problem package")
    export.add_argument("folder", type=Path, metavar="DIR")
    return parser


def main() -> int:
    arguments = make_parser().parse_args()
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda number, _: sys.exit(128 + number))
    try:
        with Runner() as runner:
            status: int = arguments.action(arguments, runner)
            return status
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Or Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (KitError, OSError) as error:
        show_progress()
        print(f"judge: {visible_lines(str(error))}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    finally:
        show_progress()
