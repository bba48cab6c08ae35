"""How long a judge takes to compile each bundle."""

import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path

from .measure import Command, median_seconds, output_of
from .solvers import BISHOP, CHESS, ROGUE
from .table import Row, row_of

JUDGE = str(Path(__file__).resolve().parents[1] / "judge")
SMALL_PROGRAM = (
    b"#include <bits/stdc++.h>\nint main() { int a, b; std::cin >> a >> b; std::cout << a + b; }\n"
)


def compiling() -> Iterator[Row]:
    names = (BISHOP, CHESS, ROGUE)
    with tempfile.TemporaryDirectory() as folder:

        def compiler_for(name: str, text: bytes) -> Command:
            source = Path(folder, f"{name}.cpp")
            source.write_bytes(text)
            return Command(["g++", "-O2", "-std=gnu++20", str(source), "-o", str(source.with_suffix(""))])

        bundles = [compiler_for(name, output_of(shlex.join([JUDGE, "bundle", name]))) for name in names]
        small, *times = median_seconds(compiler_for("small", SMALL_PROGRAM), *bundles)
    for name, time in zip(names, times, strict=True):
        yield row_of(f"Compiling the bundle: `{name}`", "a small program with `bits/stdc++.h`", [time, small])
