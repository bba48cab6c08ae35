"""A class's marks, as a table, a spreadsheet and JSON."""

import csv
import io
import json
from collections.abc import Sequence

from ..marking.marks import MISSING, NO_SCORE, Mark, Row
from ..text import figure, safe
from .results import detail_of, stderr_of

NO_SIZE = "-"


def shown(points: float | None) -> str:
    return NO_SIZE if points is None else figure(points)


def rounded(points: float | None) -> float | None:
    return None if points is None else round(points, 2)


def table_of(problems: Sequence[str], rows: Sequence[Row]) -> list[list[str]]:
    def cell(mark: Mark) -> str:
        if mark.remark == NO_SCORE:
            return f"{NO_SCORE} ({len(mark.passed)}/{len(mark.results)} AC)"
        remarks = ", ".join(filter(None, [mark.remark, f"{len(mark.tries)} tries" * (len(mark.tries) > 1)]))
        return shown(mark.points) + (f" ({remarks})" if remarks else "")

    lines = [
        [
            safe(row.work.person.label),
            *map(cell, row.marks.values()),
            shown(row.total) if row.is_known else "?",
        ]
        for row in rows
    ]
    return [["name", *map(safe, problems), "total"], *lines]


def as_csv(problems: Sequence[str], rows: Sequence[Row]) -> bytes:
    def text(name: str) -> str:
        """Puts an apostrophe before a text that a spreadsheet would take for a formula."""
        return "'" * name.lstrip().startswith(tuple("=+-@")) + safe(name)

    def cell(points: float | None, among: Sequence[Mark]) -> object:
        """Gives the points, or the remark where they are no mark, since a number would pass for one."""
        number = "" if points is None else json.loads(figure(points))
        return next((str(mark.remark) for mark in among if not mark.is_known), number)

    # Quotes keep a name whole where `;` separates.
    writer = csv.writer(sheet := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    headings = [heading for heading, _ in rows[0].work.person.columns]
    writer.writerow(["name", *map(text, [*headings, *problems]), "total"])
    for row in rows:
        cells = [cell(mark.points, [mark]) for mark in row.marks.values()]
        texts = [row.work.person.name, *(value for _, value in row.work.person.columns)]
        writer.writerow([*map(text, texts), *cells, cell(row.total, list(row.marks.values()))])
    return sheet.getvalue().encode("utf-8-sig")  # The byte order mark is what makes Excel read UTF-8.


def as_json(rows: Sequence[Row]) -> bytes:
    def entry(mark: Mark) -> dict[str, object]:
        cases = [
            {
                "case": safe(result.case),
                "verdict": result.verdict,
                "points": result.outcome.points,
                "detail": detail_of(result),
                "stderr": stderr_of(result),
            }
            for result in mark.results
        ]
        size = mark.size and {"bytes": mark.size.bytes, "bonuses": [each.name for each in mark.size.bonuses]}
        return {
            "points": rounded(mark.points),
            "missing": mark.remark == MISSING,
            "remark": mark.remark,
            "file": safe(mark.file.shown) if mark.file and mark.results else None,
            "tries": [
                {"file": safe(each.file.shown), "points": rounded(each.points), "remark": each.remark}
                for each in mark.tries
                if each.file
            ],
            "groups": {safe(score.group.name): round(score.points, 2) for score in mark.groups},
            "cases": cases,
            **(size or {}),
        }

    people = [
        {
            "name": safe(row.work.person.name),
            **({"id": safe(row.work.person.id)} if row.work.person.id else {}),
            "total": rounded(row.total),
            "problems": {safe(name): entry(mark) for name, mark in row.marks.items()},
        }
        for row in rows
    ]
    return (json.dumps({"people": people}, indent=2) + "\n").encode()
