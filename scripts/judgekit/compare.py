"""Finds the first difference between an output and its answer, and shows it."""

import itertools
import re

from .text import visible

CONTEXT_BYTES = 76
TOKEN = re.compile(rb"\S+")


def token_difference(output: bytes, answer: bytes) -> str | None:
    pairs = itertools.zip_longest(TOKEN.finditer(output), TOKEN.finditer(answer))
    for number, (found, expected) in enumerate(pairs, 1):
        if not found or not expected or found[0] != expected[0]:
            found_at = found.start() if found else len(output.rstrip())
            expected_at = expected.start() if expected else len(answer.rstrip())
            headline = (
                f"token {number}: found {quoted(output, found_at)}, expected {quoted(answer, expected_at)}"
            )
            return "\n".join(
                [headline, *excerpt("output", output, found_at), *excerpt("answer", answer, expected_at)]
            )
    return None


def exact_difference(output: bytes, answer: bytes) -> str | None:
    """Forgives only CRLF, which a program on Windows writes without being asked."""
    output, answer = output.replace(b"\r\n", b"\n"), answer.replace(b"\r\n", b"\n")
    if output == answer:
        return None
    pairs = enumerate(itertools.zip_longest(output, answer))
    at = next(index for index, (found, expected) in pairs if found != expected)
    found, expected = (
        f"'{visible(text[at : at + 1])}'" if text[at:] else "the end" for text in (output, answer)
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
