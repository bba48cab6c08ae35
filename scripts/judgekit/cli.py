"""Runs the command that is asked for, and turns its end into an exit status."""

import io
import os
import signal
import sys

from .build import cache
from .build.warden import warden_program
from .commands.options import with_flags_attached
from .commands.table import read_command_line
from .console import note, show_progress
from .errors import KitError, UsageError
from .run.runner import Runner

SIGNAL_BASE = 128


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
        cache.close()
