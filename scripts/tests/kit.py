"""Runs scripts/judge as a user does, in a folder of the test's own."""

import importlib.util
import io
import json
import os
import shutil
import subprocess
import sys
import unittest
import zipfile
from unittest import mock

from forked import load_the_kit, run_forked

from judgekit.build import cache
from programs import ROOT, ProgramTest

JUDGE = [sys.executable, str(ROOT / "scripts" / "judge")]
PATIENCE_SECONDS = 300
PROJECT_FOLDERS = ("common", "docs", "scripts", "solvers", "testdata")
ADD = "print(sum(map(int, input().split())))\n"
ADD_IN_AWK = "awk '{ print $1 + $2 }'"
SUM_PROBLEM = {
    "problem.toml": "format = 1\n",
    "main.py": ADD,
    "tests/small.in": "2 2\n",
    "tests/small.ans": "4\n",
    "tests/large.in": "70 80\n",
    "tests/large.ans": "150\n",
}
SUM_GROUPS = "[groups]\nsmall = { points = 30, cases = ['small'] }\nall = { points = 70, cases = ['*'] }\n"

# Stands in for testlib, with two habits that trouble a wrapper: it exits, and it minds not being registered.
TESTLIB = """#pragma once
#include <cctype>
#include <cstdio>
#include <cstdlib>
static struct Registry { bool is_on = false; ~Registry() { if (!is_on) std::_Exit(3); } } registry;
inline void quit(int status) { fprintf(stderr, "status %d", status); registry.is_on = true; exit(status); }
"""
TESTLIB_PROBLEM = {
    "problem.toml": 'format = 1\nstyle = "testlib"\ninclude = ["lib"]\n'
    'generated.a = { seed = 5, arguments = "70" }',
    "statement.tex": "Halve a number from 10 to 99.",
    "lib/testlib.h": TESTLIB,
    "main.py": "def half(n: int | None) -> float: return n / 2\nprint(half(int(input())))",
    "generator.cpp": '#include "testlib.h"\nint main(int, char** w) {'
    'printf("%d\\n", atoi(w[1]) + atoi(w[2]) % 9); quit(0); }',
    "validator.cpp": """#include "testlib.h"
        int main() { char s[4]; int size = fread(s, 1, 4, stdin);
            quit(size == 3 && isdigit(s[0]) && isdigit(s[1]) && s[2] == 10 ? 0 : 3); }""",
    "checker.cpp": """#include <testlib.h>
        int main(int, char* w[]) { FILE *out = fopen(w[2], "r"), *ans = fopen(w[3], "r");
            double a, b; char more; fscanf(ans, "%lf", &b);
            if (fscanf(out, "%lf %c", &a, &more) != 1) quit(2);
            if (!(std::abs(a - b) < 1e-6)) quit(1);
            registry.is_on = true; }""",
    "tests/sample.in": "11\n",
    "tests/sample.ans": "5.5\n",
}


def needs(*tools):
    """Skips a test, visibly, where a tool is missing. CI sets SOLVERKIT_NO_SKIP, and so runs them all."""
    missing = [tool for tool in tools if not shutil.which(tool)]
    return unittest.skipIf(missing and not os.environ.get("SOLVERKIT_NO_SKIP"), f"{missing} is not installed")


needs_yaml = unittest.skipIf(
    not importlib.util.find_spec("yaml") and not os.environ.get("SOLVERKIT_NO_SKIP"),
    "PyYAML is not installed",
)


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def copy_project(folder):
    for name in PROJECT_FOLDERS:
        shutil.copytree(
            ROOT / name, folder / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in ("CMakeLists.txt", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


class KitTest(ProgramTest):
    """Its folder has cases/1.in and cases/1.ans, of a problem that ADD solves."""

    kit = None  # This is the command that starts the kit. With none, the kit is forked.

    def setUp(self):
        super().setUp()
        load_the_kit()
        self.addCleanup(cache.close)  # A test that calls the kit's functions directly may have opened it.
        self.enterContext(mock.patch.dict(os.environ))
        os.environ.pop("PYTHONPATH", None)  # The tests' modules are not for the solutions.
        (self.folder / "cases").mkdir()
        self.case("1", b"1 2\n", b"3\n")

    def case(self, name, question, answer, suffix=".ans"):
        self.file(f"cases/{name}.in", question)
        self.file(f"cases/{name}{suffix}", answer)

    def program(self, text, name="solution.py"):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        return self.file(name, text if isinstance(text, bytes) else text.encode())

    def set_variables(self, **variables):
        """Sets them until the test ends."""
        os.environ.update({name: str(value) for name, value in variables.items()})

    def start_the_kit_afresh(self, *wrapper):
        """A fork would not get this process's cores, limits or umask, nor heed Python's own variables."""
        self.kit = [*map(str, wrapper), *(self.kit or JUDGE)]

    def use_one_core(self):
        self.start_the_kit_afresh()
        self.addCleanup(os.sched_setaffinity, 0, os.sched_getaffinity(0))
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    def keep_the_core_busy(self):
        self.use_one_core()
        spinner = self.enterContext(subprocess.Popen(["sh", "-c", "while :; do :; done"]))
        self.addCleanup(spinner.kill)

    def mount(self, *options):
        """From now on the kit sees these of bubblewrap's mounts."""
        self.start_the_kit_afresh("bwrap", "--dev-bind", "/", "/", *options)

    def write(self, files, folder="."):
        for name, text in files.items():
            self.program(text, f"{folder}/{name}")

    def judge(self, *arguments, status):
        words = list(map(str, arguments))
        if self.kit:
            command = [*self.kit, *words]
            result = subprocess.run(command, cwd=self.folder, capture_output=True, timeout=PATIENCE_SECONDS)
        else:
            result = run_forked(words, self.folder, PATIENCE_SECONDS)
        result.stdout = result.stdout.decode(errors="backslashreplace")
        result.stderr = result.stderr.decode(errors="backslashreplace")
        self.assertNotRegex(result.stderr, r'File ".*judgekit', result.stderr)
        self.assertIn(
            result.returncode, (0, 1) if status is None else (status,), result.stdout + result.stderr
        )
        return result

    def verdicts(self, *arguments, status=None):
        """Of `test`, by the case's name."""
        report = self.folder / "report.json"
        report.unlink(missing_ok=True)
        self.last = self.judge("test", *arguments, "--json", report, status=status)
        self.assertTrue(report.exists(), self.last.stderr)
        self.report = json.loads(report.read_bytes())
        return {case["case"]: case["verdict"] for case in self.report["cases"]}

    def marks(self, *arguments, status=0):
        """Of `grade`: each person's total."""
        self.last = self.judge("grade", *arguments, "--json", "marks.json", status=status)
        self.people = {
            each["name"]: each for each in json.loads((self.folder / "marks.json").read_bytes())["people"]
        }
        return {name: person["total"] for name, person in self.people.items()}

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
