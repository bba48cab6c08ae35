"""No command writes over what it reads."""

from kit import ADD, SUM_PROBLEM, KitTest, zipped


class Outputs(KitTest):
    def contents(self):
        return {path: path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def test_an_output_that_is_an_input_is_refused_before_any_work(self):
        self.write(SUM_PROBLEM, "sum")
        self.write({"a.py": ADD, "check": "", "class/anna.py": ADD, "class/bo.zip": zipped({"sum.py": ADD})})
        self.write({"class.zip": zipped({"anna.py": ADD}), "sum.zip": zipped(SUM_PROBLEM)})
        (self.folder / "link").symlink_to("class.zip")
        before = self.contents()
        for line in [
            "grade ./sum --solutions class.zip --csv class.zip",
            "grade ./sum --solutions class.zip --json link",
            "grade ./sum --solutions class --csv class/anna.py",
            "grade ./sum --solutions class --csv class/bo.zip",
            "grade ./sum --solutions class --report class",
            "grade ./sum --solutions class --json sum/problem.toml",
            "grade A=sum.zip --solutions class --csv sum.zip",
            "grade ./sum --solutions class --csv new --json ./new",
            "test a.py --cases cases --json a.py",
            "test a.py --cases cases --junit cases/1.ans",
            "test a.py --cases cases --checker ./check --json check",
            "test ./sum --json sum/tests/small.in",
            "test --junit a.py ./sum",
        ]:
            with self.subTest(line):
                refusal = self.judge(*line.split(), status=2)
                self.assertRegex(refusal.stderr, "would write over|both name")
                self.assertEqual((refusal.stdout, self.contents()), ("", before))

    def test_an_earlier_output_beside_the_inputs_is_replaced(self):
        self.write(SUM_PROBLEM | {"results.json": "old"}, "sum")
        self.judge("test", "./sum", "--json", "sum/results.json", status=0)
        self.assertIn('"passed": 2', (self.folder / "sum/results.json").read_text())
