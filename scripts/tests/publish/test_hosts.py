"""An exported problem under a host's own rules, which differ from the kit's in small ways."""

from kit import SUM_PROBLEM, KitTest, needs_yaml

from judgekit.publish.packages.portable import portable_python


@needs_yaml
class Hosts(KitTest):
    def export(self, files, *options):
        samples = {"tests/sample.in": "1 2\n", "tests/sample.ans": "3\n", "statement.tex": "Add."}
        self.write(SUM_PROBLEM | samples | files, "sum")
        self.last = self.judge("export", "./sum", "out", *options, status=0)
        return self.folder / "out/sum"

    def test_a_declared_encoding_stays_in_the_first_two_lines(self):
        for opening in ("", "#!/usr/bin/python3\n", "\n"):
            text = f"{opening}# -*- coding: cp1251 -*-\nword = '\udcd1'\n"
            exec(portable_python(text).encode(errors="surrogateescape"), names := {})
            self.assertEqual(names["word"], "С")

    def test_the_validator_may_write_its_copy_of_the_largest_output(self):
        settings = (self.export({"checker.py": ""}) / "problem.yaml").read_text()
        self.assertIn("  output: 64\n  validation_output: 72\n", settings)
