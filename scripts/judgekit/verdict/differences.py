"""Shows people the place where an output first differs from its answer."""

import itertools
import re
from typing import NamedTuple

from ..comparison import TOKEN, Comparison, first_mismatch, pieces
from ..text import visible

CONTEXT_BYTES = 76
QUOTED_BYTES = 40


class Position(NamedTuple):
    """A place in a text, and what stands there. The texts are safe to print."""

    line: int
    column: int
    found: str  # Empty at the end.
    before: str
    after: str


class Difference(NamedTuple):
    output: Position
    answer: Position
    token: int = 0  # Its number, where tokens are compared.


def first_difference(output: bytes, answer: bytes, comparison: Comparison) -> Difference | None:
    if not (mismatch := first_mismatch(output, answer, comparison)):
        return None
    output, answer, at, is_a_token = mismatch
    if is_a_token:
        return Difference(position_of_token(output, at), position_of_token(answer, at), at + 1)
    return Difference(
        position_at(output, at, output[at : at + 1]), position_at(answer, at, answer[at : at + 1])
    )


def described(difference: Difference, comparison: Comparison) -> str:
    """Returns a headline, and the line of each text with dots for its spaces and a caret under the place."""
    output, answer, token = difference
    found, expected = (
        f"'{position.found}'" if position.found else "the end" for position in (output, answer)
    )
    tolerances = dict.fromkeys(
        f"{each:g}" for each in (comparison.absolute, comparison.relative) if each is not None
    )
    lines = [f"token {token}: " * bool(token) + f"found {found}, expected {expected}"]
    lines[0] += f" (numbers within {' or '.join(tolerances)})" if tolerances else ""
    for label, position in (("output", output), ("answer", answer)):
        place = f"{label} {position.line}:{position.column}".ljust(15) + " "
        lines += [
            place + (position.before + position.after).replace(" ", "·"),
            " " * len(place + position.before) + "^",
        ]
    return "\n".join(lines)


def position_of_token(text: bytes, index: int) -> Position:
    for start, tokens in pieces(text):
        if index < len(tokens):
            token = next(itertools.islice(re.compile(TOKEN).finditer(text, start), index, None))
            return position_at(text, token.start(), token[0])
        index -= len(tokens)
    return position_at(text, len(text.rstrip()), b"")


def position_at(text: bytes, at: int, found: bytes) -> Position:
    start = text.rfind(b"\n", 0, at) + 1
    head, line_end, _ = text[at : at + CONTEXT_BYTES].partition(b"\n")
    return Position(
        line=text.count(b"\n", 0, at) + 1,
        column=at - start + 1,
        found=visible(found[:QUOTED_BYTES]) + "..." * (len(found) > QUOTED_BYTES),
        before="..." * (at - start > CONTEXT_BYTES) + visible(text[max(start, at - CONTEXT_BYTES) : at]),
        after=visible(head + line_end),
    )
