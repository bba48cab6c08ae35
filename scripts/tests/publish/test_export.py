"""Uses an exported package as a Kattis judge does."""

import re
import subprocess
import zipfile

from kit import TESTLIB_PROBLEM, needs
from publish.host import HostTest

from judgekit.publish.packages.package import as_yaml


class Export(HostTest):
    def test_the_chess_package_compares_case_and_spaces(self):
        package = self.export("chess-render-move", "chessrendermove")
        self.assert_sound(package)
        flags = "validator_flags: case_sensitive space_change_sensitive\n"
        self.assertIn(flags, (package / "problem.yaml").read_text())
        self.assertEqual(
            (package / "data/secret/1-plain/testdata.yaml").read_text(),
            "on_reject: break\ngrader_flags: min\nrange: 0 30\n"
            "input_validator_flags: plain\naccept_score: 30\n",
        )
        (sample,) = package.glob("data/secret/1-plain/*-knight.in")
        self.assertEqual(sample.resolve(), (package / "data/sample/knight.in").resolve())
        statement = (package / "problem_statement/problem.en.tex").read_text()
        self.assertIn("2 & 30 & No undo", statement)
        partial = (package / "submissions/partially_accepted/undo_forgets_captures.cpp").read_text()
        self.assertTrue(partial.endswith("// @EXPECTED_SCORE@: 60\n"))

    @needs("pypy3")
    def test_testlib_style_tools_serve_a_kattis_judge_in_each_language(self):
        in_python = {
            "checker.py": "import sys\nout, ans = (float(open(name).read()) for name in sys.argv[2:])\n"
            "sys.exit(out != ans)",
            "validator.py": "from __future__ import annotations\nn: int | None = int(input())\n"
            "assert 9 < n < 100",
        }
        in_c = {
            "checker.c": "#include <stdio.h>\nint main(int n, char** w) { float a = 0;"
            'fscanf(fopen(w[2], "r"), "%f", &a); return a != 5.5; }',
            "validator.c": '#include <stdio.h>\nint main() { int n = 0; scanf("%d", &n); return n < 10; }',
        }
        others = {
            name: text
            for name, text in TESTLIB_PROBLEM.items()
            if name not in ("checker.cpp", "validator.cpp")
        }
        for name, files in {"cpp": TESTLIB_PROBLEM, "py": others | in_python, "c": others | in_c}.items():
            self.write(files, name)
            for form, folder in {
                "legacy": "output_validators/checker",
                "2025-09": "output_validator",
            }.items():
                with self.subTest(name=name, form=form):
                    package = self.export(f"./{name}", name, form)
                    checker, sample = self.build(package / folder), package / "data/sample/sample.in"
                    output = subprocess.check_output(
                        self.build(package / "submissions/accepted/main.py"), input=b"11\n"
                    )
                    self.assertEqual([self.grade(checker, sample, text) for text in (output, b"6")], [42, 43])
                    if name == "py":
                        self.assertEqual(self.grade(checker, sample, b"crash"), 1)
                    validator = self.build(*package.glob("input_validators/*"))
                    self.assertEqual(
                        [
                            subprocess.run(validator, input=text, capture_output=True).returncode
                            for text in (b"11\n", b"1\n")
                        ],
                        [42, 43],
                    )

    def test_the_current_format_carries_the_limits_the_comparison_and_the_same_uuid(self):
        self.judge("new", "sum", status=0)
        self.program("format = 1\ntime_limit = 0.5\ntolerance = 1e-6\nignore_case = true", "sum/problem.toml")
        legacy = (self.export("./sum", "sum") / "problem.yaml").read_text()
        self.assertIn("validator_flags: float_tolerance 1.000000001e-06\n", legacy)
        self.assertIn("set 0.5 s at the host", self.warnings)
        package = self.export("./sum", "sum", "2025-09")
        current = (package / "problem.yaml").read_text()
        self.assertIn("  output: 64\n  time_limit: 0.5\n", current)
        self.assertIn("ac_to_time_limit: 1.0\n    time_limit_to_tle: 1.0\n  time_resolution: 0.5\n", current)
        self.assertIn(re.search(r"uuid: .{36}\n", legacy)[0], current)
        self.assertEqual(
            (package / "data/secret/test_group.yaml").read_text(),
            "output_validator_args:\n- float_tolerance\n- '1.000000001e-06'\n",
        )

    @needs("pandoc")
    def test_the_domjudge_zip_has_a_page_a_time_limit_and_a_checker_that_builds(self):
        zipfile.ZipFile(self.export("bishop-path", "bishoppath.zip", "domjudge")).extractall(self.folder)
        self.assertEqual((self.folder / ".timelimit").read_text(), "2\n")
        self.assertIn("validation: custom", (self.folder / "problem.yaml").read_text())
        self.assertIn("10 10 1 1 1 7", (self.folder / "problem.html").read_text())
        checker = self.folder / "output_validators/checker"
        (checker / "run").chmod(0o755)  # As the importer does.
        subprocess.run(["sh", "build"], cwd=checker, check=True)
        self.assertEqual(
            self.grade([checker / "run"], self.folder / "data/sample/statement.in", b"2 4 4"), 42
        )

    @needs("node")
    def test_a_tool_that_the_format_cannot_hold_is_named(self):
        self.judge("new", "sum", status=0)
        (self.folder / "sum/validator.py").rename(self.folder / "sum/validator.js")
        self.export("./sum", "sum")
        self.assertIn("no input validator", self.warnings)
        self.program("", "sum/checker.js")
        self.assertIn(
            "the checker only in C, C++ or Python", self.judge("export", "./sum", "again", status=1).stderr
        )

    def test_what_a_host_cannot_take_as_it_is_gets_a_warning(self):
        self.judge("new", "sum", status=0)
        (self.folder / "sum/main.cpp").unlink()
        files = {
            "statement.tex": r"\includegraphics{рис.png}",
            "рис.png": "",
            "tests/small/overflow.in": "1\r\n5",
        }
        self.write(files, "sum")
        self.export("./sum", "sum")
        for words in ("cannot use рис.png", "with LF: small/overflow", "no accepted solution"):
            self.assertIn(words, self.warnings)

    def test_a_text_that_looks_like_a_number_stays_a_text(self):
        self.assertEqual(
            as_yaml({"name": "1e5", "args": ["007", "no"]}), b"name: '1e5'\nargs:\n- '007'\n- 'no'\n"
        )

    def test_a_folder_with_files_is_left_alone(self):
        (self.folder / "bishoppath").mkdir()
        self.file("bishoppath/problem.yaml", b"mine")
        self.assertIn("is not empty", self.judge("export", "bishop-path", ".", status=1).stderr)
        self.assertEqual((self.folder / "bishoppath/problem.yaml").read_bytes(), b"mine")
