"""How `judge test` finds cases, what it remembers, and what it reports."""

import os
from xml.etree import ElementTree

from kit import ADD, JUDGE, KitTest, needs

from programs import ROOT, Terminal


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

    def test_links_are_followed_hidden_files_are_no_cases_and_the_rest_is_named(self):
        self.write(
            {
                "far/2.in": "",
                "far/2.ans": "3",
                "cases/._1.in": "",
                "cases/.ipynb_checkpoints/1.in": "",
                "cases/__MACOSX/1.in": "",
                "cases/lost.out": "",
                "cases/in7.txt": "",
            }
        )
        for name, target in [("linked", "../far"), ("loop", "."), ("gone", "nowhere")]:
            (self.folder / "cases" / name).symlink_to(target)
        _, cases = self.trial("echo 3", verdicts=["AC", "UNCHECKED", "AC"])
        self.assertEqual(names(cases), ["1", "gone", "linked/2"])
        messages = self.judge("test", "--solution", "echo 3", "--cases", "cases", status=1).stderr
        self.assertEqual(
            [line.split()[2] for line in messages.splitlines()],
            ["cases/loop", "cases/in7.txt", "cases/lost.out"],
        )

    def test_inp_files_count_beside_in_files(self):
        self.write({"SUM.INP": "2 2\n", "SUM.OUT": "4\n"}, "cases")
        self.trial("echo 3", verdicts=["AC", "WA"])

    def test_what_lies_about_in_a_folder_is_no_case(self):
        self.write({"01": "1 2", "01.a": "3", "input.txt": "5 5", "output.txt": "stale"}, "polygon")
        (self.folder / "polygon/latest.log").symlink_to("gone")
        self.assertEqual(self.verdicts("--solution", "echo 3", "--cases", "polygon", status=0), {"01": "AC"})

    def test_a_wildcard_after_a_script_is_the_shell_s(self):
        self.write({"g.py": "#!/usr/bin/env python3\nimport sys; print(len(sys.argv))", "a.z": "", "b.z": ""})
        (self.folder / "g.py").chmod(0o755)
        self.trial("./g.py *.z", verdicts=["AC"])
        self.trial("./g.py '*.z' *.none", verdicts=["AC"])

    def test_answer_writes_nothing_for_a_solution_that_wrote_no_file(self):
        self.file("cases/2.in", b"2 2\n")
        result = self.judge(
            "answer", "--cases", "cases", "--solution", "true", "--output-file", "out", status=1
        )
        self.assertIn("the solution has written no file out", result.stderr)
        self.assertFalse((self.folder / "cases/2.ans").exists())

    def test_a_solution_that_writes_a_file_in_place_of_printing_makes_no_empty_answer(self):
        self.file("cases/2.in", b"2 2\n")
        answer = "answer", "--cases", "cases", "--solution", "a.py"
        self.program("print(4, file=open('output.txt', 'w'))", "a.py")
        self.assertIn("printed nothing, and written output.txt", self.judge(*answer, status=1).stderr)
        self.assertFalse((self.folder / "cases/2.ans").exists())
        self.program("pass", "a.py")
        self.judge(*answer, status=0)
        self.assertEqual((self.folder / "cases/2.ans").read_bytes(), b"")

    def test_options_that_cannot_be_read_name_their_file(self):
        self.file("cases/1.args", b"--floor 'dots")
        self.assertIn("cases/1.args: ", self.judge("test", "rogue-gold", "--cases", "cases", status=1).stderr)

    def test_answer_writes_only_what_is_missing(self):
        self.write({"cases/2.in": "2 2\n", "cases/3.in": "x\n", "cases/1.ans": "mine"})
        result = self.judge("answer", "--cases", "cases", "--solution", self.program(ADD), status=1)
        self.assertIn("cases/3.in gets no answer", result.stderr)
        self.assertEqual(
            {path.name: path.read_text() for path in self.folder.glob("cases/*.ans")},
            {"1.ans": "mine", "2.ans": "4\n"},
        )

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
        self.set_variables(CC=str(compiler))
        source = '#include <stdio.h>\n#include "my answer.h"\nint main() { puts(ANSWER); }\n'
        self.program(source, "solution.c")
        for answer, verdict, compilations in [(3, "AC", 1), (None, "AC", 1), (4, "WA", 2)]:
            if answer:
                self.program(f'#define ANSWER "{answer}"\n', "my answer.h")
            self.trial("solution.c", verdicts=[verdict])
            self.assertEqual((self.folder / "compilations").stat().st_size, compilations)

    def test_failed_goes_by_this_solution_s_own_last_run(self):
        self.trial("echo 4", verdicts=["WA"])
        self.trial("echo 3", verdicts=["AC"])
        self.trial("echo 4", "--failed", verdicts=["WA"])

    def use_compiler(self, script):
        self.program(f"#!/bin/sh\n{script}\n", "compiler").chmod(0o755)
        self.set_variables(CC=str(self.folder / "compiler"))

    def test_a_header_saved_during_a_compile_is_compiled_next_time(self):
        self.use_compiler('cc "$@" && sed -i s/4/3/ answer.h')
        self.program('#include <stdio.h>\n#define ANSWER "4"\n', "answer.h")
        for verdict in ("WA", "AC"):
            self.trial(
                "solution.c"
                if verdict == "AC"
                else self.program('#include "answer.h"\nint main() { puts(ANSWER); }', "solution.c"),
                verdicts=[verdict],
            )

    def test_a_full_disk_or_a_missing_compiler_is_no_ce(self):
        arguments = (
            "test",
            "--cases",
            "cases",
            "--solution",
            self.program("#error No space left on device", "a.c"),
        )
        self.assertIn("CE", self.judge(*arguments, status=1).stdout)
        self.use_compiler("echo '/usr/bin/ld: final link failed: No space left on device' >&2; exit 1")
        self.assertIn("the disk is full", self.judge(*arguments, status=1).stderr)
        os.environ["CC"] = "no-such-cc"
        self.assertIn("C needs no-such-cc", self.judge(*arguments, status=1).stderr)

    def test_a_damaged_record_in_the_cache_is_as_good_as_none(self):
        self.set_variables(SOLVERKIT_CACHE=str(self.folder / "cache"))
        solution = self.program('#include <stdio.h>\nint main() { puts("3"); }', "solution.c")
        self.trial(solution, verdicts=["AC"])
        for record in [*self.folder.glob("cache/programs/*.json"), *self.folder.glob("cache/failed/*")]:
            record.write_bytes(b"")
        self.assertIn(
            "not been tested",
            self.judge("test", "--cases", "cases", "--solution", solution, "--failed", status=1).stderr,
        )
        self.trial(solution, verdicts=["AC"])

    @needs("bwrap")
    def test_a_read_only_checkout_keeps_its_cache_elsewhere(self):
        self.set_variables(XDG_CACHE_HOME=str(self.folder), SOLVERKIT_CACHE="")
        self.mount("--ro-bind", ROOT, ROOT)
        self.trial("echo 3", verdicts=["AC"])
        self.assertTrue((self.folder / "solverkit" / "failed").is_dir())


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
