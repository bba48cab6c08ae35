"""judge stress and judge check."""

import random
import re
import shlex
import unittest

from kit import KitTest

from judgekit.errors import UsageError
from judgekit.stress.roles import Roles, roles_of
from programs import ROOT


def judge_file(problem, name):
    return ROOT / "solvers" / problem / "judge" / name


class Stress(KitTest):
    def smallest_failure(self, problem, solution):
        shown = self.judge("stress", problem, "--solution", solution, status=1).stdout
        [saved] = (self.folder / "failures").glob("*/*.in")
        self.assertIn(f"Seed {saved.stem.rpartition('-')[2]} fails", shown)
        self.assertIn(saved.read_text(), shown)
        self.judge("test", problem, "--cases", "failures", status=0)
        self.judge("test", problem, "--cases", "failures", "--solution", solution, status=1)
        return saved.read_text()

    def test_a_right_solution_passes(self):
        solution = judge_file("rogue-gold", "textbook.cpp")
        shown = self.judge(
            "stress", "rogue-gold", "--solution", solution, "--seed", 7, "--rounds", 10, status=0
        )
        self.assertRegex(
            shown.stdout, r"\A10 rounds passed, with seeds 7 to 16: 10 distinct inputs, slowest "
        )

    def test_a_map_shrinks_to_the_rogue_and_one_piece_of_gold(self):
        self.assertEqual(sorted(self.smallest_failure("rogue-gold", "echo 0").replace("\n", "")), ["$", "@"])

    def test_a_query_shrinks_to_one_step(self):
        self.assertRegex(self.smallest_failure("bishop-path", "echo 0"), r"\A2 2( [12]){4}\n\Z")

    def test_a_game_shrinks_to_a_capture_and_its_undo(self):
        solution = judge_file("chess-render-move", "wrong/undo_forgets_captures.cpp")
        self.assertRegex(self.smallest_failure("chess-render-move", solution), r"\A.. ..( .)?\nundo\n\Z")


PAIRS = "n, *a = map(int, open(0).read().split())\n"
CONTEST = {
    "brute.py": PAIRS + "print(max(a))",
    "wrong.py": PAIRS + "print(max(a) - (sum(x >= 50 for x in a) > 2))",
    "gen.py": "import random, sys\nn, seed = map(int, sys.argv[1:])\nrandom.seed(seed)\n"
    "print(n, *(random.randint(1, 99) for _ in range(n)), sep='\\n')",
    "valid.py": PAIRS + "assert n == len(a) > 0",
}


class OwnTools(KitTest):
    def setUp(self):
        super().setUp()
        self.write(CONTEST)

    def stress(self, *options):
        result = self.judge(
            "stress",
            "--solution",
            "wrong.py",
            "--brute",
            "brute.py",
            "--generator",
            "gen.py 20",
            *options,
            status=1,
        )
        return result.stdout + result.stderr

    def saved(self, name="stress-seed-1"):
        return (self.folder / f"failures/wrong/{name}.in").read_text()

    def test_a_list_shrinks_with_its_count(self):
        self.stress("--validator", "valid.py")
        self.assertEqual(self.saved(), "3\n50\n50\n50\n")

    def test_a_list_may_be_the_words_of_a_line(self):
        self.stress(
            "--validator", "valid.py", "--shrink", "lists", "--generator", r"printf '6\n1 70 2 80 90 3\n%.0s'"
        )
        self.assertEqual(self.saved(), "3\n70 80 90\n")

    def test_without_a_validator_it_shrinks_only_when_asked_and_says_so(self):
        self.assertIn("It is not shrunk", self.stress())
        self.assertEqual(self.saved().count("\n"), 21)
        self.assertIn("may be no valid one", self.stress("--shrink", "lists"))
        self.assertEqual(self.saved("stress-seed-1-2").count("\n"), 4)

    def test_the_lowest_seed_is_reported_whatever_ends_first(self):
        self.program(
            "import sys, time\nseed = int(sys.argv[1])\ntime.sleep(seed == 3)\n"
            "print(3, *[50 * (seed > 2)] * 3)",
            "late.py",
        )
        self.assertIn("Seed 3 fails", self.stress("--generator", "late.py", "--jobs", 4))

    def test_a_tool_at_fault_is_named_with_the_seed_and_the_input(self):
        self.assertIn("seed 1: the generator failed: exit status 1", self.stress("--generator", "false"))
        self.assertRegex(
            self.stress("--brute", "false"), "seed 1: the brute force failed: .*\nThe input:\n20\n"
        )
        self.assertRegex(
            self.stress("--validator", "false"), "seed 1: the validator refuses .*\nThe input:\n20\n"
        )

    def test_a_shrink_that_is_cut_short_says_so_and_replaces_no_saved_case(self):
        self.program("1\n1\n", "failures/wrong/stress-seed-1.in")
        self.program(PAIRS + "assert n == 20\nprint(max(a))", "brute.py")
        for _ in range(2):
            self.assertRegex(
                self.stress("--validator", "valid.py"), "(?s)cut short.*the brute force failed.*too lax"
            )
        self.assertEqual((self.saved(), self.saved("stress-seed-1-2").count("\n")), ("1\n1\n", 21))
        self.assertEqual(len(list(self.folder.glob("failures/wrong/*.in"))), 2)

    def test_the_report_s_command_runs_the_case_again_in_the_same_way(self):
        shown = self.stress("--tolerance", 0.001, "--flags=-DA -DB", "--ignore-case")
        words = shlex.split(re.search("To run it again: (.*)", shown)[1])
        self.assertLessEqual({"--tolerance=0.001", "--flags=-DA -DB", "--ignore-case"}, set(words))
        self.assertIn("WA   stress-seed-1", self.judge(*words[1:], status=1).stdout)

    def test_one_input_many_times_is_the_generator_s_fault(self):
        self.assertIn("ignores its seed", self.stress("--generator", "echo 1 1; :", "--rounds", 5))

    def test_a_brute_force_that_never_prints_passes_no_solution(self):
        silent = "--solution", "true", "--brute", "true", "--rounds", 3
        self.assertIn("the brute force has printed nothing for any of 3 seeds", self.stress(*silent))
        self.judge("stress", "--generator", "echo", *silent, "--checker", "true", status=0)
        self.judge("stress", "grep 2; :", "grep 2; :", "echo", "--rounds", 3, status=0)

    def test_one_answer_to_every_input_is_pointed_out(self):
        for program, is_warned in [("echo 0", True), ("cat", False)]:
            result = self.judge("stress", program, program, "echo", "--rounds", 3, status=0)
            self.assertEqual("the same answer" in result.stderr, is_warned)

    def test_a_solution_that_fails_once_is_always_reported(self):
        dice = random.Random(1)
        for _ in range(6):
            when, jobs, how = (
                dice.randint(1, 12),
                dice.randint(1, 2),
                dice.choice(["print('once')", "exit('once')"]),
            )
            runs = self.file("runs", b"")
            count = f"import os; runs = os.open('{runs}', os.O_WRONLY | os.O_APPEND); os.write(runs, b'.')\n"
            self.program(
                f"{count}if os.lseek(runs, 0, os.SEEK_CUR) == {when}: {how}\n" + CONTEST["brute.py"],
                "wrong.py",
            )
            shown = self.stress("--rounds", 12, "--jobs", jobs, "--validator", "valid.py")
            self.assertRegex(shown, "(?s)comes and goes.*once", (when, jobs, how))


class WhoIsWho(unittest.TestCase):
    def test_operands_fill_the_free_roles_or_are_refused(self):
        for operands, named, has_a_generator, roles in [
            ("a b c", Roles(), False, "a,b,c"),
            ("a b c", Roles(), True, "a,b,c"),
            ("a c", Roles(), False, "a,,c"),
            ("a", Roles(), True, "a,,"),
            ("a b", Roles(generator="c"), True, "a,b,c"),
            ("a c", Roles(brute="b"), True, "a,b,c"),
            ("b c", Roles(solution="a"), False, "a,b,c"),
            ("a x", Roles(), True, "either of two roles"),
            ("x", Roles(solution="a"), True, "either of two roles"),
            ("a", Roles(), False, "name a generator"),
            ("", Roles(), True, "name a solution"),
            ("a b c", Roles(brute="d"), False, "expected SOLUTION"),
        ]:
            try:
                found = ",".join(roles_of(operands.split(), named, has_a_generator))
                self.assertEqual(found, roles)
            except UsageError as error:
                self.assertIn(roles, str(error))


class Check(KitTest):
    def check(self, problem, question, output, answer, status):
        files = [self.file(name, text) for name, text in [("in", question), ("out", output), ("ans", answer)]]
        return self.judge("check", problem, *files, status=status).stderr

    def test_the_exit_codes_are_testlib_s(self):
        question = b"10 10 1 1 1 7\n"
        self.check("bishop-path", question, b"2 4 4", b"2\n4 4\n", 0)
        self.check("bishop-path", question, b"2 4 5", b"2\n4 4\n", 1)
        self.check("bishop-path", question, b"2 four", b"2\n4 4\n", 2)
        self.check("bishop-path", question, b"2 4 4", b"4\n2 2\n1 3\n3 5\n", 3)

    def test_a_problem_with_no_checker_compares_with_the_answer(self):
        self.check("rogue-gold", b"@$\n", b"1", b"1\n", 0)
        self.assertIn("found '0', expected '1'", self.check("rogue-gold", b"@$\n", b"0", b"1\n", 1))

    def test_a_missing_file_is_the_checker_s_failure(self):
        self.assertIn("nowhere", self.judge("check", "rogue-gold", *["nowhere"] * 3, status=3).stderr)
