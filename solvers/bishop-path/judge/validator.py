#!/usr/bin/env python3
"""Exits 42 if stdin is the statement's input, and 43 if not."""

import re
import sys


def find_fault(text: bytes) -> str | None:
    if not re.fullmatch(rb"([1-9][0-9]{0,3} ){5}[1-9][0-9]{0,3}\n", text):
        return "expected one line of six positive integers, with single spaces between them"
    rows, columns, r1, c1, r2, c2 = map(int, text.split())
    if max(rows, columns) > 1000:
        return "a side is over 1000"
    if max(r1, r2) > rows or max(c1, c2) > columns:
        return "a cell is off the board"
    return None


if fault := find_fault(sys.stdin.buffer.read()):
    print(fault, file=sys.stderr)
sys.exit(43 if fault else 42)
