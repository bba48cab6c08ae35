"""Reads the list of a class, as a spreadsheet saves it."""

import contextlib
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ..errors import KitError
from ..text import plain
from .naming import folded, words_of
from .tries import Person

Lines = list[tuple[int, list[str]]]  # Each row has the number of its line.
# In a list with no header, a line such as this would become a pupil.
OTHER_HEADER = r"(?:(?:full |student |sur)?names?|students?|pupils?|прізвище\b.*|ім'я|піб|учень|учні):?"
NAME_PART = r"(?:sur|last ?|family ?)?name|прізвище"  # A list may have the surnames in a column of their own.
# A class or a total may stand in the column of the names.
HEADING = r"^\d{1,2}\D|:(?: |$)|\b(?:class|total|клас|разом|усього|всього)\b"
HEADER_ADVICE = "expected a name on each line, or a header row with a column 'name'"


def read_roster(path: Path) -> list[Person]:
    try:
        return people_in(plain(path.read_bytes()).decode())
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise KitError(f"{path}: line {line} is not text in UTF-8: save the list as 'CSV UTF-8'") from None
    except ValueError as error:
        raise KitError(f"{path}: {error}") from None


def rows_of(text: str, delimiter: str) -> Lines:
    """Splits a CSV text, without its empty rows and the empty cells at the end of a row."""
    file = io.StringIO(text, newline="")
    reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows: Lines = []
    try:
        for row in reader:
            cells = [" ".join(cell.split()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            rows += [(reader.line_num, cells)] if any(cell.strip(",; ") for cell in cells) else []
    except csv.Error:
        raise ValueError(
            f"line {reader.line_num}: cannot read its quotation marks, {HEADER_ADVICE}"
        ) from None
    return rows


def table_in(text: str) -> Lines:
    """Gives the rows from the header on. The delimiter is the one that splits the header into most cells."""
    tables = []
    for delimiter in "\t;,":
        with contextlib.suppress(ValueError):
            rows = rows_of(text, delimiter)
            headers = [at for at, (_, cells) in enumerate(rows) if "name" in map(folded, cells)]
            tables += [rows[at:] for at in headers[:1]]
    if tables:
        return max(tables, key=lambda table: len(table[0][1]))
    # With no header each line is a name. `Bond, Anna` is one, but `Bond,9A` is two cells.
    rows = rows_of(re.sub(r"(?m)[,;]+(?=\r?$)", "", text), "\t")
    for line, cells in rows:
        if re.search(r";|,\S", cells[0]) or cells[1:] or re.fullmatch(OTHER_HEADER, folded(cells[0])):
            raise ValueError(f"line {line}: found {', '.join(cells)!r}, {HEADER_ADVICE}")
    return [(0, ["name"]), *rows]


def records_of(rows: Lines, keys: list[str]) -> Iterator[dict[str, str]]:
    ids = set()
    for line, cells in rows:
        if list(map(folded, cells)) == keys:  # A long list has its header again on each page.
            continue
        if "name" in map(folded, cells):
            raise ValueError(f"line {line}: found a second header, so remove the one that is not the list's")
        if len(cells) > len(keys):
            raise ValueError(f"line {line}: found {len(cells)} cells, and the header has {len(keys)}")
        record = dict(zip(keys, cells + [""] * (len(keys) - len(cells)), strict=True))
        record["name"] = " ".join(record[key] for key in keys if re.fullmatch(NAME_PART, key)).strip()
        if not words_of(record["name"]) or re.search(HEADING, folded(record["name"])):
            raise ValueError(f"line {line}: found {record['name']!r}, expected a name")
        if (own_id := folded(record.get("id", ""))) and own_id in ids:
            raise ValueError(f"line {line}: the id {record['id']!r} is someone else's too")
        ids.add(own_id)
        yield record


def people_in(text: str) -> list[Person]:
    (header_line, header), *rows = table_in(text)
    keys = list(map(folded, header))
    if twice := [key for key, count in Counter(keys).items() if key and count > 1]:
        raise ValueError(f"line {header_line}: there are two columns {twice[0]!r}")
    if not (records := list(records_of(rows, keys))):
        raise ValueError(f"found nobody, {HEADER_ADVICE}")
    counts = Counter(folded(record["name"]) for record in records)
    # The ids are copied into the sheet only where two rows of one name need them.
    left_out = NAME_PART if max(counts.values()) > 1 else f"{NAME_PART}|id"
    copied = {
        key: title for key, title in zip(keys, header, strict=True) if key and not re.fullmatch(left_out, key)
    }
    people = []
    for number, record in enumerate(records, 1):
        name, own_id = record["name"], record.get("id", "")
        suffix = f" ({own_id or f'row {number}'})" if counts[folded(name)] > 1 else ""
        people.append(Person(name, suffix, own_id, tuple((copied[key], record[key]) for key in copied)))
    return people
