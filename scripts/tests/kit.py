"""Runs scripts/judge as a user does, in a folder of the test's own."""

import json
import shutil
import subprocess
import sys

from programs import ROOT, ProgramTest

JUDGE = [sys.executable, str(ROOT / "scripts" / "judge")]
PATIENCE_SECONDS = 300
ADD = "print(sum(map(int, input().split())))\n"


def copy_project(folder):
    for name in ("common", "docs", "scripts", "solvers", "testdata"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("CMakeLists.txt", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


class KitTest(ProgramTest):
    """Its folder has cases/1.in and cases/1.ans, of a problem that ADD solves."""

    kit = JUDGE

    def setUp(self):
        super().setUp()
        (self.folder / "cases").mkdir()
        self.case("1", b"1 2\n", b"3\n")

    def case(self, name, question, answer, suffix=".ans"):
        self.file(f"cases/{name}.in", question)
        self.file(f"cases/{name}{suffix}", answer)

    def program(self, text, name="solution.py"):
        return self.file(name, text.encode())

    def judge(self, *arguments, status):
        result = subprocess.run(
            [*self.kit, *map(str, arguments)],
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
        )
        self.assertNotIn("Traceback", result.stderr)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def trial(self, solution, *options, verdicts):
        """Expects these verdicts on cases/. Returns what was shown, and the JSON report's cases."""
        status = 0 if set(verdicts) == {"AC"} else 1
        arguments = ["--solution", solution, "--cases", "cases", "--json", "report.json", *options]
        shown = self.judge("test", *arguments, status=status).stdout
        cases = json.loads((self.folder / "report.json").read_bytes())["cases"]
        self.assertEqual([case["verdict"] for case in cases], verdicts, shown)
        return shown, cases

    def expect(self, verdict, text, *options, name="solution.py"):
        """The same for one case and a program's text."""
        shown, cases = self.trial(self.program(text, name), *options, verdicts=[verdict])
        return shown, cases[0]
