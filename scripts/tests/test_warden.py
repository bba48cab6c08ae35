"""The process that watches over a run, on its own."""

import json
import subprocess
import sys

from programs import ROOT, ProgramTest


class Warden(ProgramTest):
    def test_it_works_in_a_python_built_without_pidfd_open(self):
        start = "import os, warden; vars(os).pop('pidfd_open', None); warden.serve()"
        limits = {"seconds": 60, "memory_bytes": 1 << 30, "output_bytes": 100}
        request = {
            "command": ["echo", "3"],
            "input": "/dev/null",
            "output": str(self.folder / "out"),
            **limits,
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(
            [sys.executable, "-c", start], cwd=ROOT / "scripts/judgekit", text=True, **pipes
        ) as warden:
            print(json.dumps(request), file=warden.stdin, flush=True)
            self.assertIn('"status": 0,', warden.stdout.readline())
        self.assertEqual((self.folder / "out").read_text(), "3\n")
