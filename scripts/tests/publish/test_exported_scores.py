"""Over random groups, scorings and shares, a package gives every solution the score that it has at home."""

import itertools
import random
import re
import sys
import tempfile
import zipfile
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from kit import KitTest, needs, needs_yaml
from publish.host import FORMATS

from judgekit import comparison, replies
from judgekit.problem.readers import load_problem
from judgekit.verdict import scores
from judgekit.verdict.earning import earned_by
from judgekit.verdict.result import Outcome, Result
from judgekit.verdicts import Verdict

# In a package, the adapter finds these two modules beside it.
with mock.patch.dict(sys.modules, comparison=comparison, replies=replies):
    from judgekit.publish.packages import adapter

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


def outcome_at_the_host(case, percent):
    """Has the adapter report this percent, and reads its reply as a host does. No process is started."""
    if percent == CRASH or not case.checking.tools:
        return Outcome({CRASH: Verdict.RE, 100: Verdict.AC}.get(percent, Verdict.WA))
    terms = [*case.checking.tools[0].arguments, *case.answer.read_text().split()]
    with tempfile.TemporaryDirectory() as feedback:
        status = adapter.reported(percent / 100, SimpleNamespace(terms=terms, feedback=Path(feedback)))
        reply = replies.read_kattis(replies.CheckerRun(status, "", "", Path(feedback), b"", ""))
    if reply.decision != replies.Decision.ACCEPTED:
        return Outcome(Verdict.WA)
    verdict, points, share = earned_by(reply, case.checking.worth)
    return Outcome(verdict, points=points, share=share)


def score_at_the_host(problem, cases, percents):
    results = {}
    for case in cases:
        outcome = outcome_at_the_host(case, percents[CASES[int(case.input.read_text())]])
        results[case.name] = Result(case.name, outcome, worth=case.checking.worth.points)
    return scores.score_of(scores.resolved(problem.scoring.root, list(results)), results.get).points


def random_percents(chance, has_tools):
    return {case: chance.choice([CRASH, 0, 100, 100, 100] + [25, 70, 70] * has_tools) for case in CASES}


@needs_yaml
@needs("pandoc")
class ExportedScores(KitTest):
    def check(self, name, style, tools, groups, solutions, run_in=FORMATS):
        """Reads the package back in every format, and really runs its solutions in those of `run_in`."""
        scored = groups or [("sum", 100, CASES)]
        labels = {file: score_of(scored, percents) for file, percents in solutions.items()}
        lines = [f"format = 1\nchecker_style = '{style}'"]
        lines += [
            f"groups.g{number} = {{ scoring = '{scoring}', points = {points}, cases = {list(cases)} }}"
            for number, (scoring, points, cases) in enumerate(groups)
        ]
        lines += [f"submissions.'{file}' = {score}" for file, score in labels.items()]
        files = {"problem.toml": "\n".join(lines), "statement.tex": "Ask."} | tools
        files |= {f"tests/{case}.in": f"{at}\n" for at, case in enumerate(CASES)}
        files |= {f"tests/{case}.ans": "100\n" for case in CASES}
        for file, percents in (solutions | {"main.c": dict.fromkeys(CASES, 100)}).items():
            files[file] = SOLUTION.format(", ".join(str(percents[case]) for case in CASES))
        self.write(files, name)
        for form in FORMATS:
            with self.subTest(form=form, tools=list(tools), style=style, groups=groups, solutions=solutions):
                package = self.judge("export", f"./{name}", form, "--format", form, status=0).stdout.strip()
                problem, chance = load_problem(str(self.folder / package)), random.Random(name)
                cases = problem.tests.find()
                for percents in (random_percents(chance, bool(tools)) for _ in range(20)):
                    found = score_at_the_host(problem, cases, percents)
                    self.assertAlmostEqual(found, score_of(scored, percents), delta=1e-6, msg=percents)
                if form in run_in:
                    self.assert_verified_with(package, labels)
        self.assert_domjudge_counts_every_case(f"domjudge/{name}.zip")

    def assert_verified_with(self, package, labels):
        """`verify` also holds each solution to the rule of its folder."""
        shown = self.judge("verify", package, status=0).stdout
        found = dict(re.findall(r"/(\w+\.c) is .*, score ([\d.]+)", shown))
        for file, score in labels.items():
            self.assertAlmostEqual(float(found[file]), score, delta=0.0051, msg=shown)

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
            # A tool costs a Python process for each run, so those solutions are few, and run in one format.
            count, run_in = (1, [FORMATS[number % len(FORMATS)]]) if tools else (3, FORMATS)
            solutions = {f"s{each}.c": random_percents(chance, bool(tools)) for each in range(count)}
            self.check(f"round{number}", style, tools, groups, solutions, run_in)

    def test_with_no_groups_the_cases_share_the_points(self):
        solution = dict(zip(CASES, (100, 25, CRASH, 70), strict=True))
        self.check("flat", *WAYS[1], [], {"some.c": solution}, ["legacy"])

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
