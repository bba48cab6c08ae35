#!/usr/bin/env python3
"""generator SEED board|far ROWS COLUMNS [QUERIES]

board: any two cells, on a board of at most that size.
far: two cells of one colour near opposite corners, on a board of exactly that size.
"""

import random
import sys

Query = tuple[int, int, int, int, int, int]


def board(dice: random.Random, most_rows: int, most_columns: int) -> Query:
    rows, columns = dice.randint(1, most_rows), dice.randint(1, most_columns)
    r1, c1, r2, c2 = (dice.randint(1, side) for side in (rows, columns, rows, columns))
    return rows, columns, r1, c1, r2, c2


def far(dice: random.Random, rows: int, columns: int) -> Query:
    while True:
        r1, c1, r2, c2 = (dice.randint(1, min(side, 9)) for side in (rows, columns, rows, columns))
        r2, c2 = rows + 1 - r2, columns + 1 - c2
        if (r1 + c1 + r2 + c2) % 2 == 0:
            return rows, columns, r1, c1, r2, c2


def main(seed: str, kind: str, rows: str, columns: str, queries: str = "1") -> None:
    dice = random.Random(int(seed))
    make = {"board": board, "far": far}[kind]
    for _ in range(int(queries)):
        print(" ".join(map(str, make(dice, int(rows), int(columns)))))


main(*sys.argv[1:])
