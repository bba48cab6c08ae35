#!/usr/bin/env python3
"""validator [no-monsters|small]: exits 42 if the statement, or that group, allows stdin, and 43 if not."""

import re
import sys


def find_fault(text: bytes) -> str | None:
    if not re.fullmatch(rb"([.#$@*&a-zA-Z]{1,1000}\n){1,1000}", text):
        return "expected 1 to 1000 lines of 1 to 1000 cells"
    rows = text.split()
    if len(set(map(len, rows))) != 1:
        return "the rows differ in length"
    if text.count(b"@") != 1:
        return "expected exactly one rogue"
    row, column = divmod(text.index(b"@"), len(rows[0]) + 1)
    around = b"".join(line[max(column - 1, 0) : column + 2] for line in rows[max(row - 1, 0) : row + 2])
    if re.search(rb"[*&a-zA-Z]", around):
        return "the rogue starts next to a monster"
    if "no-monsters" in sys.argv and re.search(rb"[*&a-zA-Z]", text):
        return "this group's maps have no monster"
    if "small" in sys.argv and max(len(rows), len(rows[0])) > 150:
        return "this group's maps have sides up to 150"
    return None


if fault := find_fault(sys.stdin.buffer.read()):
    print(fault, file=sys.stderr)
sys.exit(43 if fault else 42)
