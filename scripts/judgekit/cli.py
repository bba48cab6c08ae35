"""Finds the command that is asked for, runs it, and turns its end into an exit status.

A command is a module of commands/ with a SUMMARY, a `declare(parser)` for its options, and a
`run(arguments, runner)`.
"""

import importlib
import io
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from types import ModuleType

from .build import cache
from .build.warden import warden_program
from .commands.options import Parser, with_flags_attached
from .console import note, show_progress
from .errors import KitError, UsageError
from .installation import NAME, release, shipped_problems
from .run.runner import Runner

SUMMARY = "Test, stress, mark and export olympiad problems and their solutions"
COMMANDS = (
    *("test", "stress", "check", "submission", "bundle"),
    *("new", "answer", "verify", "statement", "export", "grade", "generate"),
)
SIGNAL_BASE = 128


def module_of(command: str) -> ModuleType:
    return importlib.import_module(f".commands.{command}", __package__)


def make_parser() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    """Also gives the parser of each command. It loads them all, so it is not for a run of one."""
    parser = Parser(prog=NAME, description=SUMMARY, epilog=f"Our problems: {', '.join(shipped_problems())}.")
    parser.add_argument(
        "--version", action="version", version=f"{NAME} {release()[0]}", help="print the version"
    )
    subparsers = parser.add_subparsers(required=True, dest="command", metavar="COMMAND")
    for name in COMMANDS:
        module = module_of(name)
        module.declare(subparsers.add_parser(name, help=module.SUMMARY, description=module.SUMMARY))
    return parser, dict(subparsers.choices)


def read_command_line(words: list[str]) -> tuple[ModuleType, Namespace]:
    if not words or words[0] not in COMMANDS:
        arguments = make_parser()[0].parse_args(words)
        return module_of(arguments.command), arguments
    module = module_of(words[0])
    parser = Parser(prog=f"{NAME} {words[0]}", description=module.SUMMARY)
    module.declare(parser)
    arguments, left_over = parser.parse_known_args(words[1:])
    # Operands may stand on both sides of an option, and the slower reading finds those too.
    return module, parser.parse_intermixed_args(words[1:]) if left_over else arguments


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # The locale may lack a solution's letters.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # As under nohup.
            signal.signal(stop, lambda number, _: sys.exit(SIGNAL_BASE + number))
    try:
        command, arguments = read_command_line(with_flags_attached(sys.argv[1:]))
        with Runner(warden_program) as runner:
            status: int = command.run(arguments, runner)
        cache.remove_the_unused()
        return status
    except BrokenPipeError:
        # Or Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return SIGNAL_BASE + signal.SIGPIPE
    except (KitError, OSError, UnicodeError) as error:
        note(str(error).replace("\t", "    "))
        return 2 if isinstance(error, UsageError) else 1
    finally:
        show_progress()
