"""The bishop at a keyboard."""

from programs import BISHOP, ProgramTest, Terminal


class Dialogue(ProgramTest):
    def test_it_asks_for_what_is_missing_and_a_typo_costs_only_its_line(self):
        with Terminal(BISHOP.command()) as terminal:
            terminal.until(b"board (rows columns)> ")
            for typed, reply in [
                ("hello", "expected a number.*\nboard"),
                ("0 10", "a count of rows.*\nboard"),
                ("10 10", "^start"),
                ("1 11", "a column from 1 to 10\nstart"),
                ("help", "--help.*\nstart"),
                ("1 1", "^end"),
                ("1 1 1", "found 3 numbers on the line, expected the last 2.*\nend"),
                ("11 7", "a row from 1 to 10\nend"),
                ("1", r"^end \(column"),
                ("7", "^2\n4 4\nboard"),
                ("8 8 1 1 8 8", "^1\nboard"),
            ]:
                terminal.type(typed.encode() + b"\n")
                self.assertRegex(terminal.until(b")> ").decode(), reply)
            self.assertEqual(terminal.finish(), (0, b"\n"))

    def test_leaving_is_no_fault_unless_a_query_is_unfinished(self):
        for typed, complaints in ((b"", 0), (b"8 8\n", 1)):
            with Terminal(BISHOP.command()) as terminal:
                terminal.type(typed)
                status, text = terminal.finish()
            self.assertEqual((status, text.count(b"<stdin>")), (0, complaints))
