"""One small program for every verdict."""

from kit import ADD, KitTest

MEGABYTE = 1 << 20
ADD_IN_C = '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'


class Verdicts(KitTest):
    def test_a_right_answer_is_ac_in_every_form_of_solution(self):
        script = self.program("#!/bin/sh\nread a b; echo $((a + b))\n", "a script")
        script.chmod(0o755)
        sources = [self.program(ADD), self.program(ADD_IN_C, "add.c"), self.program(ADD_IN_C, "add.cpp")]
        for solution in [*sources, script, "python3 solution.py", "tr ' ' + | sed 's/.*/echo $((&))/' | sh"]:
            with self.subTest(solution):
                self.trial(solution, verdicts=["AC"])

    def test_a_wrong_answer_is_wa_with_a_caret_under_its_first_wrong_token(self):
        self.case("1", b"", b"1 2\n3 4 5\n")
        shown, _ = self.expect("WA", "print('1 2 3 44 6')")
        self.assertIn("token 4: found '44', expected '4'", shown)
        self.assertIn("output 1:7      1·2·3·44·6\\n\n" + " " * 27 + "^\n", shown)

    def test_missing_and_extra_tokens_are_wa(self):
        self.assertIn("found the end, expected '3'", self.expect("WA", "")[0])
        self.assertIn("found '0', expected the end", self.expect("WA", "print(3, 0)")[0])

    def test_a_loop_is_tle(self):
        self.assertGreater(self.expect("TLE", "while True: pass", "--time-limit", 0.3)[1]["cpu_seconds"], 0)

    def test_a_sleep_is_tle(self):
        _, case = self.expect("TLE", "import time; time.sleep(1000)", "--time-limit", 0.5)
        self.assertLess(case["cpu_seconds"], case["wall_seconds"])

    def test_a_right_answer_in_the_grace_period_is_tle(self):
        self.trial("sleep 0.22; echo 3", "--time-limit", 0.2, verdicts=["TLE"])

    def test_too_much_resident_memory_is_mle(self):
        self.expect("MLE", "hoard = b'x' * (100 << 20); print(3)", "--memory-limit", 50)

    def test_memory_that_grows_without_end_is_mle(self):
        self.expect("MLE", "hoard = []\nwhile True: hoard.append(b'x' * (1 << 20))", "--time-limit", 60)

    def test_address_space_that_is_never_touched_is_free(self):
        self.expect("AC", "import mmap; room = mmap.mmap(-1, 1 << 30); print(3)", "--memory-limit", 50)

    def test_the_memory_shown_is_the_solution_s_own(self):
        self.assertLess(self.expect("AC", ADD_IN_C, name="add.c")[1]["peak_bytes"], 4 * MEGABYTE)
        self.assertGreater(
            self.expect("AC", "hoard = b'x' * (60 << 20); print(3)")[1]["peak_bytes"], 60 * MEGABYTE
        )

    def test_the_stack_may_grow_to_the_memory_limit(self):
        deep = """#include <stdio.h>
            int dive(int n) { volatile char pad[1000]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 3; }
            int main() { printf("%d", dive(60000)); }"""
        self.assertGreater(self.expect("AC", deep, name="deep.c")[1]["peak_bytes"], 32 * MEGABYTE)

    def test_a_crash_is_re_with_the_signal_s_name(self):
        crash = "int main() { *(volatile int*)0 = 1; }"
        self.assertIn("killed by SIGSEGV", self.expect("RE", crash, name="crash.c")[0])
        self.assertIn("killed by SIGABRT", self.expect("RE", "import os; os.abort()")[0])

    def test_a_right_answer_with_a_bad_exit_status_is_re(self):
        self.assertIn("exit status 7", self.expect("RE", "print(3); exit(7)")[0])

    def test_endless_output_is_ole(self):
        self.trial("yes", "--time-limit", 60, verdicts=["OLE"])

    def test_a_source_that_does_not_compile_is_ce_with_the_reason(self):
        self.assertIn(
            "undeclared_name", self.expect("CE", "int main() { undeclared_name; }", name="bad.cpp")[0]
        )
        self.assertIn("SyntaxError", self.expect("CE", "print(")[0])

    def test_a_case_with_no_answer_is_unchecked(self):
        self.file("cases/2.in", b"2 2\n")
        self.trial(self.program(ADD), verdicts=["AC", "UNCHECKED"])


class Comparisons(KitTest):
    def test_tokens_forgive_crlf_and_trailing_blanks(self):
        self.expect("AC", r"print('3  \r\n\r')")

    def test_an_exact_comparison_forgives_only_crlf_and_shows_what_is_hidden(self):
        self.case("1", b"", b": :\n")
        self.expect("AC", r"print(': :\r')", "chess-render-move")
        self.assertIn(r"found ' ', expected '\n'", self.expect("WA", "print(': : ')", "chess-render-move")[0])
        self.assertIn(r":\t:", self.expect("WA", r"print(':\t:')", "chess-render-move")[0])

    def test_the_bishop_s_checker_takes_any_shortest_route(self):
        self.case("1", b"5 5 3 1 3 5\n", b"2\n1 3\n")
        self.expect("AC", "print('2 5 3')", "bishop-path")
        self.expect("WA", "print('2 3 3')", "bishop-path")

    def test_a_checker_gets_input_output_and_answer_in_testlib_s_order(self):
        checker = "import sys; exit([open(f).read() for f in sys.argv[1:]] != ['1 2\\n', 'three\\n', '3\\n'])"
        self.expect("AC", "print('three')", "--checker", self.program(checker, "checker.py"))

    def test_a_checker_s_exit_status_is_the_verdict_and_its_own_failure_is_je(self):
        for ending, verdict in [
            ("exit(1)", "WA"),
            ("exit(2)", "WA"),
            ("exit(3)", "JE"),
            ("os.abort()", "JE"),
        ]:
            with self.subTest(ending):
                checker = self.program(f"import os; os.write(2, b'because'); {ending}", "checker.py")
                self.assertIn("because", self.expect(verdict, ADD, "--checker", checker)[0])

    def test_a_checker_that_does_not_compile_is_no_fault_of_the_solution(self):
        options = ["--solution", self.program(ADD), "--checker", self.program("(", "checker.py")]
        self.assertIn("JE: the checker", self.judge("test", "--cases", "cases", *options, status=1).stderr)
