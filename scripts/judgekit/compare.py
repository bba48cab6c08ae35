"""Finds the first difference between an output and its answer, and shows it."""

import itertools
import math
import re
from collections.abc import Iterator

from .text import visible

CONTEXT_BYTES = 76
PIECE_BYTES = 1 << 15
TOKEN = re.compile(rb"\S+")
BLANK = re.compile(rb"\s|\Z")
NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")


def pieces(text: bytes) -> Iterator[tuple[int, list[bytes]]]:
    """The tokens, a list at a time, each with its offset: whole lists compare at the speed of C."""
    start = 0
    while start < len(text):
        blank = BLANK.search(text, start + PIECE_BYTES)
        end = blank.start() if blank else len(text)
        if tokens := text[start:end].split():
            yield start, tokens
        start = end


def offset_of_token(text: bytes, index: int) -> int:
    for start, tokens in pieces(text):
        if index < len(tokens):
            return next(itertools.islice(TOKEN.finditer(text, start), index, None)).start()
        index -= len(tokens)
    return len(text.rstrip())


def tokens_match(found: bytes, expected: bytes, tolerance: float | None, ignore_case: bool) -> bool:
    if tolerance is not None and NUMBER.fullmatch(found) and NUMBER.fullmatch(expected):
        # The last term keeps a difference of exactly the tolerance from failing by rounding.
        allowed = (tolerance + 1e-15) * max(1, abs(float(expected)))
        return math.isfinite(allowed) and abs(float(found) - float(expected)) <= allowed
    return ignore_case and folded(found) == folded(expected)


def folded(text: bytes) -> bytes:
    return text.decode(errors="surrogateescape").lower().encode(errors="surrogateescape")


def first_wrong_token(output: bytes, answer: bytes, tolerance: float | None, ignore_case: bool) -> int | None:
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
                if ours != theirs and not tokens_match(ours, theirs, tolerance, ignore_case):
                    return done + index
        (found, expected), done = rest, done + count


def token_difference(
    output: bytes, answer: bytes, tolerance: float | None = None, ignore_case: bool = False
) -> str | None:
    index = None if output == answer else first_wrong_token(output, answer, tolerance, ignore_case)
    if index is None:
        return None
    found_at, expected_at = offset_of_token(output, index), offset_of_token(answer, index)
    headline = f"token {index + 1}: found {quoted(output, found_at)}, expected {quoted(answer, expected_at)}"
    headline += "" if tolerance is None else f" (numbers within {tolerance:g})"
    return "\n".join(
        [headline, *excerpt("output", output, found_at), *excerpt("answer", answer, expected_at)]
    )


def exact_difference(output: bytes, answer: bytes, ignore_case: bool = False) -> str | None:
    """Forgives only CRLF, which a program on Windows writes without being asked."""
    output, answer = output.replace(b"\r\n", b"\n"), answer.replace(b"\r\n", b"\n")
    if ignore_case:
        output, answer = folded(output), folded(answer)
    if output == answer:
        return None
    at = 0
    for step in (PIECE_BYTES, 1):
        while output[at : at + step] == answer[at : at + step]:
            at += step
    found, expected = (
        f"'{visible(text[at : at + 1])}'" if at < len(text) else "the end" for text in (output, answer)
    )
    headline = f"found {found}, expected {expected}"
    return "\n".join([headline, *excerpt("output", output, at), *excerpt("answer", answer, at)])


def quoted(text: bytes, at: int) -> str:
    token = TOKEN.match(text, at)
    if not token:
        return "the end"
    return f"'{visible(token[0][:40])}{'...' if len(token[0]) > 40 else ''}'"


def excerpt(label: str, text: bytes, at: int) -> list[str]:
    """The line around an offset, with dots for its spaces, and a caret under the offset."""
    start = text.rfind(b"\n", 0, at) + 1
    line_number = text.count(b"\n", 0, at) + 1
    head, line_end, _ = text[at : at + CONTEXT_BYTES].partition(b"\n")
    before = ("..." if at - start > CONTEXT_BYTES else "") + visible(
        text[max(start, at - CONTEXT_BYTES) : at]
    )
    place = f"{label} {line_number}:{at - start + 1}".ljust(15) + " "
    line = (before + visible(head + line_end)).replace(" ", "·")
    return [place + line, " " * len(place + before) + "^"]
