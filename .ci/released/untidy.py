"""Makes inputs as people and their programs write them. Each kind is untidy in its own way."""

import codecs
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple


class Question(NamedTuple):
    program: str
    options: list[str]
    text: bytes


def saved(dice: Random, text: str) -> bytes:
    """With some editor's line ends and encoding."""
    text = text.replace("\n", dice.choice(["\n", "\n", "\r\n", "\r"])) + dice.choice(["", "", "\n", "\x1a"])
    return dice.choice([text.encode(), text.encode(), codecs.BOM_UTF8 + text.encode(), text.encode("utf-16")])


def bishop(dice: Random, separators: list[str], line_ends: list[str], forms: list[str]) -> Question:
    """`forms` are the ways to write a pair of numbers, around a separator."""
    queries = dice.randint(1, 3)
    separator, line_end = dice.choice(separators), dice.choice(line_ends)
    pairs_a_line = dice.choice([1, 3, 3 * queries])
    text = dice.choice(["", "", "# queries\n", "\n", f"{queries}{line_end}"])
    pairs = []
    for _ in range(queries):
        rows, columns = dice.randint(1, 12), dice.randint(1, 12)
        pairs += [(rows, columns)] + [(dice.randint(1, rows), dice.randint(1, columns)) for _ in range(2)]
    for count, (first, second) in enumerate(pairs, 1):
        text += dice.choice(forms).format(f"{first}{separator}{second}")
        text += separator if count % pairs_a_line else line_end
    options = dice.choice(["", "", "--count", "--show", "--format json"]).split()
    return Question("bishop-path", options, saved(dice, text))


def rogue(dice: Random, floor: str, write: Callable[[Random, list[str]], str]) -> Question:
    height, width = dice.randint(1, 6), dice.choice([1, 3, 8, 70])
    cells = dice.choices(floor * 8 + "$$##gZ*&", k=height * width)
    cells[dice.randrange(len(cells))] = "@"
    rows = ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    # Any legal walk was a right one, so --route has no output to hold.
    options = dice.choice(["", "", "--show", "--format json", "--pad wall"]).split()
    return Question("rogue-gold", options, saved(dice, write(dice, rows)))


def indented(dice: Random, rows: list[str]) -> str:
    indent = dice.choice(["", "  ", "\t"])
    one_map = "".join(indent + row + dice.choice(["", " ", "\t"]) + "\n" for row in rows)
    return dice.choice(["", "\n"]) + "\n".join([one_map] * dice.randint(1, 2))


def stripped(dice: Random, rows: list[str]) -> str:
    size = dice.choice(["", f"{len(rows)} {len(rows[0])}\n"])
    return size + "".join(dice.choice([row, row.rstrip()]) + "\n" for row in rows)


def as_in_the_statement(dice: Random, rows: list[str]) -> str:
    if dice.random() < 0.5:
        ruler = ("1234567890" * 7)[: len(rows[0])]
        rows = [f"  {ruler}", *(f"{label} {row}" for label, row in zip("abcdef", rows, strict=False))]
    return dice.choice(["", "8)\n"]) + "\n".join(rows) + dice.choice(["\n", " -> 3\n", "\n-> 3\n"])


def free_moves(dice: Random) -> Question:
    def command() -> str:
        files = dice.choice(["abcdefgh", "ABCDEFGH", "12345678"])
        start, end = (dice.choice(files) + dice.choice("1278") for _ in range(2))
        move = start + dice.choice(["", " ", "-", "x", " - "]) + end
        return dice.choice([move] * 9 + ["undo", "UNDO", "a7a8q", "H2 H1 =N", "17181"])

    gaps = ["\n", "\n\n", " ", ", ", "; ", "\t", " # note\n", "\u00a0"]
    text = "".join(command() + dice.choice(gaps) for _ in range(dice.randint(0, 6)))
    options = dice.choice(["", "--flip", "--ply 1", "--format fen", "--format unicode"]).split()
    return Question("chess-render-move", options, saved(dice, text))


# One legal game, with the ways to write each move.
GAME = [
    "e4 e2e4 e2-e4 Pe4 5254",
    "Nf6 Ng8f6 g8f6 ♞f6 nf6",
    "e5 e4e5 5455",
    "d5 d7-d5",
    "exd6 ed6 exd6ep exd6e.p. e5:d6",
    "e6",
    "dxc7 d6xc7 d\u00d7c7",
    "Be7 Bfe7 Bf8-e7",
    "cxb8=Q cxb8Q cxb8(Q) c7b8q",
    "O-O 0-0 o-o O\u2013O e8g8",
    "Qxa8 Qa8",
    "Bb4",
    "Nc3 Nbc3 N1c3",
    "Bxc3",
    "dxc3",
    "Qxd1+ Qd1",
    "Kxd1",
]
NUMBERS = ["{}. ", "{}.", "{} ", "{}.\n", "{} . ", ""]
RESULTS = ["*", "1-0", "0-1", "1/2-1/2", "½-½", "1\u20130", "1/2", "1-0 1-0", "1-0 {end}"]
TAGS = ['[Event "a"]\n', '[Event "a"][Site "C:\\"]\n\n', '[White "The "Big" One"]\n[Variant "Standard"]\n']


def pgn(dice: Random, notes: list[str], results: list[str] = RESULTS, tags: list[str] = TAGS) -> Question:
    """One of the notes may follow each move."""
    text = ""
    for _ in range(dice.randint(1, 2)):
        text += dice.choice(tags)
        number = dice.choice(NUMBERS)
        for ply, ways in enumerate(GAME[: dice.randint(1, len(GAME))]):
            if ply % 2 == 0:
                text += number.format(ply // 2 + 1)
            elif dice.random() < 0.1:
                text += dice.choice(["{}... ", "{}...", "{}…", "{}. ... "]).format(ply // 2 + 1)
            text += dice.choice(ways.split()) + dice.choice(notes + [""] * len(notes)) + dice.choice("  \n")
        text += dice.choice(results) + dice.choice(["\n", "\n\n"])
    options = dice.choice(["--final", "", "--game 1", "--ply 1"]).split()
    shape = dice.choice(["fen", "fen", "fen", "json", "svg"])
    return Question("chess-render-move", ["--input", "pgn", "--format", shape, *options], saved(dice, text))


def position(dice: Random, endings: list[str]) -> Question:
    """As input, or as the start of a game."""
    gap = dice.choice([" ", "  ", "\t"])
    fields = [
        "r3k2r/8/8/3pP3/8/8/8/R3K2R",
        "w",
        dice.choice(["-", "KQkq", "qK", "HAh"]),
        dice.choice(["-", "d6"]),
    ]
    fen = gap.join(fields) + dice.choice(endings)
    options = ["--format", dice.choice(["fen", "json"])]
    if dice.random() < 0.5:
        return Question("chess-render-move", [*options, "--legal", "--fen", fen], saved(dice, "Kd1\n"))
    return Question("chess-render-move", options, saved(dice, f"# puzzles\n{fen}\n"))


KINDS: dict[str, Callable[[Random], Question]] = {
    "bishop.blanks": partial(
        bishop,
        separators=[" ", "  ", "\t", "\u00a0"],
        line_ends=["\n", " \n", "\t\n", "\n\n", " # a\n"],
        forms=["{}"],
    ),
    "bishop.commas": partial(
        bishop,
        separators=[",", ";", ", ", " ; "],
        line_ends=["\n", ",\n", ";\n", ", \n", ", # a\n"],
        forms=["{}"],
    ),
    "bishop.brackets": partial(
        bishop, separators=[",", " "], line_ends=["\n", ",\n"], forms=["({})", "[{}]", "{{ {} }}", "{}"]
    ),
    "bishop.empty-fields": partial(
        bishop, separators=[",", ",,", "\t\t"], line_ends=["\n", ",,\n"], forms=["{}"]
    ),
    "rogue.indented": partial(rogue, floor=".", write=indented),
    "rogue.stripped": partial(rogue, floor=" ", write=stripped),
    "rogue.sized": partial(rogue, floor=".", write=stripped),
    "rogue.statement": partial(rogue, floor=".", write=as_in_the_statement),
    "chess.free-moves": free_moves,
    "pgn.marks": partial(pgn, notes=["!", "?!", " $1", "$14", " +/-", " ±", ",", " =", " !!"]),
    "pgn.novelties": partial(pgn, notes=[" N", " TN"]),
    "pgn.comments": partial(pgn, notes=[" {a}", "{[%clk 0:01]}", " {a\n\nb (}", " ; a\n", "\n% a\n", "\n\n"]),
    "pgn.variations": partial(pgn, notes=[" (1. d4)", "(a3 {)} (h3 *))", " (\n2... c5 1-0\n)"]),
    "pgn.no-tags": partial(pgn, notes=["!"], tags=[""]),
    "pgn.no-results": partial(pgn, notes=["!"], results=[""]),
    "pgn.spaced-results": partial(
        pgn, notes=["!"], results=["1 - 0", "0 - 1", "1 \u2013 0", "1/2 - 1/2", "½ - ½"]
    ),
    "fen.fields": partial(position, endings=[" 0 1", " 7 30 ", " 0 0", " 007 1", "", " 3"]),
    "fen.operations": partial(
        position, endings=[' bm O-O; id "a; b";', " hmvc 3;fmvn 9", ' c0 "C:\\"; c1 "";', " noop; # a"]
    ),
    "fen.escaped-quotes": partial(position, endings=[' c0 "x \\"y\\"";']),
}
