"""The file that a pupil hands in, on the other floor that the question allows."""

import random

from programs import ROGUE, ROOT, ProgramTest


class Submission(ProgramTest):
    def test_it_reads_a_floor_of_spaces_as_one_of_dots(self):
        run = self.submission_of(ROGUE)
        cases = sorted((ROOT / "testdata/rogue-gold/statement").glob("*.in"))
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(case.name):
                spaced = case.read_bytes().replace(b".", b" ")
                for text in (spaced, b"\r\n" + spaced.replace(b"\n", b"\r\n") + b"\r\n"):
                    self.assert_answer(run(text), case.with_suffix(".ans").read_bytes())

        self.assert_answer(run(b"@#$\n\n###\n"), b"1\n")  # A row of floor that was stripped bare.
        self.assert_answer(run(b"\n@#$\n\n"), b"0\n")

        for text in (b"", b"$ $", b"1 3\n@#$\n", b"@.$\n\n@$$\n"):
            result = run(text)
            self.assertEqual((result.returncode, result.stdout), (1, b""), text)

    def test_it_never_answers_unlike_the_program(self):
        chance = random.Random(1)

        def random_map():
            cells = chance.choices(chance.choice(["..#$g\n", "  ##$$g\n\n", ". #$\n", "##$$ab\n"]), k=9)
            cells.insert(chance.randrange(10), "@")
            return "".join(cells).encode()

        texts = [b"@ $\n###\n..#\n", b" @#$\n    \n", *(random_map() for _ in range(300))]
        self.assert_submission_agrees_or_refuses(ROGUE, texts)
