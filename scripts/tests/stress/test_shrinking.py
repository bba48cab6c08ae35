"""Inputs of the usual shapes come back at their smallest, and a script cannot tell that it was forked."""

import random
import re

from kit import KitTest

from judgekit.commands.stress import DEFAULT_WAYS
from judgekit.stress.shrinker import Shrinker

READ = "import sys\nlines = [list(map(int, line.split())) for line in sys.stdin]\n"
SEED = "import random, sys\nrandom.seed(sys.argv[1])\n"
DISTANCES = """
def distances(n, edges, start):
    far = {start: 0}
    for _ in range(n):
        for a, b, *weight in edges:
            for u, v in ((a, b), (b, a)):
                if u in far: far[v] = min(far.get(v, 10**9), far[u] + [*weight, 1][0])
    return far
"""
TREE = READ + DISTANCES + "(n,), *edges = lines\n"
GRAPH = READ + DISTANCES + "(n, m), *edges = lines\n"
BATCH = READ + "rest, cases = iter(lines[1:]), []\nfor _ in range(*lines[0]):\n"


class Shapes(KitTest):
    def smallest(self, wrong, brute, generator, validator):
        self.write({"wrong.py": wrong, "brute.py": brute, "gen.py": SEED + generator, "valid.py": validator})
        shown = self.judge(
            "stress", "wrong.py", "brute.py", "gen.py", "--validator", "valid.py", status=1
        ).stdout
        self.tries = int(re.search(r"tried (\d+) inputs", shown)[1])
        [saved] = self.folder.glob("failures/wrong/*.in")
        return [list(map(int, line.split())) for line in saved.read_text().splitlines()]

    def test_a_tree(self):
        size, *edges = self.smallest(
            TREE + "print(max(distances(n, edges, 1).values()))",
            TREE + "print(max(max(distances(n, edges, v).values()) for v in range(1, n + 1)))",
            (
                "names = random.sample(range(1, 31), 30)\nprint(30)\n"
                "for v in range(1, 30): print(random.choice(names[:v]), names[v])"
            ),
            TREE + "assert len(edges) == n - 1 and sorted(distances(n, edges, 1)) == list(range(1, n + 1))",
        )
        self.assertEqual((size, sorted(map(sorted, edges))), ([3], [[1, 2], [1, 3]]))
        self.assertLessEqual(self.tries, 300)

    def test_a_connected_graph_with_weights(self):
        # The wrong one takes a direct edge for the shortest way, which needs a triangle to show.
        direct = "print(next((w for a, b, w in edges if {a, b} == {1, n}), distances(n, edges, 1)[n]))"
        lines = self.smallest(
            GRAPH + direct,
            GRAPH + "print(distances(n, edges, 1)[n])",
            "pairs = {(v, v + 1) for v in range(1, "
            "12)} | {tuple(sorted(random.sample(range(1, 13), 2))) for _ in range(20)}\n"
            "print(12, len(pairs))\nfor pair in sorted(pairs): print(*pair, random.randint(1, 50))",
            GRAPH + "assert m == len(edges) == len({frozenset(e[:2]) for e in edges})\n"
            "assert all(a != b and w > 0 for a, b, w in edges) and "
            "sorted(distances(n, edges, 1)) == list(range(1, n + 1))",
        )
        self.assertEqual((lines[0], sorted(edge[2] for edge in lines[1:])), ([3, 3], [1, 1, 3]))

    def test_a_batch_of_cases_of_different_sizes(self):
        read = BATCH + "    cases.append([next(rest) for _ in range(*next(rest))])\n"
        lines = self.smallest(
            read + "for case in cases: print(max(case[:2]))",
            read + "for case in cases: print(max(case))",
            (
                "print(9)\nfor _ in range(9):\n    n = random.randint(1, 7)\n"
                "    print(n, *random.sample(range(1, 99), n), sep='\\n')"
            ),
            read + "assert cases and not list(rest) and all(case and min(case) > [0] for case in cases)",
        )
        self.assertEqual(lines, [[1], [3], [1], [1], [2]])

    def test_a_batch_whose_cases_have_two_lists(self):
        read = BATCH + "    cases.append([[next(rest) for _ in range(*next(rest))] for _ in range(2)])\n"
        lines = self.smallest(
            read + "for case in cases: print(min(len(case[1]), 2))",
            read + "for case in cases: print(len(case[1]))",
            (
                "print(5)\nfor _ in range(10):\n    n = random.randint(1, 4)\n"
                "    print(n, *['5 7'] * n, sep='\\n')"
            ),
            read
            + (
                "assert cases and not list(rest) and all(p and "
                "all(len(x) == 2 < 2 + min(x) for x in p) for c in cases for p in c)"
            ),
        )
        self.assertEqual(lines, [[1], [1], [1, 1], [3], [1, 1], [1, 1], [1, 1]])

    def test_a_tree_as_a_list_of_parents(self):
        read = READ + "(n,), parents = lines\n"
        lines = self.smallest(
            read + "print(min(3, parents.count(1)))",
            read + "print(parents.count(1))",
            "print(25)\nprint(*(random.randint(1, min(v, 3)) for v in range(1, 25)))",
            read + "assert len(parents) == n - 1 and all(0 < p <= v for v, p in enumerate(parents, 1))",
        )
        self.assertEqual(lines, [[5], [1, 1, 1, 1]])

    def test_a_grid_loses_its_columns_with_the_width_in_its_header(self):
        def is_valid_with_a_wall(text):
            header, *rows = text.splitlines() or [b""]
            widths = set(map(len, rows))
            return len(widths) == 1 and header == b"%d %d" % (len(rows), *widths) and b"#" in text

        for grid in (b"2 9\n..#......\n.....#...\n", b"3 3\n...\n.#.\n...\n"):
            shrinker = Shrinker(grid, b".", is_valid_with_a_wall)
            shrinker.shrink(["lists", "lines", "columns", "cells", "numbers"])
            self.assertEqual(shrinker.text, b"1 1\n#\n")

    def test_a_square_grid_loses_a_row_with_each_column(self):
        def is_square_with_a_wall(text):
            header, *rows = text.splitlines() or [b""]
            return {header} == {b"%d" % len(each) for each in (rows, *rows)} and b"#" in text

        shrinker = Shrinker(b"4\n....\n.#..\n....\n....\n", b".", is_square_with_a_wall)
        shrinker.shrink(DEFAULT_WAYS)
        self.assertEqual(shrinker.text, b"1\n#\n")

    def test_any_rows_of_numbers_shrink_without_a_fault(self):
        dice = random.Random(1)
        for _ in range(300):
            rows = [
                [dice.randint(0, 4) for _ in range(dice.randint(0, 3))] for _ in range(dice.randint(0, 7))
            ]
            text = "".join(" ".join(map(str, row)) + "\n" for row in rows).encode()
            shrinker = Shrinker(text, b".", lambda _: dice.random() < 0.1)
            shrinker.shrink(["vertices", "lists", "lines", "numbers"])
            self.assertLessEqual(len(shrinker.text), len(text))


class NoBruteForce(KitTest):
    def test_it_looks_for_crashes_and_for_what_a_checker_rejects(self):
        self.write(
            {
                "gen.py": "import sys; print(sys.argv[1])",
                "a.py": "n = int(input()); print(n // (5 - n))",
                "checker.py": (
                    "import sys; exit(open(sys.argv[3]).read() != '' or int(open(sys.argv[2]).read()) > 0)"
                ),
            }
        )
        self.assertIn(
            "no output was checked", self.judge("stress", "a.py", "gen.py", "--rounds", 4, status=0).stdout
        )
        self.assertRegex(self.judge("stress", "a.py", "gen.py", status=1).stdout, "Seed 5 fails(?s:.*)RE")
        self.assertRegex(
            self.judge("stress", "a.py", "gen.py", "--checker", "checker.py", status=1).stdout,
            "Seed 3 fails(?s:.*)WA",
        )
