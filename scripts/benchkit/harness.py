"""The judge kit, beside what people would type in its place."""

import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from judgekit.console import show_progress
from judgekit.errors import KitError
from judgekit.installation import SOURCES

from . import inputs
from .measure import Command, race
from .table import Row, milliseconds

JUDGE = str(SOURCES / "scripts" / "judge")
ADD = '#include <cstdio>\nint main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d\\n", a + b); }'
PAIR = '#include <cstdio>\nint main(int, char** words) { std::printf("%s 7\\n", words[1]); }'


def bash(line: str, folder: Path) -> Command:
    return Command(["bash", "-ec", f"cd {shlex.quote(str(folder))}; {line}"])


def harness() -> Iterator[Row]:
    add, pair = (shlex.join(inputs.small_program(text)) for text in (ADD, PAIR))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(1000):
            (folder / f"{number}.in").write_text(f"{number} 7\n")
            (folder / f"{number}.ans").write_text(f"{number + 7}\n")
        mine = Command([JUDGE, "test", "--solution", add, "--cases", name])
        loop = bash(f"for case in *.in; do {add} < $case > /dev/null; done", folder)
        yield race("`judge test`: 1,000 tiny cases", "a bash loop that only runs the solution", mine, loop)

        mine = Command(
            [JUDGE, "stress", "--solution", add, "--brute", add, "--generator", pair, "--jobs", "1"]
        )
        loop = bash(
            f"for seed in {{1..1000}}; do {pair} $seed >in; {add} <in >a; {add} <in >b; cmp a b; done", folder
        )
        yield race("`judge stress`: 1,000 rounds", "a bash loop of the three and `cmp`", mine, loop)

    with tempfile.TemporaryDirectory() as name:
        output, answer = inputs.made_by("seq 5000000"), inputs.made_by("seq -s ' ' 5000000")
        Path(name, "1.in").symlink_to(output)
        Path(name, "1.ans").symlink_to(answer)
        mine = Command([JUDGE, "test", "--solution", "cat", "--cases", name])
        words = Command(["env", "LC_ALL=C", "wc", "-w", str(output), str(answer)])
        yield race("`judge test`: 39 MB, spaced unlike the answer", "`wc -w` on both", mine, words)
    yield shrinking()


def shrinking() -> Row:
    work = "`judge stress`: shrinking, for a rogue that never prints more than 31"
    show_progress(work)
    capped = f"{shlex.join(inputs.tool('rogue-gold', 'textbook'))} | awk '{{ print ($1 > 31 ? 31 : $1) }}'"
    with tempfile.TemporaryDirectory() as name:
        start = time.monotonic()
        command = [JUDGE, "stress", "rogue-gold", "--solution", capped, "--save", name]
        shown = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        seconds = time.monotonic() - start
        runs = re.search(r"tried (\d+) inputs", shown)
        if not runs or [path.read_text().count("$") for path in Path(name).glob("*.in")] != [32]:
            raise KitError(f"expected a map with 32 pieces of gold:\n{shown}")
    return Row(work, ours=f"{runs[1]} inputs, {milliseconds(seconds)}")
