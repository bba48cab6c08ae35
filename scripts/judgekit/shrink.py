"""Makes a failing input smaller, until no single change of the chosen kinds leaves it failing."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

WAYS = ("lists", "lines", "columns", "cells", "numbers")
NUMBER = re.compile(rb"(?<![0-9])[0-9]{1,30}(?![0-9])")


class Items(NamedTuple):
    """Parts of a text that may go."""

    size: int
    without: Callable[[int, int], bytes]  # The text without those from a start to an end.


class Shrinker:
    """`still_fails` must also refuse what is no valid input."""

    def __init__(self, text: bytes, blank: bytes, still_fails: Callable[[bytes], bool]) -> None:
        self.text = text
        self.still_fails = still_fails
        self.tried = {hash(text)}
        self.finders: dict[str, Callable[[bytes], list[Items]]] = {
            "lists": lists,
            "lines": lines,
            "columns": columns,
            "cells": lambda grid: cells(grid, blank),
        }

    def shrink(self, ways: Sequence[str]) -> None:
        """Large spans first, then single items, then neighbouring pairs, which may cancel out."""
        for shares in (2, 4, 8, 16):
            self.sweep(ways, shares=shares)
        while self.sweep(ways, length=1) or self.sweep(ways, length=2):
            pass

    def accepts(self, candidate: bytes) -> bool:
        is_new = hash(candidate) not in self.tried
        self.tried.add(hash(candidate))
        if is_new and self.still_fails(candidate):
            self.text = candidate
        return self.text is candidate

    def sweep(self, ways: Sequence[str], shares: int = 0, length: int = 0) -> bool:
        """Tries spans of that length at every place, or else each list in so many shares."""
        before = self.text
        for way in ways:
            if way == "numbers" and length == 1:
                self.lower_numbers()
            index = 0
            while way in self.finders and index < len(found := self.finders[way](self.text)):
                if span := length or found[index].size // shares:
                    self.drop_spans(self.finders[way], index, span, 1 if length else span)
                index += 1
        return self.text is not before

    def drop_spans(self, find: Callable[[bytes], list[Items]], index: int, length: int, stride: int) -> None:
        """After a success it carries on from the same place, with a span twice as long."""
        start, span, found = 0, length, find(self.text)
        while index < len(found) and start < found[index].size:
            if self.accepts(found[index].without(start, min(start + span, found[index].size))):
                found, span = find(self.text), 2 * span
            elif span > length:
                span = max(length, span // 4)
            else:
                start += stride

    def lower_numbers(self) -> None:
        """Where there are few numbers, several fall together: a size and a place on it often must."""
        total = len(NUMBER.findall(self.text))
        for count in range(1, 5 if total <= 8 else 2):
            for chosen in itertools.combinations(range(total), count):
                while any(map(self.accepts, with_smaller_numbers(self.text, chosen))):
                    pass


def with_smaller_numbers(text: bytes, chosen: tuple[int, ...]) -> Iterator[bytes]:
    every = list(NUMBER.finditer(text))
    numbers = [every[index] for index in reversed(chosen)]
    least = min(int(number[0]) for number in numbers)
    amounts = {least - 1, 2, *(least >> shift for shift in range(least.bit_length()))}
    for amount in sorted((amount for amount in amounts if 0 < amount <= least), reverse=True):
        smaller = text
        for number in numbers:
            smaller = smaller[: number.start()] + b"%d" % (int(number[0]) - amount) + smaller[number.end() :]
        yield smaller


def lines(text: bytes) -> list[Items]:
    rows = text.splitlines(keepends=True)
    return [Items(len(rows), lambda start, end: b"".join(rows[:start] + rows[end:]))]


def columns(text: bytes) -> list[Items]:
    rows = text.splitlines()
    width = max(map(len, rows), default=0)
    return [Items(width, lambda start, end: b"".join(row[:start] + row[end:] + b"\n" for row in rows))]


def cells(text: bytes, blank: bytes) -> list[Items]:
    places = [place for place, byte in enumerate(text) if byte not in b"\n" + blank]

    def without(start: int, end: int) -> bytes:
        first, past = places[start], places[end - 1] + 1
        return text[:first] + re.sub(rb".", lambda _: blank, text[first:past]) + text[past:]

    return [Items(len(places), without)]


class Count(NamedTuple):
    """A number that may announce a list, in a text cut into lines of words."""

    rows: list[list[bytes]]
    row: int
    word: int

    @property
    def value(self) -> int:
        return int(self.rows[self.row][self.word])

    def items(self, first_row: int | None = None, height: int = 1, across: Sequence[int] = ()) -> Items:
        """Each is so many lines from the first row on, or the last words of the rows `across`, or both."""

        def without(start: int, end: int) -> bytes:
            rows = [list(words) for words in self.rows]
            rows[self.row][self.word] = b"%d" % (self.value - (end - start))
            for row in across:
                skipped = len(rows[row]) - self.value
                del rows[row][skipped + start : skipped + end]
            if first_row is not None:
                del rows[first_row + start * height : first_row + end * height]
            return b"".join(b" ".join(words) + b"\n" for words in rows)

        return Items(self.value, without)

    def lists(self) -> Iterator[Items]:
        rows, value, below = self.rows, self.value, self.row + 1
        if len(rows[self.row]) - self.word - 1 == value:
            yield self.items(across=[self.row])
        is_an_item = self.row > 0 and rows[0] == [b"%d" % (len(rows) - 1)]
        if is_an_item or len(rows[self.row]) > 4:
            return
        # Arrays of one length stand one below the other, and may be the rows of a square.
        across = list(itertools.takewhile(lambda row: len(rows[row]) == value, range(below, len(rows))))
        if across and (value > 4 or self.row == 0 or len(rows[self.row]) != value):
            yield self.items(across=across)
            yield from [self.items(below, across=across)] if len(across) == value else []
        if self.row == 0:
            yield from (
                self.items(across=[row])
                for row in range(below, min(len(rows), 5))
                if len(rows[row]) == value and [row] != across
            )
        # A list of lines follows its count and ends where the lines change their shape, or it ends the input.
        end = below + value
        if end == len(rows) or (end < len(rows) and (self.row == 0 or len(rows[end]) != len(rows[end - 1]))):
            yield self.items(below)
        if self.row == 0 and end < len(rows):
            yield self.items(len(rows) - value)
            height, rest = divmod(len(rows) - below, value)
            yield from [self.items(below, height)] if rest == 0 else []


def lists(text: bytes) -> list[Items]:
    rows = [line.split() for line in text.splitlines()]
    counts = (
        Count(rows, row, place)
        for row, words in enumerate(rows)
        for place, word in enumerate(words[:4])
        if word.isdigit() and len(word) < 10 and int(word) > 0
    )
    return [items for count in counts for items in count.lists()]
