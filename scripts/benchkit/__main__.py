"""The command line."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from judgekit.console import say, show_progress
from judgekit.workspace import KitError

from . import contests
from .table import HEADING

GROUPS = ("start-up", "rogue", "bishop", "boards", "pgn", "perft", "growth")


def main() -> int:
    parser = ArgumentParser(prog="bench", description="Times each program beside a peer.", allow_abbrev=False)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} (default: all)")
    parser.add_argument("--pgn", type=Path, metavar="FILE", help="these games, in place of random ones")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"found '{min(unknown)}', expected one of: {', '.join(GROUPS)}")

    rows = {
        "start-up": contests.start_up(),
        "rogue": contests.rogue(),
        "bishop": contests.bishop(),
        "boards": contests.boards(),
        "pgn": contests.pgn(arguments.pgn),
        "perft": contests.perft(),
        "growth": contests.growth(),
    }
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    try:
        say(HEADING)
        for group in arguments.groups or GROUPS:
            for row in rows[group]:
                say(row.markdown())
    except (KitError, OSError) as error:
        show_progress()
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


sys.exit(main())
