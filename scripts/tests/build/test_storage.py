"""The cache, and the files that the kit writes, on disks that are shared, damaged, full or read-only."""

import os
import subprocess
import time

from kit import ADD, JUDGE, SUM_PROBLEM, KitTest, needs

THREE_IN_C = '#include <stdio.h>\nint main() { puts("3"); }'
DAY = 24 * 60 * 60


class Cache(KitTest):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache"
        self.set_variables(SOLVERKIT_CACHE=self.cache)

    def test_a_program_whose_file_is_lost_is_compiled_again(self):
        self.expect("AC", THREE_IN_C, name="a.c")
        for damage in (os.unlink, lambda path: os.truncate(path, 9)):
            for program in self.cache.glob("programs/*/program"):
                damage(program)
            self.trial("a.c", verdicts=["AC"])

    def test_one_run_deletes_no_case_of_another(self):
        files = {"problem.toml": "format = 1\ngenerated.a = { seed = 1 }", "generator.py": "print(1, 2)"}
        self.write(SUM_PROBLEM | files, "sum")
        # In the middle of its first case, this solution changes the problem and tests it again.
        again = (
            f"[ -e done ] || {{ touch done sum/generator.py; "
            f"{' '.join(JUDGE)} test ./sum >&2; }}; python3 sum/main.py"
        )
        self.verdicts("./sum", "--solution", again, "--time-limit", 100, status=0)
        self.assertEqual(len(list(self.cache.glob("generated/*/a.in"))), 2)

    def test_what_is_unused_for_30_days_goes_and_nothing_else(self):
        for name in ("old.c", "used.c"):
            self.expect("AC", THREE_IN_C, name=name)
        mine = [self.program("", f"cache/{name}") for name in ("notes.txt", "programs/notes.txt")]
        for days, programs in [(29, 2), (31, 1)]:
            for path in [*self.cache.glob("*/*"), *mine]:
                os.utime(path, (time.time() - days * DAY,) * 2)
            self.trial("used.c", verdicts=["AC"])
            self.assertEqual(len(list(self.cache.glob("programs/*/program"))), programs)
        self.assertTrue(all(path.exists() for path in mine))

    @needs("bwrap")
    def test_a_read_only_one_loses_no_result(self):
        self.cache.mkdir()
        self.mount("--ro-bind", self.cache, self.cache)
        self.assertIn("1 passed, 0 failed", self.expect("AC", THREE_IN_C, name="a.c")[0])

    @needs("bwrap", "fpc")
    def test_a_full_one_is_no_ce(self):
        self.trial("echo 3", verdicts=["AC"])
        self.mount("--size", 8192, "--tmpfs", self.cache / "programs")
        result = self.judge(
            "test", self.program("begin writeln(3) end.", "a.pas"), "--cases", "cases", status=1
        )
        self.assertIn("the disk is full", result.stderr)


class Outputs(KitTest):
    def setUp(self):
        super().setUp()
        self.write(SUM_PROBLEM | {"statement.tex": "Add."}, "sum")
        self.program(f"open('{self.folder}/ran', 'w')\n{ADD}", "class/anna.py")

    def test_every_path_is_tried_before_the_work(self):
        grade, test = "grade ./sum --solutions class --no-sandbox", "test ./sum class/anna.py"
        for command in [
            f"{grade} --csv nodir/m.csv",
            f"{grade} --json cases",
            f"{grade} --report cases/1.in/pages",
            f"{test} --junit nodir/r.xml",
            "stress class/anna.py echo --save cases/1.in",
        ]:
            self.assertIn("cannot write", self.judge(*command.split(), status=1).stderr)
            self.assertFalse((self.folder / "ran").exists(), command)

    def test_a_report_may_go_to_a_stream_or_through_a_link(self):
        self.assertIn('"passed": 2', self.judge("test", "./sum", "--json", "/dev/stdout", status=0).stdout)
        (self.folder / "link").symlink_to(self.file("real", b""))
        self.judge("test", "./sum", "--json", "link", status=0)
        self.assertIn(b'"passed": 2', (self.folder / "real").read_bytes())

    def on_a_small_disk(self, script):
        """Runs the script with a disk of 16 KB at small/, and gives what it prints."""
        (self.folder / "small").mkdir()
        command = [
            "bwrap",
            "--dev-bind",
            "/",
            "/",
            "--size",
            "16384",
            "--tmpfs",
            self.folder / "small",
            "sh",
            "-c",
        ]
        script = f'judge() {{ {" ".join(JUDGE)} "$@"; }}; exec 2>&1; {script}'
        return subprocess.run([*command, script], cwd=self.folder, stdout=subprocess.PIPE, text=True).stdout

    @needs("bwrap")
    def test_a_full_disk_leaves_the_earlier_sheet_whole(self):
        self.write({f"pupil-{number}-{'x' * 200}/notes.py.bak": "" for number in range(90)}, "class")
        shown = self.on_a_small_disk(
            "echo earlier > small/m.csv; judge grade ./sum --solutions class --no-sandbox --csv small/m.csv;"
            "ls -A small; cat small/m.csv"
        )
        self.assertTrue(
            shown.endswith("cannot write small/m.csv: No space left on device\nm.csv\nearlier\n"),
            shown[-300:],
        )

    @needs("bwrap")
    def test_a_full_disk_leaves_no_half_of_a_package(self):
        shown = self.on_a_small_disk("judge export ./sum small; echo left: $(ls -A small)")
        self.assertTrue(shown.endswith("No space left on device\nleft:\n"), shown)

    @needs("bwrap")
    def test_a_full_folder_for_the_output_file_is_no_verdict(self):
        solution = "--solution 'seq 9999 > out; :' --cases cases --output-file out"
        shown = self.on_a_small_disk(f"TMPDIR=$PWD/small judge test {solution}")
        self.assertRegex(shown, r"\Acases\njudge: the disk of .*small is full")
