"""Makes a failing input smaller, until no single change of the chosen kinds leaves it failing."""

import itertools
import re
from collections.abc import Callable, Iterator

NUMBER = re.compile(rb"[0-9]+")


def shrink(text: bytes, ways: list[str], blank: bytes, still_fails: Callable[[bytes], bool]) -> bytes:
    """`still_fails` must also refuse what is no valid input."""
    changes: dict[str, Callable[[bytes], Iterator[bytes]]] = {
        "lines": without_lines,
        "columns": without_columns,
        "cells": lambda grid: with_blank_cells(grid, blank),
        "numbers": with_smaller_numbers,
    }
    tried = {text}
    while True:
        for candidate in itertools.chain.from_iterable(changes[way](text) for way in ways):
            if candidate not in tried:
                tried.add(candidate)
                if still_fails(candidate):
                    text = candidate
                    break
        else:
            return text


def halving(size: int) -> Iterator[int]:
    while size > 1:
        size = (size + 1) // 2
        yield size


def spans(size: int) -> Iterator[tuple[int, int]]:
    """Halves, quarters and so on down to single items; then neighbouring pairs, which may cancel out."""
    for length in halving(size):
        yield from ((start, start + length) for start in range(0, size, length))
    yield from ((start, start + 2) for start in range(size - 1))


def without_lines(text: bytes) -> Iterator[bytes]:
    lines = text.splitlines(keepends=True)
    return (b"".join(lines[:start] + lines[end:]) for start, end in spans(len(lines)))


def without_columns(text: bytes) -> Iterator[bytes]:
    rows = text.splitlines()
    for start, end in spans(max(map(len, rows), default=0)):
        yield b"".join(row[:start] + row[end:] + b"\n" for row in rows)


def with_blank_cells(text: bytes, blank: bytes) -> Iterator[bytes]:
    for start, end in spans(len(text)):
        yield text[:start] + re.sub(rb".", lambda _: blank, text[start:end]) + text[end:]


def with_smaller_numbers(text: bytes) -> Iterator[bytes]:
    """Where there are few numbers, several fall together: a size and a place on it often must."""
    numbers = [int(digits) for digits in NUMBER.findall(text)]
    gaps = NUMBER.split(text)
    for count in range(1, 5 if len(numbers) <= 8 else 2):
        for chosen in itertools.combinations(range(len(numbers)), count):
            least = min(numbers[index] for index in chosen)
            for amount in sorted({*halving(least), 1, 2} - {0}, reverse=True):
                smaller = [n - amount if index in chosen else n for index, n in enumerate(numbers)]
                if amount <= least:
                    yield b"".join(gap + b"%d" % n for gap, n in zip(gaps, smaller, strict=False)) + gaps[-1]
