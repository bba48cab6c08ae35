"""The table of commands, and the reading of a command line.

A command is a module of this folder with a SUMMARY, a `declare(parser)` for its options, and a
`run(arguments, runner)`.
"""

import importlib
from argparse import ArgumentParser, Namespace
from types import ModuleType

from ..installation import NAME, release, shipped_problems
from .options import Parser

SUMMARY = "Test, stress, mark and export olympiad problems and their solutions"
COMMANDS = (
    *("test", "stress", "check", "submission", "bundle"),
    *("new", "answer", "verify", "statement", "export", "grade", "generate"),
)


def module_of(command: str) -> ModuleType:
    return importlib.import_module(f".{command}", __package__)


def make_parser() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    """Gives the kit's parser and that of each command. It loads every command, so a run of one avoids it."""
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
