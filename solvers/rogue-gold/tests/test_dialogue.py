"""The rogue at a keyboard."""

from programs import ROGUE, ProgramTest, Terminal


class Dialogue(ProgramTest):
    def talk(self, *exchanges):
        """Returns what is printed after Ctrl-D."""
        with Terminal(ROGUE.command()) as terminal:
            self.assertIn(b"empty line", terminal.until(b"map> "))
            for typed, reply in exchanges:
                terminal.type(typed.encode() + b"\n")
                self.assertRegex(terminal.until(b"> ").decode(), reply)
            status, text = terminal.finish()
        self.assertEqual(status, 0)
        return text

    def test_an_empty_line_ends_a_map_even_if_it_shows_no_floor(self):
        self.assertEqual(self.talk(("", "^map"), ("@$", "^row"), ("", "^1\nmap")), b"\n")

    def test_help_and_quit_inside_a_map_are_monsters(self):
        self.talk(("@$..", "^row"), ("####", "^row"), ("help", "^row"), ("quit", "^row"), ("", "^1\nmap"))

    def test_a_typo_drops_the_rest_of_its_map(self):
        self.talk(
            ("..?", ":1:3: .*\n.*dropped.*\nrow"), ("@.$", "^row"), ("", "^map"), ("@.", "^row"), ("", "^0")
        )

    def test_a_floor_of_spaces_runs_to_the_end_of_input_and_says_so(self):
        self.assertEqual(self.talk(("@ #$", "Ctrl-D.*\nrow"), ("", "^row"), ("####", "^row")), b"\n1\n")
