"""judge grade, and what its sandbox stops."""

import csv
import os
import socket

from classroom import ClassTest
from kit import ADD, SUM_GROUPS, SUM_PROBLEM, needs

from judgekit.build.warden import warden_program
from judgekit.problem.readers import load_problem
from judgekit.run.runner import Runner
from judgekit.verdict.judge import Judge
from judgekit.verdict.preparation import prepared_cases
from judgekit.verdict.result import Outcome, Result
from judgekit.verdict.scores import resolved, score_of
from judgekit.verdicts import Verdict
from programs import ROOT


class GradeTest(ClassTest):
    def setUp(self):
        super().setUp()
        self.write(SUM_PROBLEM, "sum")

    def grade(self, *arguments, status=0):
        """Gives the result, and each person's total."""
        totals = self.marks(*arguments, "--solutions", "class", status=status)
        return self.last, totals


class Marks(GradeTest):
    def test_without_the_sandbox_no_mark_depends_on_the_teacher_s_folder_or_on_another_run(self):
        at_home = "import os, sys\nif os.path.exists('input.txt'): sys.stdin = open('input.txt')\n" + ADD
        litters = f"open('input.txt', 'x').write('0 0')\n{ADD}"
        self.write({"class/anna.py": litters, "class/bo.py": at_home, "sum/main.py": at_home})
        self.file("input.txt", b"9 9")
        self.assertEqual(self.grade("./sum", "--no-sandbox")[1], {"anna": 100, "bo": 100})

    def test_a_fault_costs_only_its_own_marks(self):
        self.write(SUM_PROBLEM | {"problem.toml": f"format = 1\n{SUM_GROUPS}"}, "other")
        self.write(
            {
                "anna/sum.py": ADD,
                "anna/other.py": "print(4)",
                "bo/sum.py": "print(4)",
                "bo/notes.txt": "",
                "cy/sum.py": "(",
                "cy/other.py": "import signal; signal.pause()",
                "stray.py": ADD,
            },
            "class",
        )
        (self.folder / "class/bo/other.py").symlink_to("../../sum/main.py")
        result, totals = self.grade("./sum", "./other", "--no-sandbox", "--jobs", 2, "--time-limit", 0.5)
        self.assertEqual(totals, {"anna": 130, "bo": 50, "cy": 0})
        self.assertRegex(result.stdout, r"bo +50 +0 \(missing\) +50\ncy +0 \(CE\) +0 +0\n")
        self.assertEqual(
            [line.split()[2] for line in result.stderr.splitlines()[1:]],
            ["class/bo/notes.txt", "class/bo/other.py", "class/stray.py"],
        )
        self.assertEqual(
            {case["verdict"] for case in self.people["cy"]["problems"]["other"]["cases"]}, {"TLE"}
        )

    def test_partial_points_are_a_share_of_a_case_and_a_je_is_exit_1(self):
        self.program(ADD, "class/anna.py")
        self.program("print('points 0.25'); exit(7)", "sum/checker.py")
        self.assertEqual(self.grade("./sum", "--no-sandbox")[1], {"anna": 25})
        self.program("exit(3)", "sum/checker.py")
        self.assertRegex(
            self.grade("./sum", "--no-sandbox", "--csv", "m.csv", status=1)[0].stdout, r"0 \(JE\) +\?"
        )
        self.assertIn('"anna","JE","JE"', (self.folder / "m.csv").read_text(encoding="utf-8"))

    def test_the_problem_s_own_main_solution_is_tried_first(self):
        self.program(ADD, "class/anna.py")
        for files, message in [
            ({"main.py": "print(4); assert input() == '2 2'"}, "is RE on the case large"),
            ({"main.py": ADD, "tests/small.ans": "5"}, "is WA on the case small"),
        ]:
            self.write(files, "sum")
            self.assertIn(message, self.refusal("--no-sandbox"))
        for main, warning in [("import time; time.sleep(9)", "is TLE on"), ("(", "cannot be built")]:
            self.write(SUM_PROBLEM | {"main.py": main}, "sum")
            result, totals = self.grade("./sum", "--no-sandbox", "--time-limit", 0.5)
            self.assertEqual(totals, {"anna": 100})
            self.assertRegex(result.stderr, f"warning: sum: .*main solution {warning}")

    def test_names_stay_text_in_a_spreadsheet(self):
        self.write({f"{name}.py": ADD for name in ("=1+1", 'Zoë "Z", Jr', "a;=b")}, "class")
        self.grade("./sum", "--no-sandbox", "--csv", "marks.csv")
        text = (self.folder / "marks.csv").read_text(encoding="utf-8")
        self.assertEqual(text[0], "\ufeff")
        self.assertIn('"a;=b"', text)
        self.assertEqual(
            list(csv.reader(text[1:].splitlines())),
            [["name", "sum", "total"], *([name, "100", "100"] for name in ("'=1+1", "a;=b", 'Zoë "Z", Jr'))],
        )

    def test_our_groups_reward_a_partial_solution_and_not_a_constant(self):
        def score(problem, cases, passes):
            verdicts = {case.name: Verdict.AC if passes(case) else Verdict.WA for case in cases}
            root = resolved(problem.scoring.root, list(verdicts))
            return score_of(root, lambda name: Result(name, Outcome(verdicts[name]))).points

        for problem in map(load_problem, ("chess-render-move", "rogue-gold", "bishop-path")):
            # A case whose answer is yet to be made is given to the constant.
            cases = problem.tests.find()
            self.assertEqual(score(problem, cases, lambda it: it.recipe or it.answer.read_text() == "0\n"), 0)

        cases = [case._replace(recipe=case.recipe and case.recipe._replace(answerer=None)) for case in cases]
        cases = prepared_cases(Judge(problem, self.enterContext(Runner(warden_program))), cases)
        boards = {case.name: list(map(int, case.input.read_text().split()[:2])) for case in cases}
        for points, fits in [
            (20, lambda rows, columns: rows == columns == 8),
            (40, lambda rows, columns: rows == columns),
            (25, lambda rows, columns: min(rows, columns) <= 2),
        ]:
            self.assertEqual(score(problem, cases, lambda case, fits=fits: fits(*boards[case.name])), points)

    def test_without_a_working_bubblewrap_it_refuses(self):
        self.program(ADD, "class/anna.py")
        self.program("#!/bin/sh\necho no namespaces >&2; exit 1", "bin/bwrap").chmod(0o755)
        self.set_variables(PATH=f"{self.folder}/bin:{os.environ['PATH']}")
        message = self.judge("grade", "./sum", "--solutions", "class", status=1).stderr
        self.assertRegex(message, "(?s)no namespaces.*apparmor_restrict.*seccomp=unconfined.*--no-sandbox")


@needs("bwrap")
class Sandbox(GradeTest):
    def test_what_works_without_it_is_stopped(self):
        home = self.program("secret", "home/diary").parent
        self.set_variables(HOME=str(home), PYENV_SECRET="secret")
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        attempts = {
            "answer": f"open('{self.folder}/sum/tests/large.ans')",
            "main": f"open('{self.folder}/sum/main.py')",
            "ours": f"open('{ROOT}/solvers/bishop-path/route.hpp')",
            "neighbour": f"open('{self.folder}/class/honest.py')",
            "home": f"open('{home}/diary')",
            "variable": "import os; os.environ['PYENV_SECRET']",
            "first": "import os; assert 'PYENV_SECRET' in open(f'/proc/{os.getppid()}/environ').read()",
            "write": f"open('{self.folder}/written', 'w')",
            "listener": f"import socket; socket.create_connection({listener.getsockname()}, 5)",
        }
        self.write({f"{name}.py": f"{attempt}\n{ADD}" for name, attempt in attempts.items()}, "class")
        self.program(f"open('scratch', 'w'); {ADD}", "class/honest.py")
        answers = ",\n".join(
            f'\n#include "{self.folder}/sum/tests/{name}.ans"\n' for name in ("small", "large")
        )
        self.program(
            f"#include <stdio.h>\nint a[] = {{{answers}}};\n"
            'int main() { printf("%d", a[getchar() > 50]); }',
            "class/compiler.c",
        )
        cheats = [*attempts, "compiler"]
        self.assertEqual(self.grade("./sum")[1], dict.fromkeys(cheats, 0) | {"honest": 100})
        self.assertFalse((self.folder / "written").exists())
        (self.folder / "class/first.py").unlink()  # Its parent has no variables outside the sandbox either.
        self.assertEqual(set(self.grade("./sum", "--no-sandbox")[1].values()), {100})

    def test_nothing_but_its_own_folder_can_be_written(self):
        places = "/new", "/dev/new", "/usr/new", "/etc/new", "/program/new"
        for place in places:
            self.expect("RE", f"open('{place}', 'w'); print(3)", "--sandbox")
        self.expect("AC", "open('/proc/self/fd/0', 'w').write('spoilt'); print(3)", "--sandbox")
        self.assertEqual((self.folder / "cases/1.in").read_text(), "1 2\n")

    def test_an_output_file_that_links_to_the_answer_is_none(self):
        self.expect(
            "WA",
            f"import os; os.symlink('{self.folder}/cases/1.ans', 'out')",
            "--sandbox",
            "--output-file",
            "out",
        )

    def test_limits_and_signals_are_seen_through_it(self):
        self.assertIn("SIGABRT", self.expect("RE", "import os; os.abort()", "--sandbox")[0])
        self.expect("MLE", "hoard = b'x' * (100 << 20); print(3)", "--sandbox", "--memory-limit", 50)
        self.expect("TLE", "while True: pass", "--sandbox", "--time-limit", 0.3)
