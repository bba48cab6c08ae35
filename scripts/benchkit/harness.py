"""The judge kit, beside what people would type in its place."""

import os
import re
import shlex
from collections.abc import Iterator

from judgekit.console import show_progress
from judgekit.errors import KitError

from . import inputs
from .kit import bash, folder_of, judge, timed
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
    questions = {f"{number}.in": f"{number} 7\n" for number in range(1000)}
    answers = {f"{number}.ans": f"{number + 7}\n" for number in range(1000)}
    folder = folder_of(questions | answers)
    mine = Command([*judge(), "test", "--solution", add, "--cases", str(folder)])
    loop = bash(f"for case in *.in; do {add} < $case > /dev/null; done", folder)
    yield race("`test`: 1,000 tiny cases", "a bash loop that only runs the solution", mine, loop)

    mine = Command(
        [*judge(), "stress", "--solution", add, "--brute", add, "--generator", pair, "--jobs", "1"]
    )
    loop = bash(
        f"for seed in {{1..1000}}; do {pair} $seed >in; {add} <in >a; {add} <in >b; cmp a b; done", folder
    )
    yield race("`stress`: 1,000 rounds, all compiled", "a bash loop of the three and `cmp`", mine, loop)

    folder = folder_of({})
    output, answer = inputs.made_by("seq 5000000"), inputs.made_by("seq -s ' ' 5000000")
    (folder / "1.in").symlink_to(output)
    (folder / "1.ans").symlink_to(answer)
    mine = Command([*judge(), "test", "--solution", "cat", "--cases", str(folder)])
    words = Command(["env", "LC_ALL=C", "wc", "-w", str(output), str(answer)])
    yield race("`test`: 39 MB, spaced unlike the answer", "`wc -w` on both", mine, words)
    yield dialogue()
    yield shrinking()


def dialogue() -> Row:
    asker, answerer = (shlex.join(inputs.small_program(text)) for text in (ASKER, ANSWERER))
    folder = folder_of({"1.in": ""})
    os.mkfifo(folder / "back")
    options = ["--solution", asker, "--interactor", answerer, "--cases", str(folder), "--time-limit", "60"]
    pipes = bash(f"{asker} < back | {answerer} > back", folder)
    mine = Command([*judge(), "test", *options])
    return race("`test`: 100,000 exchanges with an interactor", "the two on bare pipes", mine, pipes)


def shrinking() -> Row:
    work = "`stress`: shrinking, for a rogue that never prints more than 31"
    show_progress(work)
    capped = f"{shlex.join(inputs.tool('rogue-gold', 'textbook'))} | awk '{{ print ($1 > 31 ? 31 : $1) }}'"
    folder = folder_of({})
    command = shlex.join([*judge(), "stress", "rogue-gold", "--solution", capped, "--save", str(folder)])
    shown, seconds = timed(f"{command} || :", folder)
    runs = re.search(r"tried (\d+) inputs", shown)
    if not runs or [path.read_text().count("$") for path in folder.glob("*.in")] != [32]:
        raise KitError(f"expected a map with 32 pieces of gold:\n{shown}")
    return Row(work, ours=f"{runs[1]} inputs, {milliseconds(seconds)}")
