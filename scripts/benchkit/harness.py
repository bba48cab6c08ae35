"""The judge kit, beside what people would type in its place."""

import os
import re
import shlex
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from judgekit.console import show_progress
from judgekit.errors import KitError

from . import inputs
from .kit import bash, judge
from .measure import Command, race
from .table import Row, milliseconds

ADD = '#include <cstdio>\nint main() { int a, b; std::scanf("%d %d", &a, &b); std::printf("%d\\n", a + b); }'
PAIR = '#include <cstdio>\nint main(int, char** words) { std::printf("%s 7\\n", words[1]); }'
ASKER = r"""#include <cstdio>
int main() {
    for (int turn = 0, reply = 0; turn < 100000; ++turn) {
        std::printf("%d\n", turn);
        std::fflush(stdout);
        if (std::scanf("%d", &reply) != 1 || reply != turn + 1) return 1;
    }
}"""
ANSWERER = r"""#include <cstdio>
int main() {
    for (int question = 0; std::scanf("%d", &question) == 1; std::fflush(stdout))
        std::printf("%d\n", question + 1);
}"""


def harness() -> Iterator[Row]:
    add, pair = (shlex.join(inputs.small_program(text)) for text in (ADD, PAIR))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(1000):
            (folder / f"{number}.in").write_text(f"{number} 7\n")
            (folder / f"{number}.ans").write_text(f"{number + 7}\n")
        mine = Command([*judge(), "test", "--solution", add, "--cases", name])
        loop = bash(f"for case in *.in; do {add} < $case > /dev/null; done", folder)
        yield race("`test`: 1,000 tiny cases", "a bash loop that only runs the solution", mine, loop)

        mine = Command(
            [*judge(), "stress", "--solution", add, "--brute", add, "--generator", pair, "--jobs", "1"]
        )
        loop = bash(
            f"for seed in {{1..1000}}; do {pair} $seed >in; {add} <in >a; {add} <in >b; cmp a b; done", folder
        )
        yield race("`stress`: 1,000 rounds, all compiled", "a bash loop of the three and `cmp`", mine, loop)

    with tempfile.TemporaryDirectory() as name:
        output, answer = inputs.made_by("seq 5000000"), inputs.made_by("seq -s ' ' 5000000")
        Path(name, "1.in").symlink_to(output)
        Path(name, "1.ans").symlink_to(answer)
        mine = Command([*judge(), "test", "--solution", "cat", "--cases", name])
        words = Command(["env", "LC_ALL=C", "wc", "-w", str(output), str(answer)])
        yield race("`test`: 39 MB, spaced unlike the answer", "`wc -w` on both", mine, words)
    yield dialogue()
    yield shrinking()


def dialogue() -> Row:
    asker, answerer = (shlex.join(inputs.small_program(text)) for text in (ASKER, ANSWERER))
    with tempfile.TemporaryDirectory() as name:
        Path(name, "1.in").touch()
        os.mkfifo(Path(name, "back"))
        options = ["--solution", asker, "--interactor", answerer, "--cases", name, "--time-limit", "60"]
        pipes = bash(f"{asker} < back | {answerer} > back", Path(name))
        mine = Command([*judge(), "test", *options])
        return race("`test`: 100,000 exchanges with an interactor", "the two on bare pipes", mine, pipes)


def shrinking() -> Row:
    work = "`stress`: shrinking, for a rogue that never prints more than 31"
    show_progress(work)
    capped = f"{shlex.join(inputs.tool('rogue-gold', 'textbook'))} | awk '{{ print ($1 > 31 ? 31 : $1) }}'"
    with tempfile.TemporaryDirectory() as name:
        start = time.monotonic()
        command = [*judge(), "stress", "rogue-gold", "--solution", capped, "--save", name]
        shown = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        seconds = time.monotonic() - start
        runs = re.search(r"tried (\d+) inputs", shown)
        if not runs or [path.read_text().count("$") for path in Path(name).glob("*.in")] != [32]:
            raise KitError(f"expected a map with 32 pieces of gold:\n{shown}")
    return Row(work, ours=f"{runs[1]} inputs, {milliseconds(seconds)}")
