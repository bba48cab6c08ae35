"""A guessing game, with solutions that end in every order."""

from kit import KitTest, needs, needs_yaml

GAME = """import sys
secret = int(open(sys.argv[1]).read())
for _ in range({guesses}):
    line = sys.stdin.readline().strip()
    if not line.isdigit(): print("no guess", file=sys.stderr); sys.exit({wrong})
    guess = int(line)
    print("=" if guess == secret else "<" if secret < guess else ">", flush=True)
    if guess == secret: sys.exit({right})
print("too many guesses", file=sys.stderr)
sys.exit({wrong})
"""
TESTLIB_GAME = GAME.format(guesses=7, right=0, wrong=1)
KATTIS_GAME = GAME.format(guesses=7, right=42, wrong=43)
SEARCH = """low, high = 1, 100
while True:
    guess = (low + high) // 2
    print(guess)
    reply = input()
    if reply == "=": break
    low, high = (low, guess - 1) if reply == "<" else (guess + 1, high)
"""
COUNT_UP = "for guess in range(1, 101):\n    print(guess)\n    if input() == '=': break"
SOLUTIONS = {
    "searches": (SEARCH, "AC"),
    "talks on after the end": (SEARCH + "print('x' * 3_000_000)", "AC"),
    "counts up, and dies on the closed pipe": (COUNT_UP, "WA"),
    "says nothing": ("", "WA"),
    "says junk, and crashes at once": ("import os; os.write(1, b'junk\\n'); os.abort()", "WA"),
    "says junk, and loops": ("print('junk', flush=True)\nwhile True: pass", "WA"),
    "floods with junk": ("while True: print('junk' * 999)", "WA"),
    "crashes first": ("1 / 0", "RE"),
    "crashes after the right guess": (SEARCH + "1 / 0", "RE"),
    "loops after the right guess": (SEARCH + "while True: pass", "TLE"),
    "does not flush": ("import sys; print(50); sys.stdin.readline()", "TLE"),
    "sleeps between guesses": (
        "import time\n" + SEARCH.replace("    print", "    time.sleep(0.3)\n    print"),
        "TLE",
    ),
    "hoards": ("hoard = b'x' * (80 << 20)", "MLE"),
    "floods with no line end": ("while True: print('1' * 65536, end='')", "OLE"),
}
POLYGON = """<problem><judging><testset name="tests">
<time-limit>5000</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test/></tests></testset></judging><assets><checker><source path="check.py"/></checker>
<interactor><source path="game.py"/></interactor>
<solutions><solution tag="main"><source path="search.py"/></solution></solutions></assets></problem>"""


class Game(KitTest):
    def setUp(self):
        super().setUp()
        self.write({"secrets/1.in": "83\n", "game.py": TESTLIB_GAME})

    def play(self, solution, *options, seconds=1):
        arguments = ["--cases", "secrets", "--interactor", "game.py", "--time-limit", seconds, *options]
        return self.verdicts(self.program(solution), *arguments)["1"]

    def check_all(self, *options):
        for name, (solution, verdict) in SOLUTIONS.items():
            with self.subTest(name):
                seconds = {"MLE": 10, "OLE": 10, "TLE": 0.2}.get(verdict, 1)
                found = self.play(solution, "--memory-limit", 50, *options, seconds=seconds)
                self.assertEqual(found, verdict, self.last.stdout)

    def test_each_way_to_end_gets_its_verdict(self):
        self.check_all()

    @needs("bwrap")
    def test_the_same_in_the_sandbox_on_a_busy_core(self):
        self.keep_the_core_busy()
        self.check_all("--sandbox")

    def test_a_failure_shows_who_said_what(self):
        self.play(COUNT_UP)
        self.assertRegex(self.last.stdout, r"too many guesses\n(?s:.*)solution: +7\n +interactor: >\n")
        self.play(SOLUTIONS["does not flush"][0], seconds=0.4)
        self.assertIn("flush", self.last.stdout)

    def test_the_hint_about_flushing_needs_both_sides_to_be_reading(self):
        self.assertEqual(self.play("import time; time.sleep(99)", seconds=0.3), "TLE")
        self.assertNotIn("flush", self.last.stdout)
        self.program("import time; time.sleep(99)", "game.py")
        self.assertEqual(self.play(SEARCH, seconds=0.3), "TLE")
        self.assertNotIn("flush", self.last.stdout)

    def test_many_questions_may_be_sent_at_once(self):
        self.program("import sys\nfor _ in range(50_000): print(int(input()) + 1)", "game.py")
        solution = "print('100000000\\n' * 50_000, end='', flush=True)\nfor _ in range(50_000): input()"
        self.assertEqual(self.play(solution, seconds=10), "AC")

    def test_the_interactor_s_time_and_memory_are_not_the_solution_s(self):
        slow = (
            "import time\nhoard = b'x' * (80 << 20)\ntime.sleep(0.7)\nwhile time.process_time() < 1.7: pass\n"
        )
        self.program(slow + TESTLIB_GAME, "game.py")
        self.assertEqual(self.play(SEARCH, "--memory-limit", 50, seconds=0.5), "AC")

    def test_an_interactor_that_fails_is_je_unless_the_solution_has_failed_first(self):
        self.program("input(); 1 / 0", "game.py")
        self.assertEqual([self.play(SEARCH), self.play("exit(5)")], ["JE", "RE"])

    def test_an_interactor_may_talk_to_a_solution_that_has_gone(self):
        self.program("print('x' * 3_000_000)\n" + TESTLIB_GAME, "game.py")
        self.assertEqual(self.play(""), "WA")

    def test_a_solution_sees_the_end_of_its_input_when_the_interactor_closes_its_output(self):
        game = "import os, sys; print(1, 2, flush=True); os.close(1); os._exit(sys.stdin.read() != '3\\n')"
        files = {
            "interactor.py": game,
            "main.py": "import sys; print(sum(map(int, sys.stdin.read().split())))",
        }
        self.write(files | {"problem.toml": "format = 1", "tests/1.in": ""}, "p")
        self.assertEqual(self.verdicts("./p"), {"1": "AC"})
        self.assertIn("ok   the main solution is AC", self.judge("verify", "./p", status=None).stdout)

    def test_a_long_dialogue_starts_once_and_shows_its_end(self):
        self.program(GAME.format(guesses=9000, right=0, wrong=1), "game.py")
        count_up = f"open('{self.folder}/starts', 'a').write('.')\n" + COUNT_UP.replace("101", "99999")
        for secret, verdict in [(8000, "AC"), (9999, "WA")]:
            self.program(str(secret), "secrets/1.in")
            self.assertEqual(self.play(count_up, seconds=20), verdict)
        self.assertRegex(self.last.stdout, "solution: +9000\n")
        self.assertEqual((self.folder / "starts").read_text(), "..")

    def test_stress_needs_no_brute_force(self):
        self.write({"gen.py": "import sys; print(sys.argv[1])", "count.py": COUNT_UP})
        shown = self.judge("stress", "count.py", "gen.py", "--interactor", "game.py", status=1).stdout
        self.assertIn("Seed 8 fails", shown)

    def test_in_a_stress_test_a_solution_talks_to_the_interactor_once_a_round(self):
        counts_its_runs = f"open({str(self.file('runs', b''))!r}, 'a').write('.')\n"
        self.write({"gen.py": "import sys; print(sys.argv[1])", "search.py": counts_its_runs + SEARCH})
        self.judge("stress", "search.py", "gen.py", "--interactor", "game.py", "--rounds", 9, status=0)
        self.assertEqual((self.folder / "runs").read_text(), "." * 9)


@needs("bwrap")
class Sources(KitTest):
    def check(self, files):
        self.write(files, "game")
        self.write({"search.py": SEARCH, "count.py": COUNT_UP}, "class")
        self.assertEqual(self.marks("./game", "--solutions", "class"), {"count": 0, "search": 100})
        self.assertRegex(self.judge("verify", "./game", status=0).stdout, "ok .* is AC")

    def test_a_problem_s_folder(self):
        files = {
            "problem.toml": "format = 1",
            "interactor.py": TESTLIB_GAME,
            "main.py": SEARCH,
            "tests/1.in": "83",
        }
        self.check(files)

    @needs_yaml
    def test_a_kattis_package(self):
        self.check(
            {
                "problem.yaml": "validation: custom interactive",
                "output_validators/game.py": KATTIS_GAME,
                "submissions/accepted/search.py": SEARCH,
                "data/secret/1.in": "83",
                "data/secret/1.ans": "",
            }
        )

    def test_a_polygon_package_whose_checker_reads_what_the_interactor_wrote(self):
        game = TESTLIB_GAME.replace("sys.exit(0)", "open(sys.argv[2], 'w').write(line); sys.exit(0)")
        check = "import sys; exit({open(name).read() for name in sys.argv[1:]} != {'83'})"
        self.check(
            {
                "problem.xml": POLYGON,
                "game.py": game,
                "check.py": check,
                "search.py": SEARCH,
                "tests/01": "83",
            }
        )
