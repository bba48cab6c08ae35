"""Each release's tests of the judge kit, run against today's scripts/judge.

The kit's Python modules were never released. So only the tests of a KitTest class count, which go through the
command line, and a file that imports judgekit is left out.
"""

import ast
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from builds import HERE, RELEASES, ROOT, Outcome, in_parallel, sources_of, todays_programs


class OldTest(NamedTuple):
    release: str
    name: str  # As unittest has it: MODULE.CLASS.METHOD.


def tests_of(release: str) -> Iterator[tuple[OldTest, str]]:
    """Each with its code."""
    for path in sorted((sources_of(release) / "scripts" / "tests").glob("test_*.py")):
        text = path.read_text(encoding="utf-8")
        if re.search(r"(?m)^\s*(from|import) judgekit\b", text):
            continue
        kit_classes = {"KitTest"}
        for group in ast.parse(text).body:
            if not isinstance(group, ast.ClassDef) or kit_classes.isdisjoint(map(ast.unparse, group.bases)):
                continue
            kit_classes.add(group.name)
            for method in group.body:
                if isinstance(method, ast.FunctionDef) and method.name.startswith("test"):
                    yield OldTest(release, f"{path.stem}.{group.name}.{method.name}"), ast.unparse(method)


def check_kit(only: str) -> Iterator[Outcome]:
    # A test that a later release kept word for word is run once, as that release's.
    tests = {(test.name, code): test for release in RELEASES for test, code in tests_of(release)}
    environment = os.environ | {"SOLVERKIT_BIN": str(todays_programs())}

    def run_test(test: OldTest) -> Outcome:
        command = [
            sys.executable,
            str(HERE / "one_test.py"),
            str(sources_of(test.release)),
            str(ROOT),
            test.name,
        ]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        return Outcome(test.release, test.name, done.stderr if done.returncode else "")

    yield from in_parallel(run_test, [test for test in tests.values() if only in test.name])
