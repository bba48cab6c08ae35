"""A traced program is held to its memory limit as any other is."""

import sys
import unittest

from judgekit.build.warden import warden_program
from judgekit.run.job import MEGABYTE, Job, Limits, Program, fault_of
from judgekit.run.runner import Runner
from judgekit.run.trace import Trace

LIMITS = Limits(memory_bytes=100 * MEGABYTE)
HOARD = "hoard = b'x' * (40 << 20)\n"
FORK_INTO_THREE = "import os, time\nos.fork() and os.fork()\n"


def verdict_of(script):
    program = Program([sys.executable, "-c", script])
    with Runner(warden_program) as runner:
        fault = fault_of(runner.run(Job(program, limits=LIMITS, trace=Trace())), program, LIMITS)
    return fault and fault.verdict


class Memory(unittest.TestCase):
    def test_what_its_processes_share_counts_once(self):
        self.assertIsNone(verdict_of(HOARD + FORK_INTO_THREE + "time.sleep(0.3)"))

    def test_what_each_has_of_its_own_adds_up(self):
        self.assertEqual(verdict_of(FORK_INTO_THREE + HOARD + "time.sleep(30)"), "MLE")
