"""The parts of an input that may go, and the simple ways to find them."""

import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

Rows = list[list[bytes]]  # A text cut into lines of words.


class Items(NamedTuple):
    """Parts of a text that may go."""

    size: int
    without: Callable[[int, int], bytes]  # The text without those from a start to an end.


Finder = Callable[[bytes], list[Items]]


def rows_of(text: bytes) -> Rows:
    return [line.split() for line in text.splitlines()]


def text_of(rows: Rows) -> bytes:
    return b"".join(b" ".join(words) + b"\n" for words in rows)


def count_in(word: bytes) -> int | None:
    """Returns the number in a word, if it is small enough to say how many things follow."""
    return int(word) if word.isdigit() and len(word) < 10 else None


def lines(text: bytes) -> list[Items]:
    rows = text.splitlines(keepends=True)
    return [Items(len(rows), lambda start, end: b"".join(rows[:start] + rows[end:]))]


def columns(text: bytes) -> list[Items]:
    """Finds the columns of a grid. A line above it may state its width, which must then fall too."""
    rows = text.splitlines()
    width = max(map(len, rows), default=0)
    whole = Items(width, lambda start, end: b"".join(row[:start] + row[end:] + b"\n" for row in rows))
    header = rows[0].split() if len(rows) > 1 else []
    widths = [place for place, word in enumerate(header) if count_in(word) == len(rows[1])]
    squares = [columns_below(header, widths[0], rows[1:], is_square=True)] if len(widths) == 1 else []
    return [*(columns_below(header, place, rows[1:]) for place in widths), *squares, whole]


def columns_below(
    header: list[bytes], place: int, lines_below: list[bytes], is_square: bool = False
) -> Items:
    """Returns the columns of the grid whose width is that word of the header. Other lines may follow it.

    In a square that word is the height too, so a row goes with each column.
    """
    width = len(lines_below[0])
    height = len(list(itertools.takewhile(lambda line: len(line) == width, lines_below)))

    def without(start: int, end: int) -> bytes:
        words = [*header[:place], b"%d" % (width - (end - start)), *header[place + 1 :]]
        grid = [line[:start] + line[end:] for line in lines_below[:height]]
        grid = grid[:start] + grid[end:] if is_square else grid
        return b"\n".join([b" ".join(words), *grid, *lines_below[height:], b""])

    return Items(width, without)


def cells(text: bytes, blank: bytes) -> list[Items]:
    places = [place for place, byte in enumerate(text) if byte not in b"\n" + blank]

    def without(start: int, end: int) -> bytes:
        first, past = places[start], places[end - 1] + 1
        return text[:first] + re.sub(rb".", lambda _: blank, text[first:past]) + text[past:]

    return [Items(len(places), without)]
