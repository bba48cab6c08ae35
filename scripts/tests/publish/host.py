"""What the tests of exported packages share: they build and run a package's parts as a host does."""

import random
import shutil
import subprocess
import sys

from kit import KitTest, needs_yaml

from judgekit.problem.readers import load_problem
from judgekit.run.job import bytes_of

FORMATS = ("legacy", "2025-09", "domjudge")
# Judges run Python under PyPy, which is older.
PYTHON = shutil.which("pypy3") or sys.executable


def essence_of(package):
    """Returns all that decides the verdicts in a package, as the kit's reader finds it."""

    def text_of(path):
        files = sorted(path.rglob("*")) if path.is_dir() else [path]
        return [file.read_bytes() for file in files if file.is_file() and file.name != "tools.json"]

    problem = load_problem(str(package))
    cases = problem.tests.find()
    return {
        "solutions": len(problem.jury.solutions),
        "inputs": {bytes_of(case.input) for case in cases},
        "comparisons": {case.checking.comparison for case in cases},
        "tools": [text_of(tool.source.path) for tool in cases[-1].checking.tools],
    }


@needs_yaml
class HostTest(KitTest):
    def export(self, problem, short_name, form="legacy", *options):
        self.warnings = self.judge("export", problem, form, "--format", form, *options, status=0).stderr
        return self.folder / form / short_name

    def build(self, part):
        """From a copy of its file or folder alone."""
        room = self.folder / "built" / part.relative_to(self.folder)
        room.mkdir(parents=True)
        sources = [shutil.copy(path, room) for path in (part.iterdir() if part.is_dir() else [part])]
        if (room / "build").exists():
            subprocess.run(["./build"], cwd=room, check=True)
            return [room / "run"]
        if sources[0].endswith(".py"):
            return [PYTHON, *sources]
        compiler = ["cc"] if sources[0].endswith(".c") else ["c++", "-std=gnu++17"]
        subprocess.run([*compiler, *sources, "-o", room / "program"], check=True)
        return [room / "program"]

    def grade(self, checker, question, output):
        arguments = [question, question.with_suffix(".ans"), f"{self.folder}/", "case_sensitive"]
        return subprocess.run([*checker, *arguments], input=output).returncode

    def assert_sound(self, package):
        self.assertIn("license: unknown\n", (package / "problem.yaml").read_text())
        self.assertRegex(
            (package / "problem_statement/problem.en.tex").read_text(), r"\A\\problemname\{.+\}\n"
        )
        is_custom = "validation: custom" in (package / "problem.yaml").read_text()
        self.assertEqual((package / "output_validators").exists(), is_custom)
        self.assertTrue((package / "submissions/accepted/submission.cpp").exists())
        for folder in ("data/sample", "data/secret", "submissions/accepted"):
            self.assertTrue(any((package / folder).iterdir()), folder)
        for source in package.glob("submissions/*/*"):
            self.assertNotIn('#include "', source.read_text())
            self.assertLess(source.stat().st_size, 128 << 10)

        validator = self.build(package / "input_validators/validator")
        for question in {path.resolve() for path in package.glob("data/**/*.in")}:
            answer = question.with_suffix(".ans").read_bytes()
            self.assertEqual(subprocess.run(validator, input=question.read_bytes()).returncode, 42, question)
            self.assertTrue(
                answer.endswith(b"\n") and b"\r" not in answer and len(answer) < 8 << 20, question
            )
        for junk in (b"", random.Random(1).randbytes(1024), b"some words\n"):
            self.assertNotEqual(subprocess.run(validator, input=junk, capture_output=True).returncode, 42)
