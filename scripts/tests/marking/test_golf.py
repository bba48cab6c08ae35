"""grade --golf."""

import re
import subprocess
import sys
import tomllib
from fnmatch import fnmatch

from classroom import ClassTest
from kit import SUM_PROBLEM

from programs import ROOT

CASES = {"plain": "1", "odd": "2", "even": "3"}
BONUSES = "bonus.odd = { percent = 10, cases = ['odd'] }\nbonus.even = { percent = 25, cases = ['ev*'] }\n"


def echo_of(inputs, size):
    """A source of that size, which is right on those inputs alone."""
    return f"n = input(); print(n * (n in '{inputs}')) ".ljust(size, "#")


class Golf(ClassTest):
    def problem(self, settings, folder="echo"):
        files = {f"tests/{name}.{suffix}": text for name, text in CASES.items() for suffix in ("in", "ans")}
        self.write(files | {"problem.toml": f"format = 1\n{settings}"}, folder)

    def sizes(self, *arguments):
        return list(self.marks(*arguments, "--solutions", "class", "--golf", "--no-sandbox").items())

    def test_bonuses_add_up_and_the_least_goes_first(self):
        sources = {"all": ("123", 200), "bad": ("23", 50), "none": ("1", 100), "odd": ("12", 110)}
        self.write({f"{name}.py": echo_of(*source) for name, source in sources.items()}, "class")
        for required in ("cases = ['plain']\n", ""):
            self.problem(f"[golf]\n{required}{BONUSES}")
            sizes = self.sizes("./echo", "--csv", "m.csv", "--report", "pages")
            self.assertEqual(sizes, [("odd", 99), ("none", 100), ("all", 130), ("bad", None)])
        entry = self.people["all"]["problems"]["echo"]
        self.assertEqual((entry["bytes"], entry["bonuses"]), (200, ["odd", "even"]))
        self.assertIn('"all",130,130\n"bad","",""', (self.folder / "m.csv").read_text(encoding="utf-8"))
        index = (self.folder / "pages/index.html").read_text(encoding="utf-8")
        self.assertRegex(index, r"(?s)130 <small>\(200 less 35%\).*- <small>\(wrong answer\)")

    def test_with_no_table_every_case_is_required_and_a_lacking_size_goes_last(self):
        for folder in ("echo", "again"):
            self.problem("", folder)
        files = {"anna/echo.py": echo_of("123", 50), "anna/again.py": echo_of("12", 50)}
        self.write(files | {f"bo/{name}.py": echo_of("123", 90) for name in ("echo", "again")}, "class")
        self.assertEqual(self.sizes("./echo", "./again"), [("bo", 180), ("anna", None)])
        self.assertRegex(self.last.stdout, "anna +50 +- +-")

    def test_the_shortest_right_try_counts(self):
        self.problem("")
        tries = {"echo.py": ("123", 90), "echo 2.py": ("123", 60), "echo 3.py": ("12", 50)}
        self.write({name: echo_of(*source) for name, source in tries.items()}, "class/anna")
        self.assertEqual(self.sizes("./echo"), [("anna", 60)])

    def test_a_slip_in_the_table_is_named(self):
        self.write({"class/anna.py": SUM_PROBLEM["main.py"]})
        for table, message in [
            ("cases = ['plan']", "golf.cases: no case matches 'plan'"),
            ("bonus.a = { percent = 5, cases = ['x'] }", "golf.bonus.a.cases: no case matches 'x'"),
            ("bonus.a = { percent = 5, cases = ['*'] }", "every case is in a bonus"),
            ("bonus.a = { percent = 100, cases = ['odd'] }", "expected under 100"),
        ]:
            self.problem(f"[golf]\n{table}")
            self.assertIn(
                message, self.judge("grade", "./echo", "--solutions", "class", "--golf", status=1).stderr
            )

    def test_each_of_chess_s_bonuses_can_be_earned_alone(self):
        folder = ROOT / "solvers/chess-render-move/judge"
        settings = tomllib.loads((folder / "problem.toml").read_text(encoding="utf-8"))
        stored = (ROOT / "testdata/chess-render-move/statement").glob("*.in")
        inputs = {f"statement/{path.stem}": path.read_text() for path in stored}
        for name, entry in settings["generated"].items():
            command = [
                sys.executable,
                folder / "generator.py",
                str(entry["seed"]),
                *entry["arguments"].split(),
            ]
            inputs[f"generated/{name}"] = subprocess.check_output(command, text=True)

        def features(table):
            texts = [
                text for name, text in inputs.items() if any(fnmatch(name, each) for each in table["cases"])
            ]
            signs = {"promotion": "(?m) [QRBN]$", "undo": "undo"}
            return [name for name, sign in signs.items() if any(re.search(sign, text) for text in texts)]

        self.assertEqual(features(settings["golf"]), [])
        found = {
            name: (bonus["percent"], features(bonus)) for name, bonus in settings["golf"]["bonus"].items()
        }
        self.assertEqual(found, {"promotion": (10, ["promotion"]), "undo": (10, ["undo"])})
