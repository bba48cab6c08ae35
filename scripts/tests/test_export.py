"""Uses an exported package as a Kattis judge does."""

import random
import shutil
import subprocess
import sys

from kit import KitTest


class Export(KitTest):
    def export(self, problem, short_name):
        self.judge("export", problem, "packages", status=0)
        return self.folder / "packages" / short_name

    def build(self, part):
        """From a copy of its file or folder alone."""
        room = self.folder / "built" / part.name
        room.mkdir(parents=True)
        [source] = [shutil.copy(path, room) for path in (part.iterdir() if part.is_dir() else [part])]
        if source.endswith(".py"):
            return [sys.executable, source]
        subprocess.run(["c++", "-std=gnu++17", source, "-o", room / "program"], check=True)
        return [room / "program"]

    def assert_sound(self, package):
        self.assertIn("license: unknown\n", (package / "problem.yaml").read_text())
        self.assertRegex(
            (package / "problem_statement/problem.en.tex").read_text(), r"\A\\problemname\{.+\}\n"
        )
        is_custom = "validation: custom\n" in (package / "problem.yaml").read_text()
        self.assertEqual((package / "output_validators").exists(), is_custom)
        for folder in ("data/sample", "data/secret", "submissions/accepted", "submissions/wrong_answer"):
            self.assertTrue(any((package / folder).iterdir()), folder)
        for source in package.glob("submissions/*/*"):
            self.assertNotIn('#include "', source.read_text())
            self.assertLess(source.stat().st_size, 128 << 10)

        validator = self.build(package / "input_validators/validator")
        for question in package.glob("data/*/*.in"):
            answer = question.with_suffix(".ans").read_bytes()
            self.assertEqual(subprocess.run(validator, input=question.read_bytes()).returncode, 42, question)
            self.assertTrue(
                answer.endswith(b"\n") and b"\r" not in answer and len(answer) < 8 << 20, question
            )
        for junk in (b"", random.Random(1).randbytes(1024), b"some words\n"):
            self.assertNotEqual(subprocess.run(validator, input=junk, capture_output=True).returncode, 42)

    def test_the_chess_package_compares_case_and_spaces(self):
        package = self.export("chess-render-move", "chessrendermove")
        self.assert_sound(package)
        flags = "validator_flags: case_sensitive space_change_sensitive\n"
        self.assertIn(flags, (package / "problem.yaml").read_text())

    def test_the_rogue_package_has_the_exponential_solution_as_too_slow(self):
        package = self.export("rogue-gold", "roguegold")
        self.assert_sound(package)
        self.assertTrue((package / "submissions/time_limit_exceeded/exponential.cpp").exists())

    def test_the_bishop_package_judges_its_own_submissions(self):
        package = self.export("bishop-path", "bishoppath")
        self.assert_sound(package)
        checker = self.build(package / "output_validators/checker")
        questions = sorted(package.glob("data/*/*.in"))

        def grade(question, output, answer=None):
            arguments = [question, answer or question.with_suffix(".ans"), f"{self.folder}/"]
            return subprocess.run([*checker, *arguments], input=output).returncode

        for name, grades in [("accepted/main.cpp", {42}), ("wrong_answer/greedy.cpp", {42, 43})]:
            solution = self.build(package / "submissions" / name)
            outputs = [subprocess.check_output(solution, input=path.read_bytes()) for path in questions]
            self.assertEqual(set(map(grade, questions, outputs)), grades)

        sample = package / "data/sample/statement.in"
        for junk in (b"", b"-1", b"9223372036854775808", b"NaN", b"\0", b"2\n4"):
            self.assertEqual(grade(sample, junk), 43)
            self.assertTrue((self.folder / "judgemessage.txt").read_text())
        self.assertNotIn(grade(sample, b"2 4 4", self.file("bad.ans", b"0\n")), (42, 43))

    def test_a_folder_with_files_is_left_alone(self):
        (self.folder / "bishoppath").mkdir()
        self.file("bishoppath/problem.yaml", b"mine")
        self.assertIn("is not empty", self.judge("export", "bishop-path", ".", status=1).stderr)
        self.assertEqual((self.folder / "bishoppath/problem.yaml").read_bytes(), b"mine")
