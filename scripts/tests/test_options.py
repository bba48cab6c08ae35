"""How `judge test` finds cases, what it remembers, and what it reports."""

import os
from unittest import mock
from xml.etree import ElementTree

from kit import ADD, JUDGE, KitTest

from programs import Terminal


def names(cases):
    return [case["case"] for case in cases]


class Cases(KitTest):
    def test_cases_run_in_natural_order_with_any_number_of_jobs(self):
        for name in ("10", "2", "a-9", "a-11"):
            self.case(name, b"1 1\n", b"2\n")
        for jobs in (1, 4):
            _, cases = self.trial(self.program(ADD), "--jobs", jobs, verdicts=["AC"] * 5)
            self.assertEqual(names(cases), ["1", "2", "10", "a-9", "a-11"])

    def test_folders_of_oj_kattis_and_polygon_are_read(self):
        (self.folder / "cases" / "secret").mkdir()
        self.case("secret/deep", b"2 2\n", b"4\n")
        self.case("sample-1", b"3 3\n", b"6\n", ".out")
        self.file("cases/02", b"4 4\n")
        self.file("cases/02.a", b"8\n")
        self.trial(self.program(ADD), verdicts=["AC"] * 4)

    def test_no_case_is_a_failure(self):
        (self.folder / "empty").mkdir()
        result = self.judge("test", "--solution", "cat", "--cases", "empty", status=1)
        self.assertIn("found no case", result.stderr)

    def test_other_people_s_solutions_get_only_the_strict_input(self):
        shown = self.judge("test", "bishop-path", "--solution", "true", status=1).stdout
        self.assertIn("statement/statement", shown)
        self.assertIn("generated/long-strip", shown)
        self.assertNotIn("extended/", shown)

    def test_our_own_program_fails_beside_a_wrong_answer_file(self):
        self.case("1", b"@.$\n", b"2\n")
        shown = self.judge("test", "rogue-gold", "--cases", "cases", status=1).stdout
        self.assertIn("found '1', expected '2'", shown)

    def test_a_bad_command_line_is_exit_2(self):
        for line, message in [
            ("test bishop", "expected one of: bishop-path"),
            ("test --solution cat", "name a PROBLEM"),
            ("test --solution cat --cases nowhere", "expected a folder"),
            ("test --solution missing.cpp --cases cases", "expected a source file"),
            ("test --time-limit 0", "expected a number above 0"),
        ]:
            with self.subTest(line):
                self.assertIn(message, self.judge(*line.split(), status=2).stderr)


class Memory(KitTest):
    def test_failed_runs_only_what_failed_last_time(self):
        self.case("2", b"2 2\n", b"4\n")
        arguments = ["test", "--solution", "cat", "--cases", "cases", "--failed"]
        self.assertIn("has not been tested yet", self.judge(*arguments, status=1).stderr)
        self.trial("echo 3", verdicts=["AC", "WA"])
        self.assertEqual(names(self.trial("echo 4", "--failed", verdicts=["AC"])[1]), ["2"])
        self.assertIn("nothing failed last time", self.judge(*arguments, status=0).stdout)

    def test_a_source_is_compiled_again_only_when_it_or_its_header_changes(self):
        compiler = self.program('#!/bin/sh\necho >>compilations\nexec cc "$@"\n', "compiler")
        compiler.chmod(0o755)
        self.enterContext(mock.patch.dict(os.environ, CC=str(compiler)))
        source = '#include <stdio.h>\n#include "my answer.h"\nint main() { puts(ANSWER); }\n'
        for answer, verdict, compilations in [(3, "AC", 1), (3, "AC", 1), (4, "WA", 2)]:
            self.program(f'#define ANSWER "{answer}"\n', "my answer.h")
            self.expect(verdict, source, name="solution.c")
            self.assertEqual((self.folder / "compilations").stat().st_size, compilations)


class Reports(KitTest):
    def test_names_and_output_stay_text_in_json_and_junit(self):
        self.case('<b a="&">\x1b', b"", b"3\n")
        self.file("cases/unanswered.in", b"1 2\n")
        solution = self.program(r"import os; os.write(1, b'3' if os.read(0, 9) else b']]></failure>\0\xff')")
        _, cases = self.trial(solution, "--junit", "report.xml", verdicts=["AC", "WA", "UNCHECKED"])
        suite = ElementTree.parse(self.folder / "report.xml").find("testsuite")
        self.assertEqual([suite.get(count) for count in ("tests", "failures", "errors")], ["3", "1", "1"])
        self.assertEqual([case.get("name") for case in suite], names(cases))
        self.assertEqual(cases[1]["case"], r'<b a="&">\x1b')
        self.assertIn(r"found ']]></failure>\x00\xff'", suite.find("*/failure").text)

    def test_only_a_terminal_gets_a_progress_line_and_colour(self):
        arguments = ["test", "--solution", "echo 3", "--cases", str(self.folder / "cases")]
        with Terminal([*JUDGE, *arguments]) as terminal:
            shown = terminal.until(b"1 passed, 0 failed")
        self.assertIn(b"[1/1] 1", shown)
        self.assertIn(b"\x1b[32mAC", shown)
        piped = self.judge(*arguments, status=0)
        self.assertEqual((piped.stderr, piped.stdout.count("\x1b")), ("", 0))
