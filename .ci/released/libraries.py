"""The installed headers, and the projects that each release offered as users of them."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from builds import (
    HERE,
    JOBS,
    RELEASES,
    Outcome,
    in_parallel,
    prefix_of,
    sources_of,
    todays_prefix,
    try_to_run,
)

CONSUMER_INPUT = b"@.$#$\n"


def released_names() -> dict[str, list[str]]:
    """names.txt has a line for each header of the last release: its path, then the names that it gave."""
    lines = (HERE / "names.txt").read_text(encoding="utf-8").splitlines()
    return {header: names for header, *names in map(str.split, lines)}


def check_headers(only: str) -> Iterator[Outcome]:
    include = todays_prefix() / "include" / "solverkit"
    names = released_names()

    def compile_alone(header: str) -> Outcome:
        uses = [f"namespace use_{index} {{ using {name}; }}\n" for index, name in enumerate(names[header])]
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "user.cpp")
            source.write_text(f'#include "{header}"\n' + "".join(uses))
            fault = try_to_run("c++", "-std=c++17", "-fsyntax-only", f"-I{include}", source)
        return Outcome(RELEASES[-1], header, fault)

    yield from in_parallel(compile_alone, [header for header in names if only in header])
    for path in sorted(include.rglob("*.hpp")):
        header = path.relative_to(include)
        if str(header) not in names and "detail" not in header.parts and only in str(header):
            fault = "Installing it would promise it. Move it under detail/, or add its names to names.txt."
            yield Outcome(RELEASES[-1], str(header), fault)


def consumer_output(release: str, prefix: Path) -> str:
    """What each program of that release's consumer prints, when it is built against the prefix."""
    with tempfile.TemporaryDirectory() as build:
        source = sources_of(release) / ".ci" / "consumer"
        fault = try_to_run("cmake", "-S", source, "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
        if fault := fault or try_to_run("cmake", "--build", build, "--parallel", str(JOBS)):
            return fault
        programs = [path for path in Path(build).iterdir() if path.is_file() and os.access(path, os.X_OK)]
        runs = [
            subprocess.run(path, input=CONSUMER_INPUT, capture_output=True, check=False)
            for path in sorted(programs)
        ]
        return "".join(f"{run.stdout.decode()}exit status {run.returncode}\n" for run in runs)


def check_consumers(only: str) -> Iterator[Outcome]:
    for release in RELEASES if only in "output" else ():
        then, now = consumer_output(release, prefix_of(release)), consumer_output(release, todays_prefix())
        is_kept = then == now and "exit status 0" in now
        yield Outcome(release, "output", "" if is_kept else f"Then:\n{then}Now:\n{now}")
