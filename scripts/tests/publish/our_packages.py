"""The packages of the rogue and the bishop, with every wrong solution run at full size.

That takes minutes, so `scripts/test` leaves these to `.ci/run verify`.
"""

import subprocess

from kit import needs
from publish.host import FORMATS, HostTest, essence_of


class OurPackages(HostTest):
    def test_the_rogue_package_has_the_exponential_solution_as_too_slow(self):
        package = self.export("rogue-gold", "roguegold")
        self.assert_sound(package)
        self.assertTrue((package / "submissions/time_limit_exceeded/exponential.cpp").exists())

    def test_the_bishop_package_judges_its_own_submissions(self):
        package = self.export("bishop-path", "bishoppath", "legacy", "--pass-fail")
        self.assert_sound(package)
        self.assertNotIn("scor", (package / "problem.yaml").read_text())
        self.assertNotIn("Groups", (package / "problem_statement/problem.en.tex").read_text())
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

    @needs("pandoc")
    def test_the_bishop_reads_back_alike_in_each_format_and_verifies(self):
        packages = [
            self.folder / self.judge("export", "bishop-path", form, "--format", form, status=0).stdout.strip()
            for form in FORMATS
        ]
        for package in packages[1:]:
            self.assertEqual(essence_of(package), essence_of(packages[0]))
        self.assertIn("6 passed", self.judge("verify", packages[1], status=0).stdout)
