"""Real games, SVG documents, and the game as a person or a coprocess plays it."""

import os
import unittest
from xml.etree import ElementTree

from programs import CHESS, PATIENCE_SECONDS, ROOT, ProgramTest, Terminal, read_until

GAMES = ROOT.parent / "shared" / "games"
KNIGHT = (ROOT / "testdata/chess-render-move/statement/knight.ans").read_bytes()
START, AFTER_KNIGHT = KNIGHT[:3150], KNIGHT[3150:]
SVG = "{http://www.w3.org/2000/svg}"
LINK = "{http://www.w3.org/1999/xlink}href"


@unittest.skipUnless(GAMES.is_dir(), "other people's games are not part of the project")
class RealGames(ProgramTest):
    def test_every_final_position_matches(self):
        paths = sorted(GAMES.glob("*/*.pgn"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                result = CHESS.run("--final", "--format", "fen", path)
                expected = path.with_suffix(".fen").read_bytes()
                if path.name.startswith("refused-"):
                    self.assert_fault(result, r".*:\d+:\d+: game \d+: ", expected)
                else:
                    self.assert_answer(result, expected)


class Svg(ProgramTest):
    def positions(self, document):
        """The pieces of each, as the ids of their shapes."""
        root = ElementTree.fromstring(document)
        ids = {f"#{element.get('id')}" for element in root.iter()}
        self.assertLessEqual({use.get(LINK) for use in root.iter(f"{SVG}use")}, ids)
        self.assertIsNone(root.find(f".//{SVG}text"))
        links = [[use.get(LINK) for use in board.iter(f"{SVG}use")] for board in root.findall(f"{SVG}g")]
        return [[link[1:] for link in board if len(link) == 3] for board in links]

    def test_one_document_holds_every_file_and_survives_a_fault(self):
        good = self.file("good.pgn", b'[Event "<&>"] 1. e4 d5 2. exd5')
        result = CHESS.run("--format", "svg", good, "-", stdin=b"b1c3 <oops>")
        self.assertEqual(result.returncode, 1)
        positions = self.positions(result.stdout)
        self.assertEqual([len(pieces) for pieces in positions], [32, 32, 32, 31, 32, 32])
        self.assertEqual((positions[3].count("wP"), positions[3].count("bP")), (8, 7))

    def test_a_document_takes_a_thousand_positions_and_no_more(self):
        self.assertEqual(len(self.positions(CHESS.run("--format=svg", stdin=b"undo\n" * 999).stdout)), 1000)
        self.assert_fault(CHESS.run("--format=svg", stdin=b"undo\n" * 1000), ".*--game, --ply or --final")


class Playing(ProgramTest):
    def test_a_coprocess_gets_the_start_board_before_its_first_move(self):
        with CHESS.start() as process:
            self.assertEqual(read_until(process.stdout.fileno(), START), START)
            os.write(process.stdin.fileno(), b"B1 C3\n")
            self.assertEqual(read_until(process.stdout.fileno(), AFTER_KNIGHT), AFTER_KNIGHT)
            self.assertEqual(process.communicate(timeout=PATIENCE_SECONDS), (b"", b""))

    def test_pgn_from_a_slow_pipe_gets_one_start_board(self):
        with CHESS.start() as process:
            read_until(process.stdout.fileno(), START)
            self.assertEqual(process.communicate(b"1. Nc3\n", PATIENCE_SECONDS), (AFTER_KNIGHT, b""))

    def test_a_terminal_hears_of_an_illegal_move_and_of_mate(self):
        with Terminal(CHESS.command("--legal", "--format", "fen")) as terminal:
            terminal.type(b"e7e5\nf2f3 e7e5 g2g4 d8h4\n")
            status, text = terminal.finish()
        self.assertEqual(status, 0)
        self.assertRegex(text.decode(), r"(?si)'e7e5' is illegal: .*White's turn.* w KQkq - 1 3\n.*mate")
