"""The short commands, debug builds and the precompiled header."""

import re
import shutil

from kit import ADD, JUDGE, SUM_PROBLEM, KitTest, needs

from programs import Terminal

OVERFLOW = (
    "#include <cstdio>\nint main(int n, char**) {\n  int unused;\n"
    '  int most = 2147483647;\n  most += n;\n  puts("3");\n}'
)


class Nearby(KitTest):
    def test_the_cases_are_the_first_place_that_has_any(self):
        shutil.rmtree(self.folder / "cases")
        self.write({"a.py": ADD, "a.out": b"\x7fELF"})
        self.assertIn("save a sample as a1.in", self.judge("test", "a.py", status=1).stderr)
        for files, name, place in [
            (["below/1.in", "below/1.out"], "below/1", "the cases below the current folder"),
            (["ab.in", "ab.out"], "ab", "the cases in the current folder"),
            (["tests/own.in", "tests/own.out"], "own", "the cases in tests/"),
            (["test/sample-1.in", "test/sample-1.out"], "sample-1", "the cases in test/"),
            (["a_input0.txt", "a_output0.txt"], "a_input0", "the cases named a*"),
            (["a/1.in", "a/1.out"], "1", "the cases in a/"),
        ]:
            self.write(dict(zip(files, ["1 2", "3"], strict=True)))
            self.assertEqual(self.verdicts("a.py", status=0), {name: "AC"})
            self.assertIn(f"Using {place}\n", self.last.stdout)
        self.program("format = 1", "problem.toml")
        self.assertEqual(self.verdicts("--solution", "a.py", status=0), {"own": "AC"})

    def test_a_new_solution_takes_over_the_failures_of_the_last_one_on_the_same_cases(self):
        self.write({"a.py": "print(0)", "b.py": ADD})
        self.verdicts("a.py", status=1)
        self.assertEqual(self.verdicts("b.py", "--failed", status=0), {"cases/1": "AC"})

    def test_a_hint_names_nothing_that_fails_too(self):
        for word in ("missing.cpp", "missing"):
            self.assertNotIn(f"./{word}", self.judge("test", word, status=2).stderr)

    def test_a_bare_test_in_a_problem_s_folder_and_a_repeated_option_get_a_warning(self):
        self.write(SUM_PROBLEM)
        result = self.judge("test", "--only", "nothing", "--jobs", 1, "--jobs", 2, status=1)
        self.assertRegex(
            result.stderr,
            "--jobs is given twice(?s:.*)test .` tests the one in this folder(?s:.*)bishop-path",
        )


class Choosing(KitTest):
    def setUp(self):
        super().setUp()
        (self.folder / "cases/big").mkdir()
        for name in ("2", "12", "big/3", "big/4"):
            self.case(name, b"", b"4\n")

    def run_on(self, *options):
        return list(self.verdicts("--solution", "echo 3", "--cases", "cases", *options))

    def test_only_takes_names_folders_and_wildcards(self):
        self.assertEqual(self.run_on("--only", "2"), ["2"])
        self.assertEqual(self.run_on("--only", "1*", "--only", "big"), ["1", "12", "big/3", "big/4"])
        self.assertIn(
            "matches no case",
            self.judge("test", self.program(ADD), "--cases", "cases", "--only", "7", status=1).stderr,
        )

    def test_fail_fast_stops_and_failed_forgets_nothing(self):
        self.run_on()
        for jobs in (1, 3):
            self.assertEqual(self.run_on("--fail-fast", "--jobs", jobs), ["1", "2"])
        self.assertEqual(self.run_on("--failed"), ["2", "12", "big/3", "big/4"])

    def test_a_terminal_gets_three_failures_in_full(self):
        arguments = ["test", "--solution", "echo 3", "--cases", str(self.folder / "cases")]
        for options, count in [([], 3), (["--verbose"], 4)]:
            with Terminal([*JUDGE, *arguments, *options]) as terminal:
                self.assertEqual(terminal.until(b"4 failed").count(b"token 1"), count)
        self.assertEqual(self.judge(*arguments, status=1).stdout.count("token 1"), 4)


class Builds(KitTest):
    def test_debug_names_the_line_and_shows_warnings(self):
        self.expect("AC", OVERFLOW, name="a.cpp")
        for _ in ("compiled", "from the cache"):
            shown, case = self.expect("RE", OVERFLOW, "--debug", name="a.cpp")
            self.assertRegex(
                case["detail"], r"\Aa.cpp:5: runtime error: signed integer overflow.*\n +most \+= n;"
            )
            self.assertIn("unused variable", shown)

    def test_debug_finds_a_read_past_the_end(self):
        for name, source in {
            "vector.cpp": (
                "#include <vector>\nint main() { std::vector<int> a(1); a.reserve(9);\nreturn a[2]; }"
            ),
            "heap.c": (
                "#include <stdlib.h>\nint main(int n, char** w) { int* a = calloc(n, 4);\nreturn a[n]; }"
            ),
            "list.py": "def at(a):\n\n    return a[2]\nat([])",
        }.items():
            self.assertIn(f"{name}:3: ", self.expect("RE", source, "--debug", name=name)[1]["detail"])

    @needs("rustc", "fpc", "javac")
    def test_debug_turns_on_the_other_languages_checks(self):
        for name, source in {
            "a.rs": 'fn main() { let n = std::env::args().count() as u8;\nprintln!("{}", n + 255 + 3) }',
            "a.pas": "var n: byte; begin n := 255 + paramcount;\nn := n + 4;\nwriteln(n) end.",
            "A.java": (
                "class A { public static void main(String[] a) {\n"
                "assert a.length > 0; System.out.println(3); } }"
            ),
        }.items():
            self.expect("AC", source, name=name)
            self.assertIn(f"{name}:2: ", self.expect("RE", source, "--debug", name=name)[1]["detail"])

    def test_debug_sees_a_thread_die(self):
        source = "import threading\nthreading.Thread(target=lambda: 1 / 0).start()"
        self.assertIn("solution.py:2: ZeroDivisionError", self.expect("RE", source, "--debug")[1]["detail"])

    def test_debug_shows_stderr_and_eases_the_limits(self):
        source = (
            "import sys, time; hoard = b'x' * (60 << 20); "
            "time.sleep(0.5); print('x is 9', file=sys.stderr); print(3)"
        )
        self.assertIn(
            "x is 9", self.expect("AC", source, "--debug", "--time-limit", 0.4, "--memory-limit", 20)[0]
        )

    def test_the_user_s_flags_win(self):
        source = '#include <cstdio>\nint main() { printf("%d", __cplusplus == 201703L ? 3 : 0); }'
        self.expect("WA", source, name="a.cpp")
        self.expect("AC", source, "--flags=-DLOCAL -std=c++17", name="a.cpp")
        self.set_variables(CXX="nice -n 1 c++ -std=c++17 -fsanitize=undefined")
        self.expect("AC", source, name="a.cpp")
        self.expect("WA", source, "--flags", "-std=c++14", name="a.cpp")
        self.expect("RE", OVERFLOW.replace('puts("3")', "return !most"), name="a.cpp")


class PrecompiledHeader(KitTest):
    """A small header of the same name stands in for the real one, which takes long."""

    def setUp(self):
        super().setUp()
        self.program(
            "#pragma once\n#include <cstdio>\n#ifndef VALUE\n#define VALUE 3\n#endif\n",
            "system/bits/stdc++.h",
        )
        # With -H the compiler lists what it reads, and marks a precompiled header with `!`.
        self.program('#!/bin/sh\nexec g++ -H "$@" 2>log\n', "compiler").chmod(0o755)
        self.set_variables(CXX=self.folder / "compiler", CPLUS_INCLUDE_PATH=self.folder / "system")

    def is_used(self, verdict, top):
        self.expect(
            verdict, f'{top}\n#include <bits/stdc++.h>\nint main() {{ printf("%d", VALUE); }}', name="a.cpp"
        )
        return bool(re.search(r"(?m)^! .*\.gch", (self.folder / "log").read_text()))

    @needs("g++")
    def test_it_serves_from_the_second_compile_on_and_changes_no_meaning(self):
        self.assertFalse(self.is_used("AC", "// one"))
        self.assertTrue(self.is_used("AC", "/* two */"))
        self.assertTrue(self.is_used("AC", "#include <bits/stdc++.h>"))
        self.assertFalse(self.is_used("WA", "#define VALUE 4"))
        self.assertFalse(self.is_used("AC", '#pragma GCC optimize("O3")'))

    @needs("g++")
    def test_it_follows_a_header_of_the_user_s_own(self):
        self.set_variables(CPATH=self.folder / "system", CPLUS_INCLUDE_PATH="")
        self.is_used("AC", "// one")
        self.is_used("AC", "// two")
        self.program("#include <cstdio>\n#define VALUE 4\n", "system/bits/stdc++.h")
        self.is_used("WA", "// two")
