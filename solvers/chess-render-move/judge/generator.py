#!/usr/bin/env python3
"""generator SEED game|plain|takeback|forward|pawns|undone|shuffle COMMANDS

game: moves of every sort, and undos.
plain: moves such as B1 C3, and nothing else.
takeback: moves such as B1 C3, and undos.
forward: moves of every sort, and no undo.
pawns: pawns sent to the end ranks, with and without a letter, and undos.
undone: moves, then as many undos.
shuffle: a move and its undo, again and again, so that every command changes the board.
"""

import random
import sys

Square = tuple[int, int]


def written(dice: random.Random, origin: Square, target: Square, files: str = "") -> str:
    files = files or dice.choice(["ABCDEFGH", "12345678"])
    return " ".join(f"{files[file - 1]}{rank}" for file, rank in (origin, target))


def square(dice: random.Random, ranks: str = "12345678") -> Square:
    return dice.randint(1, 8), int(dice.choice(ranks))


def any_move(dice: random.Random) -> str:
    move = written(dice, square(dice, "1122778834561278"), square(dice))
    return f"{move} {dice.choice('QRBN')}" if dice.random() < 0.1 else move


def pawn_move(dice: random.Random) -> str:
    return written(dice, square(dice, "27"), square(dice, "18")) + dice.choice(["", " Q", " R", " B", " N"])


def command(dice: random.Random, kind: str, index: int, count: int) -> str:
    if kind == "takeback" and dice.random() < 0.25:
        return "undo"
    if kind in ("plain", "takeback"):
        return written(dice, square(dice), square(dice), "ABCDEFGH")
    if kind == "forward":
        return dice.choice([any_move, pawn_move])(dice)
    if kind == "shuffle":
        return "undo" if index % 2 else written(dice, square(dice, "1278"), square(dice, "3456"))
    if kind == "undone":
        return "undo" if index >= count // 2 else any_move(dice)
    return "undo" if dice.random() < 0.25 else {"game": any_move, "pawns": pawn_move}[kind](dice)


def main(seed: str, kind: str, count: str) -> None:
    dice = random.Random(int(seed))
    print("\n".join(command(dice, kind, index, int(count)) for index in range(int(count))))


main(*sys.argv[1:])
