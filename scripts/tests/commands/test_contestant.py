"""The short commands, debug builds and the precompiled header."""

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

    def test_a_folder_of_problems_gets_a_hint_that_works(self):
        self.write(SUM_PROBLEM, "contest/sum")
        shown = self.judge("test", "./contest", status=2).stderr
        self.assertEqual(set(self.verdicts(shown.split("name one, such as ")[1].strip()).values()), {"AC"})
        self.assertNotIn("such as", self.judge("test", "./cases", status=2).stderr)

    def test_a_bare_test_or_verify_in_a_problem_s_folder_takes_that_problem(self):
        self.write(SUM_PROBLEM)
        self.assertEqual(self.verdicts(status=0), {"large": "AC", "small": "AC"})
        self.assertIn("ok   the main solution is AC", self.judge("verify", status=0).stdout)

    def test_a_run_that_writes_a_file_and_prints_nothing_is_told_of_the_option(self):
        hint = "not to the file answer.txt. If the task wants that file, give --output-file answer.txt"
        self.assertIn(hint, self.expect("WA", "print(3, file=open('answer.txt', 'w'))")[0])
        self.assertNotIn("--output-file", self.expect("WA", "pass")[0])
        self.assertNotIn("--output-file", self.expect("WA", "print(3, file=open('log', 'w')); print(4)")[0])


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

    def test_debug_finds_a_double_that_does_not_fit_an_int(self):
        source = '#include <stdio.h>\nint main(int n, char** w) { int x = 1e10 * n; puts(x ? "3" : "3"); }'
        self.assertIn("outside the range", self.expect("RE", source, "--debug", name="a.c")[0])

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
        brief, whole = (
            self.trial("heap.c", "--debug", *more, verdicts=["RE"])[1][0]["stderr"]
            for more in ([], ["--verbose"])
        )
        self.assertRegex(
            brief, r"\AAddressSanitizer: heap-buffer-overflow.*\n +#0 main heap.c:3\n--verbose .*\Z"
        )
        self.assertIn("allocated by thread", whole)

    def test_debug_gives_the_library_s_own_words_for_its_misuse(self):
        source = "#include <set>\nint main() { std::set<int> s;\nreturn *s.end(); }"
        detail = self.expect("RE", source, "--debug", name="a.cpp")[1]["detail"]
        self.assertRegex(detail, r"\Aa.cpp:3: attempt to dereference a past-the-end iterator")

    def test_debug_shows_a_warning_that_only_the_optimiser_gives(self):
        source = (
            '#include <cstdio>\nint main() { int sum, x; while (scanf("%d", &x) == 1) sum += x;\n'
            'fprintf(stderr, "%d", sum & 0x7f); puts("3"); }'
        )
        self.verdicts(self.program(source, "a.cpp"), "--cases", "cases", "--debug")
        self.assertRegex(self.last.stdout, "sum.* uninitialized")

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

    def test_debug_s_own_checks_cause_no_tle(self):
        ordered_set = """#include <cstdio>
            #include <ext/pb_ds/assoc_container.hpp>
            int main() { __gnu_pbds::tree<int, int> seen;
                for (int i = 0; i < 20000; ++i) seen[i] = i;
                puts("3"); }"""
        self.assertEqual(
            self.verdicts(self.program(ordered_set, "a.cpp"), "--cases", "cases", "--debug"), {"1": "AC"}
        )
        self.assertEqual(self.last.stderr, "")
        slow_with_checks = (
            '#include <stdio.h>\nint main() {\n#ifdef __SANITIZE_ADDRESS__\nfor (;;);\n#endif\nputs("3"); }'
        )
        options = "--cases", "cases", "--debug", "--time-limit", 0.05
        self.assertEqual(self.verdicts(self.program(slow_with_checks, "a.c"), *options), {"1": "AC"})
        self.assertIn("has run without them", self.last.stderr)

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
