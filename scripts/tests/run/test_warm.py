"""A Python script that is forked for each run does what a fresh Python does."""

import subprocess
from pathlib import Path

from kit import KitTest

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


class ForkedScripts(KitTest):
    def test_each_prints_what_a_fresh_python_prints(self):
        self.program("runs = []", "neighbour.py")
        for name, text in SCRIPTS.items():
            with self.subTest(name):
                script = self.program(text, f"{name}_script.py")
                expected = subprocess.run(
                    ["python3", "-B", script, "x y"], input=b"1\n", capture_output=True, check=True
                )
                self.file("expected", expected.stdout)
                # The checker notes each answer, so a difference that an ordinary run would hide shows too.
                self.file("seen", b"")
                checker = "sh -c 'cat $3 >> seen' sh"
                options = ["--generator", "printf '1\\n%.0s'", "--checker", checker, "--rounds", 3]
                self.judge("stress", "cat expected", f"{script.name} 'x y'", *options, status=1)
                self.assertEqual((self.folder / "seen").read_bytes(), expected.stdout * 3)

    def test_python_starts_once_and_each_run_has_its_own_random_numbers(self):
        note = "import os, random; print(os.getppid(), random.random(), file=open('notes', 'a'))"
        self.judge("stress", "true", self.program(note), "echo", "--rounds", 5, status=0)
        parents, numbers = zip(*map(str.split, (self.folder / "notes").read_text().splitlines()), strict=True)
        self.assertEqual((len(set(parents)), len(set(numbers))), (1, 5))

    def test_limits_and_clean_up_hold(self):
        breed = (
            "import os, time\nif os.fork() == 0: os.setsid(); "
            "print(os.getpid(), file=open('pids', 'a'), flush=True); time.sleep(99)\n"
        )
        for ending, verdict in [
            ("while True: pass", "TLE"),
            ("hoard = b'x' * (300 << 20)", "MLE"),
            ("exit('no')", "RE"),
        ]:
            solution = self.program(f"{breed}time.sleep(0.1)\n{ending}")
            options = [
                "--time-limit",
                1,
                "--shrink",
                "numbers",
                "--seed",
                2,
            ]  # A shrunk input's runs are forked.
            shown = self.judge("stress", solution, "echo", *options, status=1).stdout
            self.assertRegex(shown, f"\n{verdict} ")
        self.assertFalse(
            [pid for pid in (self.folder / "pids").read_text().split() if Path("/proc", pid).exists()]
        )

    def test_forking_causes_no_failure(self):
        is_forked = "import sys; is_forked = bool(sys._getframe().f_back)\n"
        self.write({"a.py": is_forked + "print(is_forked)", "refuses.py": is_forked + "sys.exit(is_forked)"})
        options = ["--validator", "refuses.py", "--rounds", 3]
        self.judge("stress", "a.py", "a.py", "echo", *options, status=0)
        self.judge("stress", "a.py", "a.py", "echo", "--checker", "refuses.py", "--rounds", 3, status=0)
