"""Finds the first difference between an output and its answer."""

import itertools
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from ..problem.model import Comparison
from ..text import visible

CONTEXT_BYTES = 76
QUOTED_BYTES = 40
PIECE_BYTES = 1 << 15
TOKEN = rb"\S+"
NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
ROUNDING = 1e-15  # More than a double can be off by, as a share of its size.


class Spot(NamedTuple):
    """A place in a text, and what stands there. The texts are safe to print."""

    line: int
    column: int
    found: str  # Empty at the end.
    before: str
    after: str


class Difference(NamedTuple):
    output: Spot
    answer: Spot
    token: int = 0  # Its number, where tokens are compared.


def first_difference(output: bytes, answer: bytes, comparison: Comparison) -> Difference | None:
    if output == answer:
        return None
    if comparison.minds_spaces and not comparison.has_tolerance:
        return exact_difference(output, answer, comparison.folds)
    difference = token_difference(output, answer, comparison)
    if comparison.minds_spaces and not difference:
        return exact_difference(re.sub(TOKEN, b"#", output), re.sub(TOKEN, b"#", answer), "")
    return difference


def described(difference: Difference, comparison: Comparison) -> str:
    """A headline, and the line of each text, with dots for its spaces and a caret under the place."""
    output, answer, token = difference
    found, expected = (f"'{spot.found}'" if spot.found else "the end" for spot in (output, answer))
    tolerances = dict.fromkeys(
        f"{each:g}" for each in (comparison.absolute, comparison.relative) if each is not None
    )
    lines = [f"token {token}: " * bool(token) + f"found {found}, expected {expected}"]
    lines[0] += f" (numbers within {' or '.join(tolerances)})" if tolerances else ""
    for label, spot in (("output", output), ("answer", answer)):
        place = f"{label} {spot.line}:{spot.column}".ljust(15) + " "
        lines += [place + (spot.before + spot.after).replace(" ", "·"), " " * len(place + spot.before) + "^"]
    return "\n".join(lines)


def pieces(text: bytes) -> Iterator[tuple[int, list[bytes]]]:
    """The tokens, a list at a time, each with its offset: whole lists compare at the speed of C."""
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
    """Doubles settle it where their rounding cannot matter, and decimals where it can."""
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
            for index, (ours, theirs) in enumerate(zip(found, expected, strict=True)):
                if ours != theirs and not tokens_match(ours, theirs, comparison):
                    return done + index
        (found, expected), done = rest, done + count


def token_difference(output: bytes, answer: bytes, comparison: Comparison) -> Difference | None:
    index = first_wrong_token(output, answer, comparison)
    return (
        None if index is None else Difference(token_spot(output, index), token_spot(answer, index), index + 1)
    )


def exact_difference(output: bytes, answer: bytes, folds: str) -> Difference | None:
    """Forgives only CRLF, which a program on Windows writes without being asked."""
    output, answer = (folded(text.replace(b"\r\n", b"\n"), folds) for text in (output, answer))
    if output == answer:
        return None
    at = 0
    for step in (PIECE_BYTES, 1):
        while output[at : at + step] == answer[at : at + step]:
            at += step
    return Difference(spot(output, at, output[at : at + 1]), spot(answer, at, answer[at : at + 1]))


def token_spot(text: bytes, index: int) -> Spot:
    for start, tokens in pieces(text):
        if index < len(tokens):
            token = next(itertools.islice(re.compile(TOKEN).finditer(text, start), index, None))
            return spot(text, token.start(), token[0])
        index -= len(tokens)
    return spot(text, len(text.rstrip()), b"")


def spot(text: bytes, at: int, found: bytes) -> Spot:
    start = text.rfind(b"\n", 0, at) + 1
    head, line_end, _ = text[at : at + CONTEXT_BYTES].partition(b"\n")
    return Spot(
        line=text.count(b"\n", 0, at) + 1,
        column=at - start + 1,
        found=visible(found[:QUOTED_BYTES]) + "..." * (len(found) > QUOTED_BYTES),
        before="..." * (at - start > CONTEXT_BYTES) + visible(text[max(start, at - CONTEXT_BYTES) : at]),
        after=visible(head + line_end),
    )
