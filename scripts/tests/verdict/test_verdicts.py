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

    def test_a_source_may_be_followed_by_its_arguments(self):
        self.case("1", b"", b"(*) 2\n")
        self.program("import sys; print(*sys.argv[1:])")
        self.trial("solution.py '(*)' 2", verdicts=["AC"])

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

    def test_a_right_answer_in_the_grace_period_is_let_finish_and_is_tle(self):
        # The grace ends at 1.6 s.
        shown, _ = self.trial("sleep 1.2; echo finished", "--time-limit", 1, verdicts=["TLE"])
        self.assertIn("output:\n       finished\n", shown)

    def test_waiting_for_a_processor_is_not_the_solution_s_time(self):
        for name in "2345678":
            self.case(name, b"", b"3\n")
        self.use_one_core()
        busy = '#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < 150000); puts("3"); }'
        self.trial(self.program(busy, "busy.c"), "--time-limit", 0.4, "--jobs", 8, verdicts=["AC"] * 8)

    def test_memory_that_processes_share_counts_once_and_their_own_adds_up(self):
        hoard = "hoard = b'x' * (100 << 20)\n"
        forks = "import os, time\nis_first = os.fork() and os.fork()\n"
        ending = "time.sleep(1)\nif is_first: print(3)"
        self.expect("AC", hoard + forks + ending, "--time-limit", 60)
        self.expect("MLE", forks + hoard + "time.sleep(60)", "--time-limit", 60)

    def test_a_solution_starts_with_no_signal_ignored_or_blocked(self):
        self.case("1", b"", b"0000000000000000 0000000000000000")
        self.start_the_kit_afresh("sh", "-c", 'trap "" INT QUIT; exec "$@"', "sh")
        self.trial("awk '/^Sig(Ign|Blk)/ { print $2 }' /proc/self/status", verdicts=["AC"])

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
            ("1 / 0", "JE"),
            ("exit(7)", "JE"),
        ]:
            with self.subTest(ending):
                checker = self.program(f"import os; os.write(2, b'because'); {ending}", "checker.py")
                self.assertIn("because", self.expect(verdict, ADD, "--checker", checker)[0])

    def test_exit_7_is_partial_with_its_points(self):
        checker = self.program(
            "import sys; print('points 0.25 so-so', file=sys.stderr); exit(7)", "checker.py"
        )
        shown, case = self.expect("PARTIAL", ADD, "--checker", checker)
        self.assertEqual(case["points"], 0.25)
        self.assertRegex(shown, r"0.25 points\n(?s:.*)cases/1.in\):\n +1 2\n +output:\n +3\n +answer")

    def test_answers_and_outputs_are_read_as_editors_save_them(self):
        for answer in (b"\xef\xbb\xbf3\r\n", b"3\r\n\x1a", "3\r\n".encode("utf-16"), b"\xfe\xff\x003\x00\n"):
            self.case("1", b"1 2\n", answer)
            self.trial("echo 3", verdicts=["AC"])
            self.trial(r"printf '\357\273\2773\n\032'", "chess-render-move", verdicts=["AC"])
        self.case("1", b"1 2\n", "3\n".encode("utf-16-le"))
        self.assertIn("UTF-16", self.trial("echo 3", verdicts=["JE"])[0])

    def test_the_options_reach_the_comparison(self):
        self.case("1", b"", b"0.5 yes\n")
        self.trial("echo 0.501 YES", "--tolerance", 0.001, verdicts=["WA"])
        self.trial("echo 0.501 YES", "--tolerance", 0.001, "--ignore-case", verdicts=["AC"])

    def test_a_long_output_is_compared_to_its_last_token(self):
        self.case("1", b"", " ".join(map(str, range(1, 100_001))).encode())
        self.trial("seq 100000", verdicts=["AC"])
        shown, _ = self.trial("seq 100000 | sed 's/^77777$/7/'", verdicts=["WA"])
        self.assertIn("token 77777: found '7', expected '77777'\n     output 77777:1", shown)
        self.assertIn("token 100000: found the end", self.trial("seq 99999", verdicts=["WA"])[0])

    def test_a_solution_may_use_files_in_a_fresh_folder(self):
        self.case("2", b"2 2\n", b"4\n")
        files = "--input-file", "sum.in", "--output-file", "sum.out"
        self.program("print(sum(map(int, open('sum.in').read().split())), file=open('sum.out', 'x'))")
        self.trial("python3 solution.py", *files, verdicts=["AC", "AC"])
        self.assertIn("no file sum.out", self.trial("echo 3", *files, verdicts=["WA", "WA"])[0])
        self.trial("yes > sum.out", *files, "--time-limit", 60, verdicts=["OLE", "OLE"])

    def test_a_checker_that_does_not_compile_is_no_fault_of_the_solution(self):
        options = ["--solution", self.program(ADD), "--checker", self.program("(", "checker.py")]
        self.assertIn("JE: the checker", self.judge("test", "--cases", "cases", *options, status=1).stderr)
