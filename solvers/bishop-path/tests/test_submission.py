"""The file that a pupil hands in, on input that no judge gives it."""

from programs import BISHOP, ProgramTest


class Submission(ProgramTest):
    def test_it_checks_its_input(self):
        run = self.submission_of(BISHOP)
        self.assert_answer(run(b"1000 1000 1 1 1000 1000"), b"1\n")
        bad_cells = [b"8 8 0 2 1 1", b"8 8 1 9 1 1", b"8 9 1 1 9 1", b"9 8 1 1 1 9"]
        for text in [
            *bad_cells,
            b"8 8 1 1 2 2.5",
            b"8 8 1 1 2 2 7",
            b"8 8 1 1 2 2\n8 8 1 1 3 3\n",
            b"8 8 1+1 2 2",
            b"8 8 1 1 -1 1",
            b"",
            b"8 8 1 1 8",
            b"8 8 1 1 x 8",
            b"0 8 1 1 1 1",
            b"8 1001 1 1 1 1",
        ]:
            result = run(text)
            self.assertEqual((result.returncode, result.stdout), (1, b""), text)
            self.assertIn(b"on the board" if text in bad_cells else b"six integers", result.stderr)
