"""From a checker's reply to a score."""

import random
import unittest

from kit import KitTest

from judgekit.problem.model import Worth
from judgekit.replies import Decision, Reply, UnclearReplyError
from judgekit.verdict.earning import earned_by

# Each is a checker that gives the share which the output names, in one of the ways that its style has.
CHECKERS = {
    "points": ("testlib", 'echo "points $(cat "$2")" >&2; exit 7'),
    "percent": (
        "testlib",
        'n=$(awk "{ print \\$1 * 100 }" "$2"); echo "partially correct ($n)" >&2; exit $n',
    ),
    "score": ("kattis", 'cat > "$3/score.txt"; exit 42'),
    "multiplier": ("kattis", 'cat > "$3/score_multiplier.txt"; exit 42'),
    "cms": ("cms", 'cat "$3"'),
}
SHARES = (0, 0.25, 0.5, 1, 1, 1)


def plain_score(groups, shares):
    total = 0
    for points, scoring, names in groups:
        its = [shares[name] for name in names]
        total += (
            points
            * {"min": min(its), "": min(its), "sum": sum(its) / len(its), "all": min(its) == 1}[scoring]
        )
    return total if groups else 100 * sum(shares.values()) / len(shares)


class RandomProblems(KitTest):
    def problem(self, dice, folder, style, checker):
        shares = {f"c{number}": dice.choice(SHARES) for number in range(dice.randint(1, 5))}
        groups = [
            (
                dice.randint(0, 60),
                dice.choice(["", "min", "sum", "all"]),
                dice.sample(list(shares), dice.randint(1, len(shares))),
            )
            for _ in range(dice.randint(0, 3))
        ]
        lines = ["format = 1", f"checker_style = '{style}'"]
        for number, (points, scoring, names) in enumerate(groups):
            lines += [f"[groups.g{number}]", f"points = {points}", f"cases = {names}"]
            lines += [f"scoring = '{scoring}'"] if scoring else []
        files = {
            f"tests/{name}.{suffix}": f"{share}\n"
            for name, share in shares.items()
            for suffix in ("in", "ans")
        }
        self.write(files | {"problem.toml": "\n".join(lines), "checker.sh": checker}, folder)
        return groups, shares

    def test_every_style_scores_as_a_plain_scorer_does(self):
        self.set_variables(XDG_CONFIG_HOME=self.folder / "config")
        self.program(
            "format = 1\n[sh]\nsuffixes = ['.sh']\nrun = 'sh {source}'", "config/solverkit/languages.toml"
        )
        dice = random.Random(1)
        problems = {f"{way}{'x' * number}": way for way in CHECKERS for number in range(12)}
        drawn = {name: self.problem(dice, name, *CHECKERS[way]) for name, way in problems.items()}
        self.write({f"{name}.sh": "cat" for name in problems}, "class/ann")
        self.marks(*(f"./{name}" for name in problems), "--solutions", "class", "--no-sandbox")
        marks = self.people["ann"]["problems"]
        self.verdicts(*(f"./{name}" for name in problems), "--solution", "cat")
        for name, (groups, shares) in drawn.items():
            self.assertAlmostEqual(marks[name]["points"], plain_score(groups, shares), delta=0.006, msg=name)
            self.assertEqual(self.report["scores"].get(name), marks[name]["points"] if groups else None)
        for case in self.report["cases"]:
            self.assertEqual(case["verdict"] == "AC", drawn[case["problem"]][1][case["case"]] == 1, case)


class Rules(unittest.TestCase):
    def test_each_rule_reads_a_figure_as_its_format_says(self):
        for worth, figure, verdict, points in [
            (Worth(), {}, "AC", None),
            (Worth(), {"points": 7}, "JE", None),
            (Worth(), {"points": -1}, "JE", None),
            (Worth(), {"share": 0}, "PARTIAL", 0),
            (Worth(20, "points"), {"points": 5}, "PARTIAL", 5),
            (Worth(20, "points"), {"points": 21}, "AC", 20),
            (Worth(20, "points"), {"share": 0.5}, "PARTIAL", 10),
            (Worth(20, "percent"), {"points": 25}, "PARTIAL", 5),
            (Worth(0, "percent"), {"points": 25}, "PARTIAL", 0),
            (Worth(20, "as named"), {"points": 70}, "AC", 70),
            (Worth(20, "as named", needs_a_figure=True), {}, "JE", None),
            (Worth(20, "bounded"), {"share": 0}, "AC", 0),
            (Worth(20, "bounded"), {"points": 21}, "JE", None),
            (Worth(20, "bounded"), {"share": 1.5}, "JE", None),
            (Worth(0, "unbounded"), {"points": 1e6}, "AC", 1e6),
            (Worth(0, "unbounded"), {"share": 1}, "JE", None),
            (Worth(rule="ignored"), {"share": 0}, "AC", None),
            (Worth(20, "forbidden"), {"points": 20}, "JE", None),
        ]:
            try:
                earning = earned_by(Reply(Decision.ACCEPTED, **figure), worth)[:2]
            except UnclearReplyError:
                earning = "JE", None
            self.assertEqual(earning, (verdict, points), (worth, figure))
