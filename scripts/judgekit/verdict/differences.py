"""Shows people the place where an output first differs from its answer."""

import itertools
import re
from typing import NamedTuple

from ..comparison import TOKEN, Comparison, first_mismatch, pieces
from ..text import visible

CONTEXT_BYTES = 76
QUOTED_BYTES = 40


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
    if not (mismatch := first_mismatch(output, answer, comparison)):
        return None
    output, answer, at, is_a_token = mismatch
    if is_a_token:
        return Difference(token_spot(output, at), token_spot(answer, at), at + 1)
    return Difference(spot(output, at, output[at : at + 1]), spot(answer, at, answer[at : at + 1]))


def described(difference: Difference, comparison: Comparison) -> str:
    """Returns a headline, and the line of each text with dots for its spaces and a caret under the place."""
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
