"""Real games, SVG documents, and the game as a person or a coprocess plays it."""

import json
import os
import re
import select
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from programs import CHESS, PATIENCE_SECONDS, ROOT, ProgramTest, Terminal, read_until

GAMES = sorted(Path(folder).rglob("*.pgn")) if (folder := os.environ.get("SOLVERKIT_GAMES")) else []
PGN_EXTRACT = shutil.which("pgn-extract", path=f"{os.defpath}:/usr/games")
KNIGHT = (ROOT / "testdata/chess-render-move/statement/knight.ans").read_bytes()
START, AFTER_KNIGHT = KNIGHT[:3150], KNIGHT[3150:]
SVG = "{http://www.w3.org/2000/svg}"
LINK = "{http://www.w3.org/1999/xlink}href"


@unittest.skipUnless(GAMES, "SOLVERKIT_GAMES names no folder of NAME.pgn beside NAME.fen")
class RealGames(ProgramTest):
    @unittest.skipUnless(PGN_EXTRACT, "pgn-extract is not installed")
    def test_san_is_written_as_pgn_extract_writes_it(self):
        for path in GAMES:
            if path.stat().st_size < 5000:  # The small files hold what other programs refuse.
                continue
            with self.subTest(path.name):
                ours = [
                    json.loads(line)["move"] for line in CHESS.run("--format=json", path).stdout.splitlines()
                ]
                bare = ["-s", "--quiet", "-C", "-N", "-V", "--notags", "--nomovenumbers", "--noresults"]
                theirs = subprocess.run(
                    [PGN_EXTRACT, *bare, path], capture_output=True, text=True, errors="replace", check=True
                )
                self.assertTrue([move for move in ours if move] == theirs.stdout.split())

    def test_every_final_position_matches_with_no_warning(self):
        for path in GAMES:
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


class Stories(ProgramTest):
    HOSTILE = (
        b'[White "M\xfcller \\"</text>&\x1b[2J"]\n[Black "'
        + b"W" * 300
        + b'"]\n[Result "0-1"]\n1. f3 e5 2. g4 Qh4'
    )

    def test_json_holds_the_tags_as_text(self):
        lines = CHESS.run("--format=json", "--ply=0,4", stdin=self.HOSTILE).stdout.decode().splitlines()
        first, last = map(json.loads, lines)
        self.assertEqual((first["game"], first["ply"], first["move"], first["status"]), (1, 0, None, None))
        self.assertEqual((last["ply"], last["move"], last["status"]), (4, "Qh4#", "checkmate"))
        self.assertEqual(last["tags"]["White"], 'Müller "</text>&\x1b[2J')

    def test_printed_text_that_is_not_utf8_gets_one_warning_a_file(self):
        game = '[Site "Київ"]\n[White "Іванчук"]\n1. e4 *\n'
        games = self.file("games.pgn", game.encode("cp1251") * 2)
        puzzle = self.file("puzzle.epd", '4k3/8/8/8/8/8/8/4K3 w - - id "Київ";'.encode("cp1251"))

        def warnings(*arguments):
            result = CHESS.run(*arguments)
            self.assertEqual(result.returncode, 0)
            return re.findall(r":(\d+:\d+): warning: .*not UTF-8.*iconv", result.stderr.decode())

        self.assertEqual(warnings("--format=json", games, games, puzzle), ["1:8", "1:8", "1:1"])
        self.assertEqual(warnings("--caption", "--game=2", games), ["5:9"])
        self.assertEqual(warnings("--format=fen", games, puzzle), [])
        self.assertEqual(warnings("--format=json", self.file("utf8.pgn", game.encode())), [])

    def test_json_names_the_last_move_that_stands(self):
        for options, move in ((["--legal"], "Nc3"), ([], "b1c3")):
            result = CHESS.run("--format=json", "--final", *options, stdin=b"b1c3 g8f6 undo")
            self.assertEqual((json.loads(result.stdout)["ply"], json.loads(result.stdout)["move"]), (3, move))

    def test_a_free_move_is_told_with_its_promotion(self):
        lines = CHESS.run(
            "--format=json", stdin=b"A2 A8 Q\nH7 H1 N\nundo\nA8 A3 R\nB2 B8"
        ).stdout.splitlines()
        self.assertEqual(
            [json.loads(line)["move"] for line in lines[1:]], ["a2a8q", "h7h1n", "a2a8q", "a8a3", "b2b8"]
        )
        self.assertIn(b"After 1.a2a8q\n", CHESS.run("--final", "--caption", stdin=b"A2 A8 Q").stdout)

    def test_a_caption_is_safe_at_a_terminal_and_cut_to_its_diagram(self):
        line = CHESS.run("--caption", "--final", stdin=self.HOSTILE).stdout.decode().splitlines()[0]
        self.assertRegex(
            line, r'^Müller "</text>&\\x1b\[2J - W+…, 0-1\. After 2\.\.\.Qh4#, White is checkmated$'
        )
        sheet = ElementTree.fromstring(
            CHESS.run("--caption", "--final", "--format=svg", stdin=self.HOSTILE).stdout
        )
        players, state = (text.text for text in sheet.iter(f"{SVG}text"))
        self.assertRegex(players, r'^Müller "</text>&.* - W{1,28}…')
        self.assertEqual(state, "After 2...Qh4#, White is checkmated")

    def test_split_writes_a_file_a_position_and_overwrites_none(self):
        folder = self.file("a", b"").parent / "diagrams"
        result = CHESS.run("--split", folder, stdin=b"undo\n" * 1000)
        self.assertEqual(
            result.stdout.decode().split(), [f"{folder}/{number:04}.svg" for number in range(1, 1002)]
        )
        first = (folder / "0001.svg").read_bytes()
        self.assertEqual(first, CHESS.run("--format=svg").stdout)
        self.assert_fault(CHESS.run("--split", folder, "--flip"), ".*0001.svg: File exists")
        self.assertEqual((folder / "0001.svg").read_bytes(), first)

    def test_columns_shape_the_sheet(self):
        sheet = ElementTree.fromstring(CHESS.run("--format=svg", "--columns=2", stdin=b"undo\n" * 5).stdout)
        self.assertEqual(int(sheet.get("height")) * 2, int(sheet.get("width")) * 3)

    def test_a_list_may_end_in_an_open_range(self):
        result = CHESS.run(
            "--format=json", "--game=2-", "--ply=0,2-", stdin=b"1. e4 * 1. d4 d5 2. c4 * 1. e4 e5 *"
        )
        shown = [(line["game"], line["ply"]) for line in map(json.loads, result.stdout.splitlines())]
        self.assertEqual((result.returncode, shown), (0, [(2, 0), (2, 2), (2, 3), (3, 0), (3, 2)]))

    def test_options_that_would_do_nothing_are_refused(self):
        for options in ("--columns=2", "--split=x --format=fen", "--caption --format=json", "--game=3-2"):
            self.assertEqual(CHESS.run(*options.split()).returncode, 2, options)


class Playing(ProgramTest):
    def test_a_coprocess_gets_the_start_board_before_its_first_move_if_it_names_the_input(self):
        with CHESS.start("--input", "moves") as process:
            self.assertEqual(read_until(process.stdout.fileno(), START), START)
            os.write(process.stdin.fileno(), b"B1 C3\n")
            self.assertEqual(read_until(process.stdout.fileno(), AFTER_KNIGHT), AFTER_KNIGHT)
            self.assertEqual(process.communicate(timeout=PATIENCE_SECONDS), (b"", b""))

    def test_a_slow_pipe_gets_what_a_quick_one_gets(self):
        for text in (b"4k3/8/8/8/8/8/8/4K3\n", b"1. Nc3\n"):
            with CHESS.start() as process:
                self.assertEqual(select.select([process.stdout], [], [], 0.7)[0], [])
                output = process.communicate(text, PATIENCE_SECONDS)
            self.assertEqual((process.returncode, output), (0, (CHESS.run(stdin=text).stdout, b"")))

    def test_a_terminal_gets_the_start_board_at_once_and_only_once(self):
        with Terminal(CHESS.command("--color", "never")) as terminal:
            terminal.until(START)
            terminal.type(b"B1 C3\n")
            terminal.until(b"move> ")
            self.assertEqual(terminal.until(b"move> "), AFTER_KNIGHT + b"move> ")

    def test_a_terminal_hears_why_a_command_is_ignored(self):
        for options, typed, reason in [
            ([], "B3 B4", "b3 is empty"),
            ([], "B1 B1", "the piece is there already"),
            ([], "B1 D2", "d2 has a piece of the same colour"),
            ([], "undo", "there is no move to take back"),
            (["--legal"], "undo", "there is no move to take back"),
        ]:
            with Terminal(CHESS.command("--format", "fen", *options)) as terminal:
                terminal.type(f"B1 C3\nundo\n{typed}\n".encode())
                text = terminal.finish()[1].decode()
            self.assertTrue(text.endswith(f" 0 1\n'{typed}' is ignored: {reason}.\nmove> \n"), text)
            self.assertEqual(text.count("ignored"), 1)
            self.assertEqual(CHESS.run(*options, stdin=typed.encode()).stderr, b"")

    def test_a_terminal_hears_of_an_illegal_move_and_of_mate(self):
        with Terminal(CHESS.command("--legal", "--format", "fen")) as terminal:
            terminal.type(b"e7e5\nf2f3 e7e5 g2g4 d8h4\n")
            status, text = terminal.finish()
        self.assertEqual(status, 0)
        self.assertRegex(text.decode(), r"(?si)'e7e5' is illegal: .*White's turn.* w KQkq - 1 3\n.*mate")
