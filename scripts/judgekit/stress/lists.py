"""Finds the lists in an input, each with the count that announces it."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .items import Items, Rows, count_in, rows_of, text_of

# A line of sizes has at most so many words. A longer line is data, whatever its numbers are.
MOST_HEADER_WORDS = 4
# An array whose length the first line gives may lie below others, but not below more than these.
MOST_ARRAYS = 4


class Count(NamedTuple):
    """A number that may announce a list."""

    rows: Rows
    row: int
    word: int

    @property
    def value(self) -> int:
        return int(self.rows[self.row][self.word])

    def items(self, first_row: int | None = None, height: int = 1, across: Sequence[int] = ()) -> Items:
        """Returns the list's items.

        Each is `height` lines from `first_row` on, or a word of each row `across`.
        """

        def without(start: int, end: int) -> bytes:
            rows = [list(words) for words in self.rows]
            rows[self.row][self.word] = b"%d" % (self.value - (end - start))
            for row in across:
                skipped = len(rows[row]) - self.value
                del rows[row][skipped + start : skipped + end]
            if first_row is not None:
                del rows[first_row + start * height : first_row + end * height]
            return text_of(rows)

        return Items(self.value, without)

    def parents(self) -> Items:
        """Reads the next line as a tree's list of parents, which has a word for each item but the first."""
        items = self.items(across=[self.row + 1])
        return Items(self.value - 1, lambda start, end: items.without(start + 1, end + 1))

    def lists(self) -> Iterator[Items]:
        rows = self.rows
        if len(rows[self.row]) - self.word - 1 == self.value:
            yield self.items(across=[self.row])
        is_an_item = self.row > 0 and rows[0] == [b"%d" % (len(rows) - 1)]
        if not is_an_item and len(rows[self.row]) <= MOST_HEADER_WORDS:
            yield from self.arrays()
            yield from self.lists_of_lines()

    def arrays(self) -> Iterator[Items]:
        """Finds arrays of this length that stand one below the other. They may be the rows of a square."""
        rows, value, below = self.rows, self.value, self.row + 1
        across = list(itertools.takewhile(lambda row: len(rows[row]) == value, range(below, len(rows))))
        # Among short lines of one width, such as edges, a number that equals the width is only chance.
        is_chance = self.row > 0 and len(rows[self.row]) == value
        if across and not is_chance:
            yield self.items(across=across)
            if len(across) == value:
                yield self.items(below, across=across)
        if self.row == 0 and below < len(rows) and len(rows[below]) == value - 1 > 0:
            yield self.parents()
        if self.row == 0:
            near = range(below, min(len(rows), below + MOST_ARRAYS))
            yield from (
                self.items(across=[row]) for row in near if len(rows[row]) == value and [row] != across
            )

    def lists_of_lines(self) -> Iterator[Items]:
        """Finds lines that follow their count and end where the shape changes, or that end the input."""
        rows, value, below = self.rows, self.value, self.row + 1
        end = below + value
        if end == len(rows) or (end < len(rows) and (self.row == 0 or len(rows[end]) != len(rows[end - 1]))):
            yield self.items(below)
        if self.row == 0 and end < len(rows):
            yield self.items(len(rows) - value)
            height, rest = divmod(len(rows) - below, value)
            if rest == 0:
                yield self.items(below, height)


def lists(text: bytes) -> list[Items]:
    rows = rows_of(text)
    counts = (
        Count(rows, row, place)
        for row, words in enumerate(rows)
        for place, word in enumerate(words[:MOST_HEADER_WORDS])
        if count_in(word)
    )
    return [items for count in counts for items in count.lists()]
