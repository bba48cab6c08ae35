"""verify runs the right solutions beside each other on seeded inputs."""

import re
import shlex

from kit import KitTest

# All are C, since each is run a hundred times. The problem is to halve a number, rounding up.
HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
PROGRAM = HEADERS + 'int main() {{ int n; scanf("%d", &n); printf("%d\\n", {}); }}'
RIGHT, WRONG_ON_7 = PROGRAM.format("(n + 1) / 2"), PROGRAM.format("n == 7 ? 0 : (n + 1) / 2")
FILES = {
    "generator.c": HEADERS + 'int main(int n, char** w) { printf("%d\\n", atoi(w[1]) % atoi(w[2])); }',
    "main.c": RIGHT,
    "slow.c": RIGHT,
    "other.c": RIGHT,
    "tests/sample.in": "4\n",
    "tests/sample.ans": "2\n",
}
SETTINGS = "format = 1\ntime_limit = 0.1\nstress.generate = ['10', '9']\nsubmissions.'other.c' = 'AC'"


class Seeds(KitTest):
    def verify(self, files, status):
        self.write(FILES | {"problem.toml": SETTINGS} | files, "half")
        self.last = self.judge("verify", "./half", status=status)
        return self.last.stdout

    def test_a_branch_that_no_case_reaches_fails_with_the_command_that_saves_it(self):
        for name in ("main", "other"):
            shown = self.verify({f"{name}.c": WRONG_ON_7}, 1)
            self.assertRegex(shown, r"FAIL the right solutions agree(?s:.*)The input:\n +7\n")
            self.judge(*shlex.split(re.search("To save it: (.*)", shown)[1])[1:], "--shrink=none", status=1)
            self.assertEqual(
                [path.read_text() for path in self.folder.glob(f"failures/{name}/*.in")], ["7\n"]
            )

    def test_a_main_solution_that_crashes_on_a_seed_is_shown_with_its_input(self):
        shown = self.verify({"main.c": PROGRAM.format("n == 7 ? abort(), 0 : (n + 1) / 2")}, 1)
        self.assertRegex(shown, r"SIGABRT\n +The input:\n +7\n")

    def test_a_slow_solution_may_be_too_slow_and_a_second_verify_runs_nothing(self):
        shown = self.verify({"slow.c": PROGRAM.format("n == 8 ? sleep(9) : (n + 1) / 2")}, 0)
        self.assertRegex(
            shown, r"ok   the right solutions agree on 100 seeds: 9 distinct inputs, \d too large"
        )
        self.assertRegex(self.judge("verify", "./half", status=0).stderr, r" (\d+) of \1 results are reused")
