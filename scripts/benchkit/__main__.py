"""The command line."""

import itertools
import sys
from argparse import ArgumentParser
from pathlib import Path

from judgekit.build import cache
from judgekit.console import say, show_progress
from judgekit.errors import KitError

from . import solvers
from .bundles import compiling
from .contestant import contestant
from .harness import harness
from .library import library
from .measure import on_cores
from .setter import setter
from .table import HEADING
from .teacher import teacher

GROUPS = (
    "start-up",
    "rogue",
    "route",
    "bishop",
    "boards",
    "pgn",
    "parallel",
    "fens",
    "perft",
    "library",
    "compiling",
    "harness",
    "contestant",
    "setter",
    "teacher",
    "memory",
    "growth",
)


def main() -> int:
    parser = ArgumentParser(prog="bench", description="Times each program beside a peer.", allow_abbrev=False)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"{', '.join(GROUPS)} (default: all)")
    parser.add_argument("--pgn", type=Path, metavar="FILE", help="these games too, repeated to 10 MB")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"found '{min(unknown)}', expected one of: {', '.join(GROUPS)}")

    rows = {
        "start-up": solvers.start_up(),
        "rogue": solvers.rogue(),
        "route": solvers.route(),
        "bishop": solvers.bishop(),
        "boards": solvers.boards(),
        "pgn": itertools.chain(solvers.pgn(None), solvers.pgn(arguments.pgn) if arguments.pgn else ()),
        "parallel": itertools.chain(solvers.parallel(times=10), solvers.parallel(times=50)),
        "fens": solvers.fens(),
        "perft": solvers.perft(),
        "library": library(),
        "compiling": compiling(),
        "harness": harness(),
        "contestant": contestant(),
        "setter": setter(),
        "teacher": teacher(),
        "memory": solvers.memory(),
        "growth": solvers.growth(),
    }
    try:
        say(HEADING)
        with on_cores(1):
            for group in arguments.groups or GROUPS:
                for row in rows[group]:
                    say(row.markdown())
    except (KitError, OSError) as error:
        show_progress()
        print(f"bench: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        cache.close()
    return 0


sys.exit(main())
