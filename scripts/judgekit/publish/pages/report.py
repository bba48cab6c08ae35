"""The report on a class: an index for the teacher, and a page for each person."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...errors import KitError
from ...files import try_folder, write_folder
from ...marking.download import is_our_page
from ...marking.marks import Row, Task
from .feedback import feedback_page
from .labels import mark_cell, out_of, shown_groups, title_of, total_of
from .page import Html, Words, joined, page, piece, table

PAGE_NAME = r"(?:index|\d{3,})\.html"


def earlier_pages(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*.html") if re.fullmatch(PAGE_NAME, path.name)]


def try_report(folder: Path) -> None:
    try_folder(folder)
    if foreign := [path for path in earlier_pages(folder) if not is_our_page(path)]:
        raise KitError(
            f"{foreign[0]} is no page of an earlier report, and is left as it is: name another folder"
        )


def write_report(folder: Path, tasks: Sequence[Task], rows: Sequence[Row], words: Words) -> None:
    """A page is named by a number, so that no name decides where a file is written."""
    names = {row.work.person.label: f"{number:03}.html" for number, row in enumerate(rows, 1)}
    pages = {names[row.work.person.label]: feedback_page(row, tasks, words) for row in rows}
    pages["index.html"] = index_page(tasks, rows, names, words)
    write_folder(folder, {name: text.encode() for name, text in pages.items()})
    for path in earlier_pages(folder):
        if path.name not in pages:
            path.unlink()


def index_page(tasks: Sequence[Task], rows: Sequence[Row], pages: dict[str, str], words: Words) -> str:
    titles = [title_of(task.problem, words) for task in tasks]
    lines = [
        [
            piece("link", page=pages[row.work.person.label], person=row.work.person.label),
            *(mark_cell(task, row.marks[task.problem.name], None, words) for task in tasks),
            total_of(row, None, words),
        ]
        for row in rows
    ]
    heading = words.table["golf_marks" if tasks[0].golf else "marks"]
    body = piece(
        "class_page",
        heading=heading,
        marks=table([words("name"), *titles, words("total")], lines, range(1, len(tasks) + 2)),
        problems=joined(
            piece("class_problem", title=title, table=passes_table(task, rows, words))
            for task, title in zip(tasks, titles, strict=True)
        ),
    )
    return page(heading, body, "report.css", words.language)


def passes_table(task: Task, rows: Sequence[Row], words: Words) -> Html:
    """Shows how many people have passed each group of a problem."""
    column = [row.marks[task.problem.name] for row in rows]
    lines = []
    for place, part in enumerate(shown_groups(task, words)):
        cases = set(task.cases_by_group[part.key])
        count = sum(mark.groups[place].has_passed if mark.groups else cases <= mark.passed for mark in column)
        lines.append([part.label, part.about, out_of(count, len(column), words)])
    return table([words("group"), words("cases"), words("people_passed")], lines, [2])
