"""No solution hangs or breaks the kit, and nothing of it outlives the run."""

import signal
import subprocess
import time
from pathlib import Path

from kit import ADD, JUDGE, PATIENCE_SECONDS, KitTest

# A child in a session of its own, which holds stdout open and ignores SIGTERM. Both write down their ids.
# It is C, which needs none of the time limit to start.
BREED = """
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
int main() {
    signal(SIGTERM, SIG_IGN);
    int child = fork();
    if (child == 0) return setsid(), sleep(1000);
    FILE* file = fopen("HERE/draft", "w");
    fprintf(file, "%d %d", getpid(), child);
    fclose(file);
    rename("HERE/draft", "HERE/pids");
    THEN;
}
"""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Streams(KitTest):
    def test_a_solution_need_not_read_its_input(self):
        self.case("1", b"1 " * 5_000_000, b"3\n")
        self.expect("AC", "print(3)")

    def test_stderr_is_shown_only_on_failure(self):
        debug = "import sys; print('x is 9', file=sys.stderr)\n"
        self.assertNotIn("x is 9", self.expect("AC", debug + ADD)[0])
        self.assertIn("x is 9", self.expect("WA", debug)[0])

    def test_a_flood_on_stderr_is_cut_short(self):
        shown, cases = self.trial("yes >&2", "--time-limit", 0.3, verdicts=["TLE"])
        self.assertLess(len(shown) + len(cases[0]["stderr"]), 10_000)

    def test_bytes_that_are_not_text_are_shown_as_escapes(self):
        shown, _ = self.expect("WA", r"import os; os.write(1, b'\xff\x1b[2J\0'); os.write(2, b'\xc3\x07')")
        self.assertIn(r"\xff\x1b[2J\x00", shown)
        self.assertIn(r"\xc3\x07", shown)

    def test_a_solution_that_closes_its_output_and_goes_on_is_tle(self):
        self.trial("echo 3; exec >&- 2>&-; sleep 1000", "--time-limit", 0.2, verdicts=["TLE"])


class Processes(KitTest):
    def survivors(self):
        pids = (self.folder / "pids").read_text().split()
        self.assertEqual(len(pids), 2)
        return [pid for pid in pids if Path("/proc", pid).exists()]

    def breeder(self, then):
        return self.program(BREED.replace("THEN", then).replace("HERE", str(self.folder)), "breed.c")

    def start_a_long_run(self, solution=None):
        solution = solution or self.breeder("sleep(1000)")
        command = [*JUDGE, "test", "--cases", "cases", "--solution", solution, "--time-limit", "1000"]
        # A shell starts its background jobs with SIGINT ignored, and the kit would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        kit = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        self.enterContext(kit)
        self.addCleanup(kit.kill)
        wait_until((self.folder / "pids").exists)
        self.assertEqual(len(self.survivors()), 2)
        return kit

    def test_children_end_with_a_solution_that_has_answered(self):
        self.trial(self.breeder('puts("3")'), verdicts=["AC"])
        self.assertEqual(self.survivors(), [])

    def test_children_end_with_a_time_out(self):
        self.trial(self.breeder("sleep(1000)"), "--time-limit", 1, verdicts=["TLE"])
        self.assertEqual(self.survivors(), [])

    def test_a_solution_that_stops_itself_is_tle(self):
        self.trial(self.breeder("raise(SIGSTOP)"), "--time-limit", 1, verdicts=["TLE"])
        self.assertEqual(self.survivors(), [])

    def test_a_solution_that_kills_its_group_kills_only_itself(self):
        self.assertIn("SIGKILL", self.expect("RE", "import os; os.killpg(0, 9)")[0])

    def test_ctrl_c_ends_everything_quietly(self):
        kit = self.start_a_long_run()
        kit.send_signal(signal.SIGINT)
        self.assertEqual((kit.wait(PATIENCE_SECONDS), kit.stderr.read(), self.survivors()), (130, b"", []))

    def test_sigterm_ends_a_compiler_too(self):
        self.program("#!/bin/sh\nsleep 1000 &\necho $$ $! >draft; mv draft pids; wait\n", "compiler").chmod(
            0o755
        )
        self.set_variables(CC=str(self.folder / "compiler"))
        kit = self.start_a_long_run(self.program("", "empty.c"))
        kit.terminate()
        self.assertEqual((kit.wait(PATIENCE_SECONDS), self.survivors()), (143, []))

    def test_a_run_under_nohup_survives_a_hangup(self):
        solution = "touch started; while [ ! -e hung-up ]; do sleep 0.01; done; echo 3"
        command = ["nohup", *JUDGE, "test", "--cases", "cases", "--solution", solution, "--time-limit", "100"]
        with subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL
        ) as kit:
            wait_until((self.folder / "started").exists)
            kit.send_signal(signal.SIGHUP)
            self.file("hung-up", b"")
            self.assertEqual(kit.wait(PATIENCE_SECONDS), 0)

    def test_ctrl_c_while_the_kit_loads_is_quiet(self):
        self.start_the_kit_afresh()
        self.set_variables(PYTHONPATH=self.program("raise KeyboardInterrupt", "early/argparse.py").parent)
        self.assertEqual(self.judge("test", status=130).stderr, "")

    def test_everything_ends_when_the_kit_is_killed(self):
        self.start_a_long_run().kill()
        wait_until(lambda: not self.survivors())
