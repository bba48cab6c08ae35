#!/usr/bin/env python3
"""validator [GROUP]: exits 42 if stdin is the statement's input, and 43 if not."""

import re
import sys
from collections.abc import Callable

BOARDS: dict[str, Callable[[int, int], bool]] = {
    "chessboard": lambda rows, columns: rows == columns == 8,
    "square": lambda rows, columns: rows == columns,
    "strips": lambda rows, columns: min(rows, columns) <= 2,
}


def find_fault(text: bytes) -> str | None:
    if not re.fullmatch(rb"([1-9][0-9]{0,3} ){5}[1-9][0-9]{0,3}\n", text):
        return "expected one line of six positive integers, with single spaces between them"
    rows, columns, r1, c1, r2, c2 = map(int, text.split())
    if max(rows, columns) > 1000:
        return "a side is over 1000"
    if max(r1, r2) > rows or max(c1, c2) > columns:
        return "a cell is off the board"
    if not all(BOARDS[group](rows, columns) for group in sys.argv[1:]):
        return "the board is not of this group's shape"
    return None


if fault := find_fault(sys.stdin.buffer.read()):
    print(fault, file=sys.stderr)
sys.exit(43 if fault else 42)
