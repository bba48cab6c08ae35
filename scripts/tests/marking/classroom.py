"""What the tests of marking share."""

import contextlib
import io
import tempfile
from pathlib import Path

from kit import SUM_GROUPS, SUM_PROBLEM, KitTest, zipped

from judgekit.marking.download import files_in
from judgekit.marking.tries import works_of
from judgekit.problem.model import Problem

FOUR = "print(4)"
MULTIPLY = "a, b = map(int, input().split()); print(a * b)"
SETTINGS = 'format = 1\ntitle = { en = "Adding Up", uk = "Сума" }\n' + SUM_GROUPS
PRODUCT = SUM_PROBLEM | {"problem.toml": "format = 1", "main.py": MULTIPLY, "tests/large.ans": "5600\n"}
PROBLEMS = [
    Problem("sum", title={"en": "Adding Up"}, letter="A"),
    Problem("max", letter="B"),
    Problem("sum2", letter="C"),
]


def tries_in(files, problems, find_owners):
    """Zips the files. Gives each person with the contents of their tries by problem, and judges nothing."""
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stderr(io.StringIO()):
        (place := Path(scratch, "class.zip")).write_bytes(zipped(files))
        hand_ins = find_owners(place, files_in(place, Path(scratch)))
        works = works_of(hand_ins, problems)
        return {
            work.person: {
                problem: sorted(file.path.read_text() for file in tries)
                for problem, tries in work.tries.items()
                if tries
            }
            for work in works
        }


class ClassTest(KitTest):
    """Its folder has the problems `sum`, with groups, and `sum2`, which asks for a product."""

    def setUp(self):
        super().setUp()
        self.write(SUM_PROBLEM | {"problem.toml": SETTINGS}, "sum")
        self.write(PRODUCT, "sum2")

    def grade(self, solutions, *options, problems=("./sum",), status=0):
        return self.marks(*problems, "--solutions", solutions, "--no-sandbox", *options, status=status)

    def refusal(self, *options, problems=("./sum",), status=1):
        """Gives the message of a `grade` that stops before it marks."""
        result = self.judge("grade", *problems, "--solutions", "class", *options, status=status)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")
