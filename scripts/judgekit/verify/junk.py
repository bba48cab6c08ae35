"""The wrong inputs and outputs that `verify` gives to a problem's tools, each with its name in words."""

import random
import re
import string
from collections.abc import Iterator
from typing import NamedTuple

NUMBER = rb"(?<!\S)-?\d+(?!\S)"
# The huge one still fits an int, so that a checker reads it, and goes on to use it.
CHANGED_VALUES = (0, -1, 1_000_000_000)
NUMBERS_AT_EACH_END = 4


class Junk(NamedTuple):
    description: str
    text: bytes


SILENCE = Junk("no output at all", b"")
A_WORD = Junk("the word 'junk'", b"junk\n")
ANY_OUTPUT = [
    SILENCE,
    A_WORD,
    Junk("the number -1", b"-1\n"),
    Junk("the number 2^63", b"9223372036854775808\n"),
    Junk("the word 'NaN'", b"NaN\n"),
    Junk("a NUL byte", b"\0"),
    Junk("bytes that are not UTF-8", b"\xff\xfe junk\n"),
]


def wrong_outputs(answer: bytes) -> list[Junk]:
    return [
        *ANY_OUTPUT,
        Junk("the answer without its last token", b"".join(answer.rsplit(maxsplit=1)[:-1])),
        Junk("the answer with one more number after it", answer + b"\n1\n"),
    ]


def wrong_inputs(good: bytes) -> list[Junk]:
    dice = random.Random(1)
    return [
        Junk("an empty input", b""),
        Junk("random bytes", dice.randbytes(1024)),
        Junk("random text", "".join(dice.choices(string.printable, k=200)).encode()),
        Junk("a case without its last line end", good.rstrip(b"\n")),
        Junk("a case with an empty line after it", good + b"\n"),
        Junk("a case with CRLF line ends", good.replace(b"\n", b"\r\n")),
        Junk("a case with a space before it", b" " + good),
    ]


def with_a_number_changed(text: bytes, what: str) -> Iterator[Junk]:
    """Gives the text with one of its first or last few numbers changed. `what` names the text."""
    numbers = list(re.finditer(NUMBER, text))
    for place, number in enumerate(numbers):
        if min(place, len(numbers) - 1 - place) >= NUMBERS_AT_EACH_END:
            continue
        which = "last" if place == len(numbers) - 1 else ordinal(place + 1)
        for value in (value for value in CHANGED_VALUES if b"%d" % value != number[0]):
            changed = b"%b%d%b" % (text[: number.start()], value, text[number.end() :])
            yield Junk(f"{what} with its {which} number changed to {value}", changed)


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
