"""The protocol: the class ranked by its totals, on a sheet for the jury to sign."""

import itertools
from collections.abc import Iterator, Sequence

from ...marking.marks import Row, Task
from .labels import points_of, title_of, total_of
from .page import Words, joined, page, piece, table

SIGNATURES = ("jury_chair", "jury_member", "jury_member")  # These are keys of words.toml.


def with_places(rows: Sequence[Row], is_golf: bool) -> Iterator[tuple[str, Row]]:
    """Gives the rows from the best down. Equal totals share a place, and one that is not known has none."""

    def rank(row: Row) -> tuple[float, ...]:
        return row.golf_rank if is_golf else (-round(row.total or 0, 2),)

    known = sorted((row for row in rows if row.is_known), key=rank)
    for _, equals in itertools.groupby(enumerate(known, 1), lambda numbered: rank(numbered[1])):
        places, tied = zip(*equals, strict=True)
        yield from ((str(places[0]), row) for row in tied)
    yield from (("?", row) for row in rows if not row.is_known)


def protocol_page(tasks: Sequence[Task], rows: Sequence[Row], words: Words, title: str) -> str:
    columns = [heading for heading, _ in rows[0].work.person.columns]
    labels = [task.problem.letter or task.problem.name for task in tasks]
    heading = [words("place"), words("name"), *columns, *labels, words("total")]
    lines = [
        [
            place,
            piece("name", row.work.person.name),
            *(value for _, value in row.work.person.columns),
            *(points_of(mark, None, words) for mark in row.marks.values()),
            piece("bold", total_of(row, None, words)),
        ]
        for place, row in with_places(rows, bool(tasks[0].golf))
    ]
    body = piece(
        "protocol",
        title=title or words("protocol"),
        subtitle=piece("paragraph", words("protocol")) if title else "",
        table=table(heading, lines, [0, *range(2 + len(columns), len(heading))]),
        problems=joined((title_of(task.problem, words) for task in tasks), " · "),
        date=words("date"),
        signatures=joined(piece("signature", words(key)) for key in SIGNATURES),
    )
    return page(title or words.table["protocol"], body, "protocol.css", words.language)
