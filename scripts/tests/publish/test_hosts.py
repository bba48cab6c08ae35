"""An exported problem under a host's own rules, which differ from the kit's in small ways."""

import os
import select
import subprocess
import tempfile
from pathlib import Path

from kit import SUM_PROBLEM, KitTest, needs_yaml

from judgekit.publish.packages.portable import portable_python

INTERACTOR = r"""#include <stdio.h>
#include <unistd.h>
int main() {
    int said = 0;
    puts("1 2"), fflush(stdout), scanf("%d", &said);
    if (said == 6) _exit(0);
    puts(said == 3 ? "yes" : "no");
    fputs(said == 4 ? "wrong answer" : said == 5 ? "partially correct (1)" : "", stderr);
    return said == 3 ? 0 : said == 7 ? 3 : 1;
}"""


@needs_yaml
class Hosts(KitTest):
    def export(self, files, *options):
        samples = {"tests/sample.in": "1 2\n", "tests/sample.ans": "3\n", "statement.tex": "Add."}
        self.write(SUM_PROBLEM | samples | files, "sum")
        self.last = self.judge("export", "./sum", "out", *options, status=0)
        return self.folder / "out/sum"

    def test_a_source_with_a_declared_encoding_becomes_utf_8(self):
        for opening in ("", "#!/usr/bin/python3\n", "\n"):
            text = f"{opening}# -*- coding: cp1251 -*-\nword = '\udcd1'\n"
            exec(portable_python(text).encode("utf-8"), names := {})
            self.assertEqual(names["word"], "С")
        self.export({"main.py": text.encode(errors="surrogateescape")})

    def test_the_validator_may_write_its_copy_of_the_largest_output(self):
        settings = (self.export({"checker.py": ""}) / "problem.yaml").read_text()
        self.assertIn("  output: 64\n  validation_output: 72\n", settings)

    def talk(self, package, solution, *terms):
        """As problemtools does, this holds each pipe open until the process that writes to it has ended.

        Returns the validator's exit status, and whether it has ended first.
        """
        folder = package / "output_validators/checker"
        if not (folder / "interactor").exists():
            subprocess.run(["./build"], cwd=folder, check=True)
        self.feedback = Path(tempfile.mkdtemp(dir=self.folder))
        (its_input, said), (heard, its_output) = os.pipe(), os.pipe()
        command = [folder / "run", package / "data/sample/sample.in", os.devnull, f"{self.feedback}/", *terms]
        validator = subprocess.Popen(command, stdin=its_input, stdout=its_output)
        contestant = subprocess.Popen(solution, stdin=heard, stdout=said)
        ends = {os.pidfd_open(validator.pid): its_output, os.pidfd_open(contestant.pid): said}
        order = []
        while ends and (ready := select.select(list(ends), [], [], 60)[0]):
            order.append(ends.pop(ready[0]))
            os.close(order[-1])
        for process in (validator, contestant):
            process.kill()
            process.wait()
        return validator.returncode, order[:1] == [its_output]

    def test_a_solution_may_read_to_the_end_where_there_is_an_interactor_and_a_checker(self):
        interactor = "import sys; print(1, 2, flush=True); open(sys.argv[2], 'w').write(input())"
        checker = "import sys; sys.exit(open(sys.argv[2]).read() != '3')"
        package = self.export({"interactor.py": interactor, "checker.py": checker}, "--pass-fail")
        self.assertEqual(self.talk(package, ["sh", "-c", "echo 3; cat >/dev/null"])[0], 42)
        self.assertEqual(self.talk(package, ["sh", "-c", "echo 4; cat >/dev/null"])[0], 43)

    def test_nothing_outlives_a_compiled_interactor_that_rejects(self):
        package = self.export({"interactor.c": INTERACTOR})
        for said, status, message, score in [
            (3, 42, "", "10"),
            (4, 43, "wrong answer", None),
            (5, 42, "partially correct (1)", "0.1"),
            (6, 42, "", "10"),
            (7, 1, "the checker or the interactor says that the jury is wrong", None),
        ]:
            solution = ["sh", "-c", f"read a; echo {said}; read b; sleep 0.2; exit 1"]
            found, has_ended_first = self.talk(package, solution, "partial", "points=10")
            self.assertEqual(found, status, said)
            self.assertTrue(has_ended_first or status != 43)
            self.assertIn(message, (self.feedback / "judgemessage.txt").read_text())
            scores = [float(path.read_text()) for path in self.feedback.glob("score*")]
            self.assertEqual(scores, [float(score)] if score else [])

    def test_a_solution_that_crashes_once_it_is_rejected_is_promised_no_wa(self):
        wrong = "input(); print(4, flush=True); input()"
        files = {"quits.py": wrong, "crashes.py": wrong + "; input()", "interactor.c": INTERACTOR}
        settings = "format = 1\nsubmissions = { 'quits.py' = 'WA', 'crashes.py' = 'WA' }"
        folder = self.export(files | {"problem.toml": settings}, "--pass-fail") / "submissions"
        self.assertTrue((folder / "wrong_answer/quits.py").exists())
        self.assertTrue((folder / "rejected/crashes.py").exists())

    def test_an_interactor_that_must_close_its_output_is_refused(self):
        interactor = "import os, sys; print(1, 2, flush=True); os.close(1); os._exit(input() != '3')"
        files = {"interactor.py": interactor, "main.py": "import sys; sys.stdin.read(); print(3)"}
        self.write(
            SUM_PROBLEM | files | {"problem.toml": "format = 1\ntime_limit = 0.3", "statement.md": ""}, "sum"
        )
        self.assertIn("close its output", self.judge("export", "./sum", "out", status=1).stderr)
