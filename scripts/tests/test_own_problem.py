"""A problem in a folder of the user's own: new, verify, statement and bundle."""

import shutil
import subprocess

from kit import ADD, TESTLIB_PROBLEM, KitTest, needs

from programs import ROOT


class OwnProblem(KitTest):
    def test_a_new_one_passes_verify_and_overwrites_nothing(self):
        self.judge("new", "sum", status=0)
        self.assertRegex(self.judge("verify", "./sum", status=0).stdout, r"\Asum\n(ok .*\n){8}8 passed")
        self.assertIn("AC   sample/1 ", self.judge("test", "./sum", status=0).stdout)
        self.assertIn("is not empty", self.judge("new", "sum", status=1).stderr)

    def test_only_the_format_is_required_and_what_is_missing_is_named(self):
        self.write({"problem.toml": "format = 1", "tests/1.in": "1 2\n", "tests/1.ans": "3\n"})
        self.assertIn(
            "skip the main solution is AC: there is no main", self.judge("verify", ".", status=0).stdout
        )
        self.judge("test", ".", "--solution", self.program(ADD), status=0)
        for command, part in {
            "test .": "main",
            "statement .": "statement.tex",
            "stress . --solution cat": "generator",
        }.items():
            self.assertIn(f"has no {part}", self.judge(*command.split(), status=1).stderr)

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
        self.judge(
            "test", "rogue-gold", "--solution", "true", status=1
        )  # The cases are made while there is a compiler.
        self.kit = [shutil.which("env"), "PATH=", *self.kit]
        self.assertIn("apt install pandoc", self.judge("statement", "rogue-gold", status=1).stderr)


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
