"""Makes a failing input smaller, until no single change of the chosen kinds leaves it failing."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from .batches import in_each_case, whole_cases, without_an_end_case
from .items import Finder, cells, columns, lines
from .lists import lists
from .vertices import vertices

NUMBER = re.compile(rb"(?<![0-9])[0-9]{1,30}(?![0-9])")
SHARES = (2, 4, 8, 16)
# A size and a place on it must often fall together. The choices multiply, so that is tried only among few.
FEW_NUMBERS = 8
MOST_NUMBERS_TOGETHER = 4
# After a long span has failed, the next is so many times shorter.
BACK_OFF = 4


class Shrinker:
    """Shrinks one input. `still_fails` must say no to an input that is not valid."""

    def __init__(self, text: bytes, blank: bytes, still_fails: Callable[[bytes], bool]) -> None:
        self.text = text
        self.still_fails = still_fails
        self.tried = {hash(text)}
        self.finders: dict[str, Finder] = {
            "cases": whole_cases,
            "vertices": in_each_case(vertices),
            "lists": in_each_case(lists),
            "lines": lines,
            "columns": columns,
            "cells": lambda grid: cells(grid, blank),
        }

    def shrink(self, ways: Sequence[str]) -> None:
        """Shrinks in each of the ways.

        Those that know the input's shape go first, as they waste fewest tries.
        """
        if "lists" in ways:
            ways = ["cases", *ways]
            self.exhaust(["cases"])
            while any(map(self.accepts, without_an_end_case(self.text))):
                self.exhaust(["cases"])
        if "vertices" in ways:
            self.exhaust(["vertices"])
        self.exhaust(ways)

    def exhaust(self, ways: Sequence[str]) -> None:
        """Drops large spans first, then single items, and then neighbouring pairs, which may cancel out."""
        for shares in SHARES:
            self.sweep(ways, shares=shares)
        while self.sweep(ways, length=1) or self.sweep(ways, length=2):
            pass

    def accepts(self, candidate: bytes) -> bool:
        is_new = hash(candidate) not in self.tried
        self.tried.add(hash(candidate))
        if is_new and self.still_fails(candidate):
            self.text = candidate
            return True
        return False

    def sweep(self, ways: Sequence[str], shares: int = 0, length: int = 0) -> bool:
        """Tries spans of that length at every place, or else each list in so many shares."""
        before = self.text
        for way in ways:
            if way == "numbers" and length == 1:
                self.lower_numbers()
            elif way != "numbers":
                self.drop_from_each(self.finders[way], shares, length)
        return self.text is not before

    def drop_from_each(self, find: Finder, shares: int, length: int) -> None:
        """Drops spans from each list. After a success it goes on from there, with a span twice as long."""
        found, index = find(self.text), 0
        while index < len(found):
            least = span = length or found[index].size // shares
            start = 0
            while least and index < len(found) and start < found[index].size:
                if self.accepts(found[index].without(start, min(start + span, found[index].size))):
                    found, span = find(self.text), 2 * span
                elif span > least:
                    span = max(least, span // BACK_OFF)
                else:
                    start += 1 if length else least
            index += 1

    def lower_numbers(self) -> None:
        total = len(NUMBER.findall(self.text))
        most = MOST_NUMBERS_TOGETHER if total <= FEW_NUMBERS else 1
        for count in range(1, most + 1):
            for chosen in itertools.combinations(range(total), count):
                while any(map(self.accepts, with_smaller_numbers(self.text, chosen))):
                    pass


def with_smaller_numbers(text: bytes, chosen: tuple[int, ...]) -> Iterator[bytes]:
    every = list(NUMBER.finditer(text))
    numbers = [every[index] for index in reversed(chosen)]
    least = min(int(number[0]) for number in numbers)
    # Down to 1, by 2 to keep a parity, and by each half of what is left.
    amounts = {least - 1, 2, *(least >> shift for shift in range(least.bit_length()))}
    for amount in sorted((amount for amount in amounts if 0 < amount <= least), reverse=True):
        smaller = text
        for number in numbers:
            smaller = smaller[: number.start()] + b"%d" % (int(number[0]) - amount) + smaller[number.end() :]
        yield smaller
