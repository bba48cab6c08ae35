"""The cache, and the files that the kit writes, on disks that are shared, damaged, full or read-only."""

import os
import random
import subprocess

from kit import ADD, JUDGE, SUM_PROBLEM, KitTest, needs, needs_yaml

THREE_IN_C = '#include <stdio.h>\nint main() { puts("3"); }'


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
        files = {"problem.toml": "format = 1\ngenerated.a = { seed = 1 }", "pair": "1 2"}
        self.write(SUM_PROBLEM | files | {"generator.py": "print(open('sum/pair').read())"}, "sum")
        # In the middle of its first case, this solution changes the problem and tests it again.
        again = (
            f"[ -e done ] || {{ touch done sum/pair; "
            f"{' '.join(JUDGE)} test ./sum >&2; }}; python3 sum/main.py"
        )
        self.verdicts("./sum", "--solution", again, "--time-limit", 100, status=0)
        self.assertEqual(len(list(self.cache.glob("generated/*/a.in"))), 1)  # The old copy has gone since.

    def megabytes(self):
        return sum(path.lstat().st_blocks for path in self.cache.rglob("*")) / 2048

    def test_through_any_edits_it_stays_under_its_cap_and_keeps_what_was_used_last(self):
        self.set_variables(SOLVERKIT_CACHE_MB=1)
        mine = [self.program("", f"cache/{name}") for name in ("notes.txt", "programs/notes.txt")]
        self.expect("AC", THREE_IN_C, name="used.c")
        [used] = self.cache.glob("programs/*/program")
        dice = random.Random(1)
        for _ in range(8):
            self.expect("AC", f"char a[{dice.randint(100_000, 400_000)}] = {{1}};\n{THREE_IN_C}", name="a.c")
            self.assertLessEqual(self.megabytes(), 1)
            self.trial("used.c", verdicts=["AC"])
        self.assertGreater(self.megabytes(), 0.3)
        self.assertTrue(all(path.exists() for path in (used, *mine)))

    def test_a_cap_of_nothing_takes_nothing_that_a_running_command_needs(self):
        self.set_variables(SOLVERKIT_CACHE_MB=0)
        files = {"problem.toml": "format = 1\ngenerated.a = {}", "generator.py": "print(1, 2)"}
        self.write(SUM_PROBLEM | files, "sum")
        another = f"{' '.join(JUDGE)} test sum/main.py --cases cases >&2; python3 sum/main.py"
        self.assertEqual(len(self.verdicts("./sum", "--solution", another, "--time-limit", 100, status=0)), 3)
        self.assertEqual(list(self.cache.glob("*/*")), [self.cache / "leases/ledger"])

    def test_a_cap_that_is_no_number_is_named(self):
        self.set_variables(SOLVERKIT_CACHE_MB="2 GB")
        refusal = self.judge("test", self.program(ADD), "--cases", "cases", status=1)
        self.assertIn("SOLVERKIT_CACHE_MB: found '2 GB'", refusal.stderr)

    @needs("bwrap")
    def test_a_read_only_one_loses_no_result(self):
        self.cache.mkdir()
        self.mount("--ro-bind", self.cache, self.cache)
        self.assertIn("1 passed, 0 failed", self.expect("AC", THREE_IN_C, name="a.c")[0])

    @needs("bwrap", "fpc")
    def test_a_full_one_gives_one_warning_and_every_result(self):
        files = {"problem.toml": "format = 1\ngenerated.a = {}", "generator.py": "print(1, ' ' * 99999, 2)"}
        self.write(SUM_PROBLEM | files, "sum")
        self.write(
            {"ann.py": ADD, "bo.pas": "var a, b: longint; begin read(a, b); write(a + b) end."}, "class"
        )
        self.mount("--size", 8192, "--tmpfs", self.cache)
        self.assertEqual(self.marks("./sum", "--solutions", "class", "--no-sandbox"), {"ann": 100, "bo": 100})
        self.assertEqual(self.last.stderr.count("the cache cannot keep"), 1)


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

    @needs_yaml
    @needs("bwrap")
    def test_a_full_disk_leaves_no_half_of_a_package(self):
        shown = self.on_a_small_disk("judge export ./sum small; echo left: $(ls -A small)")
        self.assertTrue(shown.endswith("No space left on device\nleft:\n"), shown)

    @needs("bwrap")
    def test_a_full_folder_for_the_output_file_is_no_verdict(self):
        solution = "--solution 'seq 9999 > out; :' --cases cases --output-file out"
        shown = self.on_a_small_disk(f"TMPDIR=$PWD/small judge test {solution}")
        self.assertRegex(shown, r"\Acases\njudge: the disk of .*small is full")
