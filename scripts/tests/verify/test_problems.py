"""A problem that the kit has never seen, and `judge verify` on each way of breaking it."""

import re
import sys

from kit import ADD, KitTest, copy_project, needs_yaml

from judgekit.errors import KitError
from judgekit.problem.readers import load_problem

# Format 1, with every key. Users have such files, so this one must always open as it is.
SETTINGS = """
format = 1
title = "A + B"
source = "Folklore"
time_limit = 5
memory_limit = 256
compare = "tokens"
samples = ["small"]
invalid = [["10 1\\n"], ["1 ", 3, "1\\n"]]

[stress]
generate = ["9"]
shrink = ["numbers"]
blank = "."

[generated]
random = { seed = 1, arguments = "9" }

[submissions]
"product.py" = "WA"
"""
FILES = {
    "problem.toml": SETTINGS,
    "statement.tex": "Add two digits.",
    "main.py": ADD,
    "slow.py": ADD,
    "product.py": "a, b = map(int, input().split()); print(a * b)",
    "validator.py": r"import os, re; os._exit(42 if re.fullmatch(rb'\d \d\n', os.read(0, 9)) else 43)",
    "generator.py": "import sys; print(int(sys.argv[1]) % int(sys.argv[2]), 3)",
}
GENERATOR_IN_C = r"""#include <stdio.h>
#include <stdlib.h>
int main(int n, char** w) { printf("%d 3\n", atoi(w[1]) % atoi(w[2])); }"""


@needs_yaml
class FourthProblem(KitTest):
    def test_it_needs_no_change_to_the_kit(self):
        self.kit = [sys.executable, copy_project(self.folder / "project") / "scripts" / "judge"]
        # The generator is run for a hundred seeds, which is sooner done in C.
        files = {name: text for name, text in FILES.items() if name != "generator.py"}
        self.write(files | {"generator.c": GENERATOR_IN_C}, "project/solvers/add/judge")
        cases = {"statement/small.in": "1 3\n", "statement/small.ans": "4\n"}
        cases |= {"extended/loud.in": "", "extended/loud.ans": "--loud\n", "extended/loud.args": "--loud"}
        self.write(cases, "project/testdata/add")
        self.program('#!/bin/sh\nread a b && echo $((a + b)) || echo "$1"', "add").chmod(0o755)
        self.set_variables(SOLVERKIT_BIN=self.folder, SOLVERKIT_EMULATOR="")
        strict = {"statement/small": "AC", "generated/random": "AC"}
        self.assertEqual(self.verdicts("add"), strict | {"extended/loud": "AC"})
        self.assertEqual(self.verdicts("add", self.program(ADD)), strict)
        self.assertIn("ok   slow.py is AC", self.judge("verify", "add", "--only", "slow.py", status=0).stdout)
        self.judge("stress", "add", "--solution", "project/solvers/add/judge/product.py", status=1)
        self.judge("export", "add", "packages", status=0)
        self.assertTrue((self.folder / "packages/add/data/sample/small.in").exists())


class NewProblem(KitTest):
    def setUp(self):
        super().setUp()
        # Without `generate`, verify does not spend its time on a hundred seeds.
        self.settings = SETTINGS.replace('generate = ["9"]', "")
        self.write(
            FILES | {"problem.toml": self.settings} | {"tests/small.in": "1 3\n", "tests/small.ans": "4\n"},
            "add",
        )

    def assert_refused(self, name, text, message, *options):
        self.program(text, f"add/{name}")
        result = self.judge("verify", "./add", *options, status=1)
        self.assertIn(message, result.stdout + result.stderr)

    def test_a_validator_that_takes_anything(self):
        self.assert_refused("validator.py", "import os; os._exit(42)", "FAIL the validator refuses junk")

    def test_a_validator_that_takes_nothing(self):
        self.assert_refused("validator.py", "", "FAIL the validator accepts all")

    def test_a_generator_that_ignores_its_seed(self):
        self.program(SETTINGS, "add/problem.toml")
        self.assert_refused("generator.py", "print(1, 3)", "it ignores its seed", "--only", "main.py")

    def test_a_generator_that_does_not_repeat_itself(self):
        generator = "import pathlib as p; f = p.Path('n'); f.open('a').write('.'); print(f.stat().st_size, 1)"
        self.assert_refused("generator.py", generator, "FAIL the generator repeats itself")

    def test_a_generator_that_is_seeded_from_the_clock(self):
        generator = "import sys, time; print((int(time.time()) + int(sys.argv[1])) % 9, 3)"
        self.assert_refused("generator.py", generator, "FAIL the generator repeats itself")

    def test_a_checker_that_takes_anything(self):
        self.program("", "add/checker.py")
        self.assert_refused("problem.toml", self.settings.replace("tokens", "checker"), "FAIL the comparison")

    def test_a_wrong_solution_that_the_data_lets_through(self):
        self.assert_refused("product.py", ADD, "FAIL product.py is WA")

    def test_a_slow_solution_that_is_wrong(self):
        self.assert_refused("slow.py", "print(3)", "FAIL the slow solution is AC")

    def test_a_bad_description_names_its_fault(self):
        for old, new, message in [
            ("format = 1", "format = 2", "found format 2"),
            ("format = 1", "format = '1'", "reads format 1, written with no quotes"),
            ("title", "titel", "found 'titel', expected a key"),
            ("format = 1", "", "the key 'format' is missing"),
            ('"A + B"', "5", "problem.toml: title: found 5"),
            ("= 256", "= inf", "memory_limit: found inf"),
            ("= 5", "= -1", "time_limit: found -1"),
            ("= 5", "= true", "time_limit: found true"),
            ("seed = 1", "seed = []", "generated.random.seed: found []"),
            ('"numbers"', '"all"', "stress.shrink: found 'all'"),
            ('["10 1\\n"]', "[1]", "invalid: found [1]"),
            ('"tokens"', '"exact"\ntolerance = 0.1', "tolerance: it needs a comparison of tokens"),
            ("[stress]", "input_file = '../a'\n[stress]", "input_file: found '../a'"),
            ("[stress]", "[groups]\nall = { points = 1 }\n[stress]", "'groups.all.cases' is missing"),
            ("= 256", "= ", "at line 6"),
        ]:
            self.program(SETTINGS.replace(old, new), "add/problem.toml")
            with self.subTest(message), self.assertRaisesRegex(KitError, re.escape(message)):
                load_problem(str(self.folder / "add"))
