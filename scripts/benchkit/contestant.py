"""A contestant's loop, beside doing it by hand."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from judgekit.build.languages import languages
from judgekit.console import show_progress
from judgekit.errors import KitError

from .kit import SYSTEM, bash, folder_of, judge, timed
from .measure import Command, output_of, race
from .table import Row, milliseconds

STRESS_ROUNDS = 500
SORTED_SUM = """#include <bits/stdc++.h>
int main() {
    int count = 0;
    std::cin >> count;
    std::vector<long long> numbers(count);
    for (auto& number : numbers) std::cin >> number;
    std::sort(numbers.begin(), numbers.end());
    std::cout << std::accumulate(numbers.begin(), numbers.end(), 0LL) << '\\n';
}
"""
SEEDED = "import random, sys\nrandom.seed(sys.argv[1])\n"
TREE = """(count,), *edges = [list(map(int, line.split())) for line in open(0)]
def depths(start):
    found = {start: 0}
    for _ in edges:
        for a, b in edges + [edge[::-1] for edge in edges]:
            if a in found: found.setdefault(b, found[a] + 1)
    return found
"""
SUM_PROBLEM = {"sum/problem.toml": "format = 1\n", "sum/tests/1.in": "2\n1 2\n", "sum/tests/1.ans": "3\n"}
FILES = {
    **SUM_PROBLEM,
    "sum.cpp": SORTED_SUM,
    "a1.in": "2\n1 2\n",
    "a1.out": "3\n",
    "gen.py": SEEDED + "print(10)\nprint(*(random.randint(1, 99) for _ in range(10)))",
    "brute.py": "input()\nprint(sum(map(int, input().split())))",
    "tree.py": SEEDED
    + "names = random.sample(range(1, 31), 30)\nprint(30)\n"
    + "for place in range(1, 30): print(random.choice(names[:place]), names[place])",
    "diameter.py": TREE + "print(max(max(depths(start).values()) for start in range(1, count + 1)))",
    "height.py": TREE + "print(max(depths(1).values()))",
    "is_tree.py": TREE + "assert len(edges) == count - 1 and sorted(depths(1)) == list(range(1, count + 1))",
}


def contestant() -> Iterator[Row]:
    folder = folder_of(FILES)
    kit = shlex.join(judge())

    yield edited(folder, "an edited file with `bits/stdc++.h`")
    yield edited(
        folder, "an edited file that opens with `#pragma GCC optimize`", opening='#pragma GCC optimize("O3")'
    )
    yield edited(folder, "an edited file with `bits/stdc++.h`", is_debugging=True)

    output_of(bash("g++ -O2 sum.cpp -o solution", folder).for_shell())
    mine = bash(f"{kit} stress ./solution brute.py gen.py --jobs 1 --rounds {STRESS_ROUNDS}", folder)
    each_round = "python3 gen.py $seed >in; ./solution <in >a; python3 brute.py <in >b; cmp a b"
    loop = bash(f"for seed in {{1..{STRESS_ROUNDS}}}; do {each_round}; done", folder)
    work = f"`stress`: {STRESS_ROUNDS} rounds, with a Python generator and brute force"
    yield race(work, "a bash loop of the three and `cmp`", mine, loop)
    yield shrunk_tree(folder)

    one_case = Command(
        [*judge(), "test", "--solution", str(folder / "solution"), "--cases", str(folder / "sum")]
    )
    python = Command([*SYSTEM, "python3", "-c", "pass"])
    yield race("`test`: one case, with nothing to compile", "`python3 -c pass`", one_case, python)


def edited(folder: Path, what: str, opening: str = "", is_debugging: bool = False) -> Row:
    edit = f"{{ echo {shlex.quote(opening)}; cat sum.cpp; date +//%s%N; }} > a.cpp"
    command = "test --debug" if is_debugging else "test"
    mine = bash(f"{edit}; {shlex.join(judge())} {command} a.cpp", folder)
    for _ in range(2):  # The second compile makes the precompiled header.
        output_of(mine.for_shell())
    flags = shlex.join(languages()["cpp"].debug_flags) if is_debugging else "-O2"
    compiler = "`g++` with the same checks" if is_debugging else "`g++ -O2`"
    by_hand = bash(f"{edit}; g++ {flags} a.cpp -o by-hand; ./by-hand < a1.in | diff - a1.out", folder)
    return race(f"`{command}`: {what}", f"{compiler}, a run and `diff`", mine, by_hand)


def shrunk_tree(folder: Path) -> Row:
    work = "`stress`: shrinking a tree of 30 vertices, for a wrong diameter"
    show_progress(work)
    command = f"{shlex.join(judge())} stress height.py diameter.py tree.py --validator is_tree.py || :"
    shown, seconds = timed(command, folder)
    found = re.search(r"(?s)smallest input found:\n(\d+)\n.*tried (\d+) inputs", shown)
    if not found:
        raise KitError(f"expected a shrunk tree:\n{shown}")
    return Row(work, ours=f"{found[1]} vertices, {found[2]} inputs, {milliseconds(seconds)}")
