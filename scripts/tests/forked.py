"""Runs a command of the kit in a process that has the kit loaded already.

Loading the kit takes longer than most commands that a test gives it. So one idle process loads it, and each
command is a fork of that process. The fork gets the test's folder and variables, and nothing else of the
test's. The examples of the manual start the kit in the ordinary way.
"""

import functools
import multiprocessing.forkserver
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path

import judgekit
from judgekit import cli

FORKS = multiprocessing.get_context("forkserver")
LOADED_LATE = ["concurrent.futures.thread", "pickle", "yaml"]


@functools.cache
def load_the_kit():
    """Starts the idle process. This must come before a test changes any variable."""
    modules = [module.name for module in pkgutil.walk_packages(judgekit.__path__, "judgekit.")]
    FORKS.set_forkserver_preload([__name__, *modules, *LOADED_LATE])
    multiprocessing.forkserver.ensure_running()


def become_the_kit(arguments, folder, variables, stdout, stderr):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    for stream, path in [(sys.stdout, stdout), (sys.stderr, stderr)]:
        with path.open("wb") as file:
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["judge", *arguments]
    sys.exit(cli.main())


def run_forked(arguments, folder, timeout):
    """Returns what subprocess.run would, with the output as bytes."""
    with tempfile.TemporaryDirectory() as scratch:
        streams = Path(scratch, "stdout"), Path(scratch, "stderr")
        process = FORKS.Process(target=become_the_kit, args=(arguments, folder, dict(os.environ), *streams))
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.kill()
            raise subprocess.TimeoutExpired(arguments, timeout)
        return subprocess.CompletedProcess(arguments, process.exitcode, *map(Path.read_bytes, streams))
