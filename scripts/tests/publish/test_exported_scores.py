"""Over random groups, scorings and shares, a package gives every solution the score that it has at home."""

import itertools
import random
import re
import zipfile

from kit import KitTest, needs, needs_yaml

FORMATS = ("legacy", "2025-09", "domjudge")
CASES = ("sample", "a", "b", "c")
CRASH = -1
# It answers the number of a case with the percent that it is to earn there.
SOLUTION = """#include <stdio.h>
int main() {{ int percents[] = {{{}}}, at; scanf("%d", &at);
    return percents[at] < 0 || printf("%d\\n", percents[at]) < 0; }}"""
HEARING = """import sys
def percent_in(text): return int(text) if text.strip() in (b"0", b"25", b"70", b"100") else 0
def asked(): print(open(sys.argv[1]).read(), end="", flush=True); return sys.stdin.buffer.readline()
percent = percent_in({})
"""
BY_POINTS = "sys.stderr.write(f'points {percent / 100}'); sys.exit(7)"
BY_PERCENT = "sys.stderr.write(f'partially correct ({percent})'); sys.exit(percent)"
IN_A_FILE = "open(sys.argv[3] + '{}', 'w').write(str(percent / 100)); sys.exit(42 if percent else 43)"
TESTLIB_CHECKER = HEARING.format("open(sys.argv[2], 'rb').read()")
KATTIS_CHECKER = HEARING.format("sys.stdin.buffer.read()")
INTERACTOR = HEARING.format("asked()")
WAYS = [
    ("testlib", {}),
    ("testlib", {"checker.py": TESTLIB_CHECKER + BY_POINTS}),
    ("kattis", {"checker.py": KATTIS_CHECKER + IN_A_FILE.format("score.txt")}),
    ("cms", {"checker.py": HEARING.format("open(sys.argv[3], 'rb').read()") + "print(percent / 100)"}),
    ("testlib", {"interactor.py": INTERACTOR + BY_PERCENT}),
    ("kattis", {"interactor.py": INTERACTOR + IN_A_FILE.format("score_multiplier.txt")}),
    (
        "testlib",
        {
            "interactor.py": INTERACTOR + "open(sys.argv[2], 'w').write(str(percent))",
            "checker.py": TESTLIB_CHECKER + BY_PERCENT,
        },
    ),
]


def score_of(groups, percents):
    rules = {
        "min": min,
        "sum": lambda shares: sum(shares) / len(shares),
        "all": lambda shares: min(shares) == 1,
    }
    return sum(
        points * rules[scoring]([max(percents[case], 0) / 100 for case in cases])
        for scoring, points, cases in groups
    )


@needs_yaml
@needs("pandoc")
class ExportedScores(KitTest):
    def check(self, name, style, tools, groups, solutions):
        """With no groups, the cases share 100 points."""
        scores = {
            file: score_of(groups or [("sum", 100, CASES)], percents) for file, percents in solutions.items()
        }
        lines = [f"format = 1\nchecker_style = '{style}'"]
        lines += [
            f"groups.g{number} = {{ scoring = '{scoring}', points = {points}, cases = {list(cases)} }}"
            for number, (scoring, points, cases) in enumerate(groups)
        ]
        lines += [f"submissions.'{file}' = {score}" for file, score in scores.items()]
        files = {"problem.toml": "\n".join(lines), "statement.tex": "Ask."} | tools
        files |= {f"tests/{case}.in": f"{at}\n" for at, case in enumerate(CASES)}
        files |= {f"tests/{case}.ans": "100\n" for case in CASES}
        for file, percents in (solutions | {"main.c": dict.fromkeys(CASES, 100)}).items():
            files[file] = SOLUTION.format(", ".join(str(percents[case]) for case in CASES))
        self.write(files, name)
        for form in FORMATS:
            with self.subTest(form=form, tools=list(tools), style=style, groups=groups, solutions=solutions):
                package = self.judge("export", f"./{name}", form, "--format", form, status=0).stdout.strip()
                # This also holds each solution to the rule of its folder.
                shown = self.judge("verify", package, "--jobs", 2, status=0).stdout
                found = dict(re.findall(r"/(\w+\.c) is .*, score ([\d.]+)", shown))
                for file, score in scores.items():
                    self.assertAlmostEqual(float(found[file]), score, delta=0.0051, msg=shown)
        self.assert_domjudge_counts_every_case(f"domjudge/{name}.zip")

    def assert_domjudge_counts_every_case(self, path):
        """Among a folder's own cases it takes no mean, and it passes over one that has no score."""
        with zipfile.ZipFile(self.folder / path) as package:
            names = [name for name in package.namelist() if re.fullmatch(r"data/secret/.*\.in", name)]
            for folder, cases in itertools.groupby(names, lambda name: name.rpartition("/")[0]):
                settings = package.read(f"{folder}/testdata.yaml")
                self.assertIn(b"accept_score", settings)
                if b"avg" in settings or b"points=" in settings:
                    self.assertEqual(len(list(cases)), 1)

    def test_random_groups_in_each_way_of_checking(self):
        chance = random.Random(28)
        for number, (style, tools) in enumerate(WAYS):
            groups = [
                (scoring, chance.choice([0, 7, 20, 33, 50]), chance.sample(CASES, chance.randint(1, 3)))
                for scoring in chance.sample(["min", "sum", "all"], 3)
            ]
            percents = [CRASH, 0, 100, 100, 100] + [25, 70, 70] * bool(tools)
            solutions = {f"s{each}.c": {case: chance.choice(percents) for case in CASES} for each in range(3)}
            self.check(f"round{number}", style, tools, groups, solutions)

    def test_with_no_groups_the_cases_share_the_points(self):
        solution = dict(zip(CASES, (100, 25, CRASH, 70), strict=True))
        self.check("flat", *WAYS[1], [], {"some.c": solution})

    def test_a_case_in_no_group_earns_nothing_and_is_still_run(self):
        solutions = {
            "full.c": dict(zip(CASES, (100, 100, 0, 100), strict=True)),
            "none.c": dict(zip(CASES, (100, 0, 100, 100), strict=True)),
        }
        self.check("loose", *WAYS[0], [("min", 60, ["a"])], solutions)
        self.assertTrue((self.folder / "legacy/loose/submissions/rejected/full.c").exists())
        self.assertEqual(len(list(self.folder.glob("legacy/loose/data/secret/2-unscored/*.in"))), 2)

    def test_a_third_is_cut_off_as_domjudge_cuts_it(self):
        solution = dict(zip(CASES, (0, 100, 100, 0), strict=True))
        self.check("thirds", *WAYS[0], [("sum", 100, CASES[1:])], {"two.c": solution})
        source = self.folder / "legacy/thirds/submissions/partially_accepted/two.c"
        self.assertIn("// @EXPECTED_SCORE@: 66.666666666\n", source.read_text())
