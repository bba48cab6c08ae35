"""Endless and enormous input, under a cap on memory."""

from programs import BISHOP, CHESS, ROGUE, START_FEN, ProgramTest, for_each_program, needs_plain_build

FINAL_FEN = ("--final", "--format", "fen")


def repeated(line, times=None):
    return f"yes '{line}'" + (f" | head -n {times}" if times else "")


def joined(text, times=None):
    return repeated(text, times) + r" | tr -d '\n'"


@needs_plain_build
class Refusals(ProgramTest):
    @for_each_program
    def test_zeros_without_end_are_binary_data(self, program):
        self.assert_fault(program.run_capped("cat /dev/zero", 32), "<stdin>:1:1: found a NUL")

    @for_each_program
    def test_a_line_without_end_is_too_long(self, program):
        self.assert_fault(program.run_capped(joined("y" * 99), 256), "<stdin>:1:1: .* more than 32 MiB")

    @for_each_program
    def test_running_out_of_memory_is_a_message_after_the_answers(self, program):
        feeder = f"cat {self.file('input', program.question)}; {joined('y' * 99)}"
        result = program.run_capped(feeder, 24, *program.options)
        self.assert_fault(result, r"<stdin>:\d+:1: ran out of memory", program.answer)

    def test_lines_without_end_are_refused(self):
        self.assertRegex(
            BISHOP.run_capped("yes", 32).stderr, rb":101:1: found 'y', .* 100 lines of titles\n\Z"
        )
        self.assert_fault(CHESS.run_capped("yes", 32, "--final"), "<stdin>:1:1: found 'y'")
        self.assert_fault(ROGUE.run_capped("yes", 256), r"<stdin>:10000001:1: .* 10\^7 rows")
        self.assert_fault(CHESS.run_capped(f"echo 1.; {repeated('(')}", 32), "<stdin>:10002:1: .* 10000 deep")

    def test_headings_and_blank_rows_without_end_are_refused(self):
        for line in ("5 5", "123", "8)"):
            self.assert_fault(ROGUE.run_capped(repeated(line), 32), "<stdin>:2:1: .* the first row")
        for options in ((), ("--floor=spaces",)):
            self.assert_fault(ROGUE.run_capped(repeated(""), 100, *options), r".* 10\^7 blank lines")

    def test_a_map_past_the_limits_is_refused_as_soon_as_it_shows(self):
        self.assert_fault(ROGUE.run_capped(repeated("." * 10_000), 32), r"<stdin>:100001:1: .* 10\^9 cells")
        self.assert_fault(ROGUE.run_capped(joined("." * 11, 10**6), 128), r"<stdin>:1:1: .* 10\^7 columns")
        self.assert_fault(ROGUE.run_capped("echo 40000 40000; yes", 32), r"<stdin>:1:1: .* 10\^9 cells")

    def test_a_route_past_the_limit_is_refused_at_once(self):
        result = BISHOP.run_capped(f"echo 2 {10**18} 1 1 2 {10**18}", 32)
        self.assert_fault(result, "<stdin>:1:1: .*--count.*--max-route")


@needs_plain_build
class Streaming(ProgramTest):
    """Each input or output is several times the cap."""

    def test_a_route_is_not_kept(self):
        result = BISHOP.run_capped("echo 2 6000001 1 1 1 6000001", 20)
        self.assertEqual((result.returncode, result.stdout.count(b"\n")), (0, 6_000_000))

    def test_queries_are_not_kept(self):
        self.assert_answer(BISHOP.run_capped(repeated("8 8 1 1 8 8", 5 * 10**6), 20), b"1\n" * 5 * 10**6)

    def test_the_queries_of_one_line_are_not_kept(self):
        self.assert_answer(BISHOP.run_capped(joined("8 8 1 1 8 8 ", 2_700_000), 130), b"1\n" * 2_700_000)

    def test_a_map_is_not_kept(self):
        feeder = f"echo '@{'.' * 9999}'; {repeated('.$' * 5000, 20_000)}"
        self.assert_answer(ROGUE.run_capped(feeder, 20), b"100000000\n")

    def test_a_move_takes_a_few_bytes_of_history(self):
        feeder = f"{repeated('b1c3 c3b1', 10**6)}; {repeated('undo', 2 * 10**6)}"
        self.assert_answer(CHESS.run_capped(feeder, 32, *FINAL_FEN), START_FEN)

    def test_a_legal_move_takes_a_few_bytes_and_none_after_the_last_ply(self):
        feeder = repeated("g1f3 g8f6 f3g1 f6g8", 10**6)
        self.assertIn(b" 2000001\n", CHESS.run_capped(feeder, 60, "--legal", *FINAL_FEN).stdout)
        for options in ((), ("--legal",)):
            self.assertEqual(CHESS.run_capped(feeder, 16, "--ply=1", *options).returncode, 0)

    def test_a_waiting_row_takes_a_few_bits(self):
        feeder = f"echo @.; {repeated('$', 10**7 - 1)}"
        self.assert_answer(ROGUE.run_capped(feeder, 20, "--pad=wall"), b"9999999\n")

    def test_positions_are_not_kept(self):
        feeder = repeated(f'8/8/8/8/8/8/8/8 w - - id "{"x" * 100}";', 500_000)
        self.assertEqual(CHESS.run_capped(feeder, 20, *FINAL_FEN).stdout.count(b"\n"), 500_000)

    def test_games_are_not_kept(self):
        feeder = repeated(f'[Event "{"x" * 100}"] 1. Nf3 Nf6 2. Ng1 Ng8 *', 500_000)
        result = CHESS.run_capped(feeder, 20, *FINAL_FEN)
        self.assertEqual((result.returncode, result.stdout.count(b" w KQkq - 4 3\n")), (0, 500_000))
