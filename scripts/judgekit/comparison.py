"""Decides whether an output matches its answer.

An exported package holds this same file. So it imports nothing of the kit, and needs only Python 3.9.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

PIECE_BYTES = 1 << 15
TOKEN = rb"\S+"
NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
ROUNDING = 1e-15  # More than a double can be off by, as a share of its size.


class Comparison(NamedTuple):
    minds_spaces: bool = False
    folds: str = ""  # The letters whose case does not matter: "ascii", "all" or none.
    absolute: float | None = None  # The tolerances. A number passes if it is within either.
    relative: float | None = None
    rounds_to_doubles: bool = False  # So a number just at the tolerance may fall on either side.

    @property
    def has_tolerance(self) -> bool:
        return self.absolute is not None or self.relative is not None


class Mismatch(NamedTuple):
    """The first place where two texts differ. They are given as they were compared."""

    output: bytes
    answer: bytes
    at: int  # The index of a token, or else of a byte.
    is_a_token: bool


def first_mismatch(output: bytes, answer: bytes, comparison: Comparison) -> Mismatch | None:
    if output == answer:
        return None
    if comparison.minds_spaces and not comparison.has_tolerance:
        return first_wrong_byte(output, answer, comparison.folds)
    if (index := first_wrong_token(output, answer, comparison)) is not None:
        return Mismatch(output, answer, index, is_a_token=True)
    if comparison.minds_spaces:
        return first_wrong_byte(re.sub(TOKEN, b"#", output), re.sub(TOKEN, b"#", answer), "")
    return None


def pieces(text: bytes) -> Iterator[tuple[int, list[bytes]]]:
    """Gives the tokens a list at a time, each with its offset, since whole lists compare fast."""
    next_blank = re.compile(rb"\s|\Z").search
    start = 0
    while start < len(text):
        blank = next_blank(text, start + PIECE_BYTES)
        end = blank.start() if blank else len(text)
        if tokens := text[start:end].split():
            yield start, tokens
        start = end


def folded(text: bytes, folds: str) -> bytes:
    if folds == "all":
        return text.decode(errors="surrogateescape").lower().encode(errors="surrogateescape")
    return text.lower() if folds else text


def tokens_match(found: bytes, expected: bytes, comparison: Comparison) -> bool:
    if comparison.has_tolerance and NUMBER.fullmatch(found) and NUMBER.fullmatch(expected):
        return is_near(found, expected, comparison)
    return folded(found, comparison.folds) == folded(expected, comparison.folds)


def is_near(found: bytes, expected: bytes, comparison: Comparison) -> bool:
    """Compares two numbers as doubles where their rounding cannot matter, and as decimals where it can."""
    ours, theirs = float(found), float(expected)
    absolute, relative = comparison.absolute or 0, comparison.relative or 0
    allowed = max(absolute, relative * abs(theirs))
    if math.isfinite(theirs) and comparison.rounds_to_doubles:
        return abs(ours - theirs) <= allowed
    if math.isfinite(theirs) and abs(ours - theirs) + ROUNDING * (abs(ours) + abs(theirs)) < allowed:
        return True
    import decimal  # It is slow to load.

    room = decimal.Context(len(found + expected) + 50, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX, traps=[])
    with decimal.localcontext(room):
        exact, right = room.create_decimal(found.decode()), room.create_decimal(expected.decode())
        margin = max(decimal.Decimal(repr(absolute)), decimal.Decimal(repr(relative)) * abs(right))
        return right.is_finite() and abs(exact - right) <= margin


def first_wrong_token(output: bytes, answer: bytes, comparison: Comparison) -> int | None:
    more_found, more_expected = ((tokens for _, tokens in pieces(text)) for text in (output, answer))
    found: list[bytes] = []
    expected: list[bytes] = []
    done = 0
    while True:
        found, expected = found or next(more_found, found), expected or next(more_expected, expected)
        count = min(len(found), len(expected))
        if count == 0:
            return done if found or expected else None
        rest = found[count:], expected[count:]
        del found[count:], expected[count:]
        if found != expected:
            for index, (ours, theirs) in enumerate(zip(found, expected)):  # noqa: B905 (Python 3.9 has no strict)
                if ours != theirs and not tokens_match(ours, theirs, comparison):
                    return done + index
        (found, expected), done = rest, done + count


def first_wrong_byte(output: bytes, answer: bytes, folds: str) -> Mismatch | None:
    """Compares exactly, and forgives only CRLF, which a program on Windows writes without being asked."""
    output, answer = (folded(text.replace(b"\r\n", b"\n"), folds) for text in (output, answer))
    if output == answer:
        return None
    at = 0
    for step in (PIECE_BYTES, 1):
        while output[at : at + step] == answer[at : at + step]:
            at += step
    return Mismatch(output, answer, at, is_a_token=False)
