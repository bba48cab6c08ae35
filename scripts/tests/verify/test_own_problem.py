"""A problem in a folder of the user's own: new, verify, statement and bundle."""

import shutil
import subprocess

from kit import ADD, SUM_GROUPS, SUM_PROBLEM, TESTLIB_PROBLEM, KitTest, needs

from programs import ROOT


class OwnProblem(KitTest):
    def test_a_new_one_passes_verify_and_overwrites_nothing(self):
        self.judge("new", "sum", status=0)
        # The slow solution and its hundred seeds are verified by the example in docs/new-problem.md.
        shown = self.judge("verify", "./sum", "--only", "main.cpp", status=0).stdout
        self.assertRegex(shown, r"\Asum\n(ok .*\n){7}(  .*\n){2}7 passed")
        self.assertIn("AC   sample/1 ", self.judge("test", "./sum", status=0).stdout)
        self.assertIn("is not empty", self.judge("new", "sum", status=1).stderr)

    def test_missing_answers_are_named_once_with_the_command_that_writes_them(self):
        self.write({name: text for name, text in SUM_PROBLEM.items() if not name.endswith(".ans")}, "sum")
        for command in ("verify", "test"):
            result = self.judge(command, "./sum", status=1)
            self.assertEqual((result.stdout + result.stderr).count("judge answer sum`"), 1)
        self.assertIn("sum/tests/small.ans\n2 written", self.judge("answer", "sum", status=0).stdout)
        self.judge("verify", "./sum", status=0)

    def test_only_the_format_is_required_and_what_is_missing_is_named(self):
        self.write({"problem.toml": "format = 1", "tests/1.in": "1 2\n", "tests/1.ans": "3\n"})
        self.assertIn(
            "skip the main solution is AC: there is no main", self.judge("verify", ".", status=0).stdout
        )
        self.judge("test", ".", "--solution", self.program(ADD), status=0)
        for command, part in {
            "test .": "main",
            "statement .": "statement.tex",
        }.items():
            self.assertIn(f"has no {part}", self.judge(*command.split(), status=1).stderr)
        self.assertIn("name a generator", self.judge("stress", ".", "--solution", "cat", status=2).stderr)

    def test_a_slip_in_the_settings_is_named_with_its_cure(self):
        for text, message in [
            ('title = "Сума"'.encode("cp1251"), "line 2 is not UTF-8"),
            (b'[submissions]\nwrong.py = "WA"', "wrong.py: a file's name must be in quotes"),
            (b"[groups]\ntolerance = 0.1", "tolerance belongs above the first [heading]"),
            (b"[stress]\ntime_limit = 1", "time_limit belongs above the first [heading]"),
        ]:
            self.file("problem.toml", b"format = 1\n" + text)
            self.assertIn(message, self.judge("verify", ".", status=1).stderr)

    def test_a_checker_or_interactor_that_is_not_used_gets_a_warning(self):
        self.write(
            {"problem.toml": "format = 1", "tests/1.in": "1 2\n", "tests/1.ans": "3\n", "Checker.py": ""}
        )
        (self.folder / "interactor.cpp").symlink_to("moved")
        stderr = self.judge("test", ".", self.program(ADD), status=0).stderr
        self.assertRegex(stderr, "Checker.py is not used.*\n.*interactor.cpp is a link that leads nowhere")

    def test_a_change_in_a_subfolder_makes_new_cases_and_main_answers_them(self):
        self.write(
            {
                "problem.toml": "format = 1\ngenerated.a = { seed = 1 }",
                "main.py": ADD,
                "generator.py": "print(open(__file__[:-12] + 'data/pair').read())",
            },
            "sum",
        )
        for pair, verdict in (("1 2", 0), ("2 2", 1)):
            self.program(pair, "sum/data/pair")
            self.judge("test", "./sum", "--solution", "echo 3", status=verdict)

    def test_testlib_style_tools_verify(self):
        self.write(TESTLIB_PROBLEM, "half")
        self.assertIn("6 passed", self.judge("verify", "./half", status=0).stdout)

    @needs("pandoc")
    def test_a_statement_is_one_page_in_which_text_stays_text(self):
        settings = 'format = 1\ntitle = "<b>&"\ngroups.a = { points = 7, cases = ["*"], about = "N < 5" }'
        self.write(
            {
                "problem.toml": settings,
                "statement.tex": r"Let $N \le 5$. \includegraphics{a} \strange{b}",
                "a.png": "png",
                "tests/sample.in": "</pre>\n",
                "tests/sample.ans": "\n1\n",
            }
        )
        result = self.judge("statement", ".", status=0)
        for part in (
            "<h1>&lt;b&gt;&amp;</h1>",
            "<math",
            "data:image/png;base64,cG5n",
            "N &lt; 5",
            "&lt;/pre&gt;",
            ">\n\n1</pre>",
            "2 s",
        ):
            self.assertIn(part, result.stdout)
        self.assertNotRegex(result.stdout, "<script|<link")
        self.assertIn(r"\strange", result.stderr)

    def test_without_pandoc_it_says_what_to_install(self):
        self.write(SUM_PROBLEM | {"statement.tex": "Add."}, "sum")
        self.start_the_kit_afresh("env", "PATH=")
        self.assertIn("apt install pandoc", self.judge("statement", "./sum", status=1).stderr)


class Setter(KitTest):
    def verify(self, settings, files=(), status=0):
        self.write(SUM_PROBLEM | {"problem.toml": f"format = 1\n{settings}"} | dict(files), "sum")
        return self.judge("verify", "./sum", status=status)

    def test_a_solution_s_line_ends_with_its_time_and_score(self):
        shown = self.verify(
            f"submissions = {{ 'four.py' = 'WA' }}\n{SUM_GROUPS}", {"four.py": "print(4)"}
        ).stdout
        self.assertRegex(shown, r"main solution is AC: slowest [\d.]+ s, score 100\n")
        self.assertRegex(shown, r"four.py is WA: slowest [\d.]+ s, score 30\n")
        shown = self.judge("test", "./sum", "sum/four.py", status=1).stdout
        self.assertTrue(
            shown.endswith(
                "group small: 30 of 30\ngroup all: 0 of 70\nscore: 30 of 100\n1 passed, 1 failed\n"
            )
        )

    def test_a_label_may_be_mle_or_a_list(self):
        hoard = {"hoard.py": "hoard = b'x' * (100 << 20)"}
        for label, status in [("'MLE'", 0), ("['TLE', 'MLE']", 0), ("['WA', 'RE']", 1)]:
            self.verify(f"memory_limit = 50\nsubmissions = {{ 'hoard.py' = {label} }}", hoard, status)

    def test_an_accepted_solution_near_the_limit_gets_a_warning(self):
        result = self.verify("time_limit = 2", {"main.py": f"import time; time.sleep(1.05)\n{ADD}"})
        self.assertIn("over half the time limit", result.stderr)

    def test_it_claims_no_check_that_it_did_not_make(self):
        validator = {
            "validator.py": (
                "import re, sys; exit(42 + (not re.fullmatch(rb'\\d+ \\d+\\n', sys.stdin.buffer.read())))"
            )
        }
        self.assertNotIn("past the limits", self.verify("", validator).stdout)
        self.assertIn(
            "FAIL the validator refuses junk, and input past",
            self.verify('invalid = [["1 1\\n"]]', validator, 1).stdout,
        )

    def test_a_group_with_no_case_fails_and_a_case_with_no_group_is_named(self):
        shown = self.verify("groups.a = { points = 1, cases = ['tiny*'] }", status=1).stdout
        self.assertIn("FAIL each group has its cases\n     groups.a: no case matches 'tiny*'", shown)
        self.assertIn(
            "count for nothing: large", self.verify("groups.a = { points = 1, cases = ['small'] }").stderr
        )

    def test_main_may_answer_for_a_true_brute_force_and_a_case_may_have_its_own_generator(self):
        settings = "time_limit = 0.5\nanswers = 'main'\ngenerated.far = { seed = 1, generator = 'far.py' }"
        brute = "import time\na, b = map(int, input().split())\ntime.sleep(b // 10**10)\nprint(a + {} * b)"
        files = {"far.py": "print(1, 10**12)", "slow.py": brute.format(1)}
        self.assertIn("it finishes 2 of 3 cases", self.verify(settings, files).stdout)
        self.assertIn(
            "FAIL the slow solution", self.verify(settings, files | {"slow.py": brute.format(2)}, 1).stdout
        )

    def test_settings_that_an_earlier_release_took(self):
        self.write(
            SUM_PROBLEM | {"problem.toml": 'format = 1.0\ntime_limit = "0.3"\nmemory_limit = "256"'}, "sum"
        )
        self.assertIn(
            "more than 0.3 s", self.judge("test", "./sum", "--solution", "sleep 9", status=1).stdout
        )


class Bundle(KitTest):
    def output_alone(self, *arguments, flags=()):
        source = self.program(self.judge("bundle", *arguments, status=0).stdout, "alone/joined.cpp")
        subprocess.run(
            ["c++", "-std=c++17", "-Werror", *flags, source, "-o", source.with_suffix("")], check=True
        )
        return subprocess.check_output([source.with_suffix("")], text=True)

    def test_includes_keep_their_meaning(self):
        main = """\ufeff#include <cstdio>
            #ifdef LOCAL
            #include "debug.h"
            #include "lib/once.h"
            #endif
            #define BASE 40
            # include "lib/once.h"  // again
            #include <far.h>
            /*
            #include "nowhere.h"
            */
            int main() { std::printf(R"(%d
            #include "lib/once.h")", twice() + far + 1'000
            #include "plus.inc"
            #include "plus.inc"
            ); }"""
        self.write(
            {
                "main.cpp": main,
                "plus.inc": "+ 100",
                "lib/once.h": '#pragma once\r\n#include "../extra/far.h"\r\n'
                "const int base = BASE;\r\nint twice();",
                "lib/once.cpp": '#include "once.h"\nint twice() { return 2 * base; }',
                "extra/far.h": "#ifndef FAR\n#define FAR\nconst int far = 3;\n#endif",
            }
        )
        self.assertEqual(
            self.output_alone("main.cpp", "--include", "extra"), '1283\n            #include "lib/once.h"'
        )

    def test_our_libraries_are_joined_in(self):
        shutil.copy(ROOT / ".ci/consumer/main.cpp", self.folder)
        self.assertEqual(self.output_alone("main.cpp"), (ROOT / ".ci/consumer/expected").read_text())

    def test_a_submission_is_short(self):
        for problem in ("bishop-path", "rogue-gold", "chess-render-move"):
            text = self.judge("submission", problem, status=0).stdout
            self.assertEqual(text, (ROOT / "solvers" / problem / "judge/submission.cpp").read_text())
            self.assertLess(len(text), 10_000)
