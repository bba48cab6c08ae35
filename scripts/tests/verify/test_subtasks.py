"""Groups with limits of their own, labels by score and by group, and the signs of weak tests."""

import re
import unittest

from kit import ADD, SUM_PROBLEM, KitTest

from judgekit.verify.weaknesses import Bound, bounds_in

GROUPS = """[groups]
small = { points = 30, cases = ["small"], validator_arguments = "9" }
large = { points = 70, cases = ["*"] }
"""
VALIDATOR = r"""import re, sys
text, most = sys.stdin.buffer.read(), int([*sys.argv, 99][1])
sys.exit(42 if re.fullmatch(rb"\d+ \d+\n", text) and max(map(int, text.split())) <= most else 43)"""
# It is called as testlib's are, and writes its log as they do.
TESTLIB_VALIDATOR = r"""import re, sys
options, text = dict(zip(sys.argv[1::2], sys.argv[2::2])), sys.stdin.buffer.read()
most, n = 4 if options.get("--group") == "small" else 70, int(re.fullmatch(rb"(\d+) \d+\n", text)[1])
assert n <= most
if name := options.get("--testOverviewLogFileName"):
    hits = " min-value-hit" * (n == 2) + " max-value-hit" * (n == most)
    open(name, "w").write(f'"n":{hits}\nconstant-bounds "n": 2 {most}\n')"""


class SetterTest(KitTest):
    def verify(self, settings, files=(), *options, status=0):
        self.write(SUM_PROBLEM | {"problem.toml": f"format = 1\n{settings}"} | dict(files), "sum")
        result = self.judge("verify", "./sum", *options, status=status)
        self.warnings = re.findall("warning: (.*)", result.stderr)
        return result.stdout + result.stderr


class Groups(SetterTest):
    def test_a_case_is_held_to_the_limits_of_each_of_its_groups(self):
        self.verify(GROUPS, {"validator.py": VALIDATOR})
        shown = self.verify(GROUPS.replace('["small"]', '["*"]'), {"validator.py": VALIDATOR}, status=1)
        self.assertIn("large, in the group small: exit status 43", shown)

    def test_a_label_may_be_a_score_or_a_verdict_for_each_group(self):
        for label, status in [
            ("30", 0),
            ("31", 1),
            ("{ small = 'AC', large = ['WA', 'TLE'] }", 0),
            ("{ small = 'WA' }", 1),
            ("{ large = 'AC' }", 1),
        ]:
            self.verify(f"{GROUPS}[submissions]\n'four.py' = {label}", {"four.py": "print(4)"}, status=status)
        self.assertIn(
            "no such group", self.verify(f"{GROUPS}[submissions]\n'four.py' = {{ tiny = 'AC' }}", status=1)
        )

    def test_it_ends_with_a_table_and_shows_the_stderr_of_a_solution_that_fails_its_label(self):
        files = {"four.py": "import sys; print(4); print('my note', file=sys.stderr)"}
        for jobs in (1, 2):
            shown = self.verify(
                f"{GROUPS}[submissions]\n'four.py' = 'AC'", files, "--jobs", jobs, "--fresh", status=1
            )
            self.assertIn("my note", shown)
            table = r"solution +small +large +score\n +main.py +AC \S+ s +AC \S+ s +100\n"
            table += r" +four.py +AC \S+ s +WA \S+ s +30\n\d+ passed"
            self.assertRegex(shown, table)

    def test_a_judge_s_error_fails_though_the_label_holds(self):
        checker = "import sys; said, right = (open(name, 'rb').read() for name in sys.argv[2:4])\n"
        checker += "sys.exit(3 if said == b'70\\n' else said != right)"
        groups = "groups.a = { points = 1, cases = ['small'] }\ngroups.b = { points = 99, cases = ['large'] }"
        files = {"checker.py": checker, "first.py": "print(input().split()[0])"}
        shown = self.verify(groups + "\nsubmissions.'first.py' = { a = 'WA' }", files, status=1)
        self.assertRegex(shown, "FAIL first.py.*\n +large: JE")

    def test_an_interactor_that_takes_anything_fails(self):
        files = {"interactor.py": "print(2, 2, flush=True); input()"}
        self.assertIn("FAIL the interactor refuses junk", self.verify("", files, status=1))

    def test_a_stored_case_may_not_have_a_generated_one_s_name(self):
        files = {
            "tests/generated/a.in": "1 1\n",
            "tests/generated/a.ans": "2\n",
            "generator.py": "print(3, 4)",
        }
        self.assertIn("are called 'generated/a'", self.verify("generated.a = {}", files, status=1))

    def test_a_second_file_for_one_job_is_named(self):
        self.verify("", {"main.c": "int main() {}", "statement.md": "", "statement.tex": ""}, status=1)
        unused = [re.search(r"(\w+\.\w+) is not used", each) for each in self.warnings]
        self.assertEqual({found[1] for found in unused if found}, {"main.py", "statement.md"})

    def test_only_chooses_solutions(self):
        settings, files = "[submissions]\n'wrong/four.py' = 'AC'", {"wrong/four.py": "print(4)"}
        self.assertNotIn("four", self.verify(settings, files, "--only", "main*"))
        self.assertNotIn("main", self.verify(settings, files, "--only", "wrong", status=1))
        self.assertIn("matches no solution", self.verify(settings, files, "--only", "none", status=1))

    def test_a_seed_is_passed_only_where_there_is_one_and_count_makes_a_row(self):
        settings = (
            "[generated]\nbare = { arguments = '7' }\nrow = { seed = 5, count = 2 }\nfrom1 = { count = 1 }"
        )
        self.verify(settings, {"generator.py": "import sys; print(*sys.argv[1:], 0)"})
        self.verdicts("./sum", "--solution", "echo no", "--only", "generated")
        found = re.findall(r"WA +generated/(\S+)(?s:.*?)input .*\n +(.*)", self.last.stdout)
        self.assertEqual(found, [("bare", "7 0"), ("row-1", "5 0"), ("row-2", "6 0"), ("from1-1", "1 0")])


class WeakTests(SetterTest):
    def test_sound_ones_get_no_warning(self):
        self.verify(GROUPS)
        self.assertEqual(self.warnings, [])

    def test_two_generated_cases_with_one_input(self):
        self.verify("generated.a = { count = 2 }", {"generator.py": "print(1, 2)"})
        self.assertEqual(self.warnings, ["these cases have the same input: generated/a-1, generated/a-2"])

    def test_all_answers_equal(self):
        self.verify("", {"tests/large.in": "1 3\n", "tests/large.ans": "4\n"})
        self.assertEqual(self.warnings, ["all 2 cases have the same answer"])

    def test_two_stored_cases_with_one_input_unless_one_is_a_link(self):
        self.write(SUM_PROBLEM, "sum")
        (self.folder / "sum/tests/link.in").symlink_to("large.in")
        self.verify("", {"tests/link.ans": "150\n", "tests/copy.in": "2 2\n", "tests/copy.ans": "4\n"})
        self.assertEqual(self.warnings, ["these cases have the same input: copy, small"])

    def test_a_group_with_one_answer(self):
        self.verify(
            GROUPS.replace('["small"]', '["small*"]'), {"tests/small2.in": "1 3\n", "tests/small2.ans": "4\n"}
        )
        self.assertRegex(
            "\n".join(self.warnings), r"\Aall 2 cases of the group small have the same answer.*\Z"
        )

    def test_a_source_that_nothing_uses(self):
        files = {
            "main.py": f"import lib.helper\n{ADD}",
            "lib/helper.py": "",
            "wrong/forgotten.c": "",
            "main.py~": "",
        }
        self.verify("", files | {"out/sum/problem.yaml": "", "out/sum/a.py": ""})
        self.assertRegex("\n".join(self.warnings), r"\Anothing uses these sources.*: wrong/forgotten.c\Z")

    def test_points_that_do_not_total_100(self):
        self.verify(GROUPS.replace("70", "60"))
        self.assertEqual(self.warnings, ["the points total 90, and not 100"])

    def test_a_slow_solution_that_is_near_the_limit_on_every_case(self):
        for last, count in [(2.1, 1), (99, 0)]:
            source = f"import time; time.sleep(2.1 if input() == '70 80' else {last})\n{ADD}"
            self.verify("[submissions]\n'near.py' = 'TLE'", {"near.py": source}, "--only", "near.py")
            self.assertEqual(sum("under 1.5 times the limit" in each for each in self.warnings), count)

    def test_a_bound_that_no_case_reaches(self):
        settings = "style = 'testlib'\n" + GROUPS.replace(', validator_arguments = "9"', "")
        self.verify(settings, {"validator.py": TESTLIB_VALIDATOR})
        self.assertEqual(self.warnings, ["no case of the group small has n at its upper bound, 4"])
        self.verify(settings, {"validator.py": TESTLIB_VALIDATOR.replace("70", "200")})
        self.assertIn("no case has n at its upper bound, 200", self.warnings)


class TestlibLog(unittest.TestCase):
    def test_a_bound_that_is_no_constant_has_no_value(self):
        log = '"k": max-value-hit\nfeature "f": hit\nconstant-bounds "k": 1 ?\nvariable "k"\n'
        self.assertEqual(
            list(bounds_in(log)), [(Bound("k", "min", "1"), False), (Bound("k", "max", ""), True)]
        )
