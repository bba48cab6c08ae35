"""The file that a pupil hands in, on the other floor that the question allows."""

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
        self.assert_answer(run(b" @.#$ \n ..#. \n \n"), b"0\n")  # Beside dots, a space is no floor.

        for text in (b"", b"$ $", b"1 3\n@#$\n", b"@.$\n\n@$$\n"):
            result = run(text)
            self.assertEqual((result.returncode, result.stdout), (1, b""), text)
