"""An input that is a batch: a count, and then so many cases, which may differ in size."""

import itertools
from collections.abc import Iterator, Sequence

from .items import Finder, Items, Rows, count_in, rows_of, text_of

SIZE_WORDS = 3  # So many words of a case's first line may add to its height.
# What a case's height may differ from their sum by: a tree's n - 1 edges after its first line make n.
FURTHER_LINES = (1, 2, 0, 3, 4, 5)
MOST_READINGS = 2


def count_of(rows: Rows) -> int:
    """Returns the number of cases that an input's first line announces, or 0 if the input is no batch."""
    count = count_in(rows[0][0]) if rows and len(rows[0]) == 1 else None
    return count if count and count < len(rows) else 0


def cut_by(rows: Rows, size_words: Sequence[int], further_lines: int) -> list[Rows] | None:
    """Cuts a batch into its cases, if this rule for their heights fits the input exactly."""
    cases: list[Rows] = []
    start = 1
    while start < len(rows) and len(rows[start]) == len(rows[1]):
        sizes = [count_in(rows[start][word]) for word in size_words]
        height = further_lines + sum(size or 0 for size in sizes)
        if None in sizes or height < 1:
            return None
        cases.append(rows[start : start + height])
        start += height
    return cases if start == len(rows) and len(cases) == count_of(rows) else None


def readings(text: bytes) -> list[list[Rows]]:
    rows = rows_of(text)
    if count_of(rows) <= 1:
        return [[rows[1:]]] if count_of(rows) else []
    words = range(min(len(rows[1]), SIZE_WORDS))
    choices = (chosen for length in range(len(words) + 1) for chosen in itertools.combinations(words, length))
    found: list[list[Rows]] = []
    for size_words, further_lines in itertools.product(choices, FURTHER_LINES):
        if (cases := cut_by(rows, size_words, further_lines)) and cases not in found:
            found.append(cases)
    return found[:MOST_READINGS]


def batch_of(cases: Sequence[bytes]) -> bytes:
    return b"%d\n" % len(cases) + b"".join(cases)


def whole_cases(text: bytes) -> list[Items]:
    def items(cases: list[bytes]) -> Items:
        return Items(len(cases), lambda start, end: batch_of(cases[:start] + cases[end:]))

    return [items(list(map(text_of, cases))) for cases in readings(text) if len(cases) > 1]


def without_an_end_case(text: bytes) -> Iterator[bytes]:
    """Gives guesses at a batch without its first or its last case, for when no rule fits its heights."""
    rows = rows_of(text)
    if count_of(rows) > 1 and not readings(text):
        fewer = [[b"%d" % (count_of(rows) - 1)]]
        starts = [row for row in range(2, len(rows)) if len(rows[row]) == len(rows[1])]
        for second, last in zip(starts, reversed(starts), strict=True):
            yield text_of(fewer + rows[second:])
            yield text_of(fewer + rows[1:last])


def in_each_case(find: Finder) -> Finder:
    """Finds the same in each case of a batch, as well as in the whole."""

    def placed(items: Items, cases: list[bytes], place: int) -> Items:
        def without(start: int, end: int) -> bytes:
            return batch_of([*cases[:place], items.without(start, end), *cases[place + 1 :]])

        return Items(items.size, without)

    def finder(text: bytes) -> list[Items]:
        found = []
        for reading in readings(text):
            cases = list(map(text_of, reading))
            with_lines = ((place, case) for place, case in enumerate(cases) if len(reading[place]) > 1)
            found += [placed(items, cases, place) for place, case in with_lines for items in find(case)]
        return found + find(text)

    return finder
