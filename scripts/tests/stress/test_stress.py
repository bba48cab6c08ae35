"""judge stress and judge check."""

from kit import KitTest

from programs import ROOT


def judge_file(problem, name):
    return ROOT / "solvers" / problem / "judge" / name


class Stress(KitTest):
    def smallest_failure(self, problem, solution):
        shown = self.judge("stress", problem, "--solution", solution, status=1).stdout
        [saved] = (self.folder / "failures").glob("*.in")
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
        self.assertEqual(shown.stdout, "10 rounds passed, with seeds 7 to 16\n")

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

    def saved(self):
        return (self.folder / "failures/stress-seed-1.in").read_text()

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
        self.assertEqual(self.saved().count("\n"), 4)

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

    def test_a_shrink_that_is_cut_short_says_so_and_keeps_a_smaller_input(self):
        self.program("1\n1\n", "failures/stress-seed-1.in")
        self.program(PAIRS + "assert n == 20\nprint(max(a))", "brute.py")
        self.assertRegex(
            self.stress("--validator", "valid.py"), "(?s)cut short.*Not saved.*the brute force failed"
        )
        self.assertEqual(self.saved(), "1\n1\n")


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
