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
