"""A Python script that is forked for each run does what a fresh Python does."""

import contextlib
from pathlib import Path

from kit import KitTest

from judgekit.build.warden import warden_program
from judgekit.run.environment import short_list
from judgekit.run.job import Job, Limits, Program, fault_of
from judgekit.run.runner import Runner
from judgekit.run.warm import warmed

SCRIPTS = {
    "globals": "print(sorted(globals()), __name__, __file__, __doc__, __spec__); leftover = 1",
    "arguments": "import sys; print(sys.argv, sys.path[0], sys.modules['__main__'].__dict__ is globals())",
    "streams": (
        "import os, sys; print(open(0).read(), sys.stdout.isatty(), "
        "sys.stdout.encoding, len(os.listdir('/proc/self/fd')))"
    ),
    "state": "import math; print(hasattr(math, 'mark')); math.mark = 1",
    "unflushed": "out = open(1, 'w'); out.write('late')",
    "at_exit": "import atexit; atexit.register(print, 'bye')",
    "thread": (
        "import threading, time; threading.Thread(target=lambda: (time.sleep(0.05), print('later'))).start()"
    ),
    "finalizer": "class A:\n    def __del__(self): print('gone')\na = A()",
    "exit": "print('before'); exit(0); print('after')",
    "beside": "import neighbour; print(neighbour.runs.append(1), neighbour.runs)",
}
# A forked script is called from the server's code, and a fresh one from none.
IS_FORKED = "import sys; is_forked = bool(sys._getframe().f_back)\n"


class ForkedScripts(KitTest):
    def setUp(self):
        super().setUp()
        self.enterContext(contextlib.chdir(self.folder))
        self.runner = self.enterContext(Runner(warden_program))

    def both_ways(self, text, name="script.py"):
        script = self.program(text, name)
        fresh = Program(
            ["python3", str(script)], short_list() | {"PYTHONDONTWRITEBYTECODE": "1"}, source=script
        )
        return fresh, warmed(fresh)

    def test_each_prints_what_a_fresh_python_prints(self):
        self.program("runs = []", "neighbour.py")
        for name, text in SCRIPTS.items():
            with self.subTest(name):
                fresh, forked = self.both_ways(
                    f"{IS_FORKED}print(is_forked); del is_forked\n{text}", f"{name}_a.py"
                )
                outputs = [
                    self.runner.run(Job(each, ["x y"], b"1\n")).output for each in (fresh, forked, forked)
                ]
                self.assertEqual(outputs[1:], [outputs[0].replace(b"False\n", b"True\n", 1)] * 2)
                self.assertNotEqual(outputs[0], outputs[1])

    def test_each_run_starts_in_its_job_s_folder(self):
        _, forked = self.both_ways(f"{IS_FORKED}import os; print(is_forked, os.getcwd())")
        for folder in (self.folder / "cases", None):
            output = self.runner.run(Job(forked, folder=folder)).output.decode()
            self.assertEqual(output, f"True {(folder or self.folder).resolve()}\n")

    def test_python_starts_once_and_each_run_has_its_own_random_numbers(self):
        _, forked = self.both_ways("import os, random; print(hash('a text'), random.random())")
        hashes, numbers = zip(*(self.runner.run(Job(forked)).output.split() for _ in range(5)), strict=True)
        self.assertEqual((len(set(hashes)), len(set(numbers))), (1, 5))  # Each start has its own hash.

    def test_limits_and_clean_up_hold(self):
        breed = IS_FORKED + "import os, time\nif not (child := os.fork()): os.setsid(); time.sleep(99)\n"
        breed += "print(is_forked, child, flush=True)\n"
        for ending, limits, verdict in [
            ("while True: pass", Limits(0.2), "TLE"),
            ("hoard = b'x' * (60 << 20)", Limits(memory_bytes=40 << 20), "MLE"),
            ("exit('no')", Limits(), "RE"),
        ]:
            _, forked = self.both_ways(breed + ending, f"{verdict}.py")
            run = self.runner.run(Job(forked, limits=limits))
            is_forked, child = run.output.decode().split()
            self.assertEqual((is_forked, fault_of(run, forked, limits).verdict), ("True", verdict))
            self.assertFalse(Path("/proc", child).exists())

    def test_stress_forks_the_jury_s_scripts_and_that_causes_no_failure(self):
        noted = IS_FORKED + f"print(is_forked, file=open('{self.folder}/notes', 'a'))\n"
        self.write({"brute.py": noted + "print(is_forked)", "refuses.py": noted + "sys.exit(is_forked)"})
        for jury in (
            ["brute.py"],
            ["echo False", "--validator=refuses.py"],
            ["echo", "--checker=refuses.py"],
        ):
            self.file("notes", b"")
            self.judge("stress", "echo False", jury[0], "echo", *jury[1:], "--rounds", 2, status=0)
            self.assertEqual((self.folder / "notes").read_text().split(), ["True", "False"] * 2)
