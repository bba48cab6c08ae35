"""A class's marks, as a table, a spreadsheet and JSON."""

import csv
import io
import json
from collections.abc import Sequence

from ..marking.marks import MISSING, NO_SCORE, Mark, Marks, total
from ..text import figure, safe
from .results import detail_of, stderr_of

NO_SIZE = "-"


def shown(points: float | None) -> str:
    return NO_SIZE if points is None else figure(points)


def rounded(points: float | None) -> float | None:
    return None if points is None else round(points, 2)


def table_of(problems: Sequence[str], marks: Marks) -> list[list[str]]:
    def cell(mark: Mark) -> str:
        if mark.remark == NO_SCORE:
            return f"{NO_SCORE} ({sum(result.has_passed for result in mark.results)}/{len(mark.results)} AC)"
        return shown(mark.points) + (f" ({mark.remark})" if mark.remark else "")

    def sum_of(row: dict[str, Mark]) -> str:
        return shown(total(row)) if all(mark.is_known for mark in row.values()) else "?"

    rows = [[safe(person), *map(cell, row.values()), sum_of(row)] for person, row in marks.items()]
    return [["name", *map(safe, problems), "total"], *rows]


def as_csv(problems: Sequence[str], marks: Marks) -> bytes:
    def text(name: str) -> str:
        """After an apostrophe, a spreadsheet takes no name for a formula."""
        return "'" * name.lstrip().startswith(tuple("=+-@")) + safe(name)

    def cell(points: float | None, among: Sequence[Mark]) -> object:
        """A number would pass for a mark where the kit has none."""
        number = "" if points is None else json.loads(figure(points))
        return next((str(mark.remark) for mark in among if not mark.is_known), number)

    # Quotes keep a name whole where `;` separates.
    writer = csv.writer(sheet := io.StringIO(), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["name", *map(text, problems), "total"])
    for person, row in marks.items():
        cells = [cell(mark.points, [mark]) for mark in row.values()]
        writer.writerow([text(person), *cells, cell(total(row), list(row.values()))])
    return sheet.getvalue().encode("utf-8-sig")  # The byte order mark is what makes Excel read UTF-8.


def as_json(marks: Marks) -> bytes:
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
            "file": safe(mark.files[0].shown) if mark.results else None,
            "groups": {safe(score.group.name): round(score.points, 2) for score in mark.groups},
            "cases": cases,
            **(size or {}),
        }

    people = [
        {
            "name": safe(person),
            "total": rounded(total(row)),
            "problems": {safe(name): entry(mark) for name, mark in row.items()},
        }
        for person, row in marks.items()
    ]
    return (json.dumps({"people": people}, indent=2) + "\n").encode()
