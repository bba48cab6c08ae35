"""The report on a class: an index for the teacher, the protocol, and a page for each person."""

import re
import urllib.parse
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...errors import KitError
from ...files import try_folder, write_folder
from ...marking.download import is_our_page
from ...marking.marks import Row, Task
from ...marking.tries import Person
from ...text import safe
from .feedback import feedback_page
from .labels import mark_cell, out_of, shown_groups, title_of, total_of
from .page import Html, Words, joined, page, piece, table
from .protocol import protocol_page

INDEX, PROTOCOL = "index.html", "protocol.html"
MOST_NAME_BYTES = 200
# Linux or Windows allows no such character in the name of a file, or a leading one hides it.
UNFIT_FOR_A_FILE = r'[/\\:*?"<>|]|^[.-]'


def page_name(person: Person) -> str:
    """Names a page after its person alone. A name that had to be changed gets a checksum, to stay unique."""
    stem = (
        re.sub(UNFIT_FOR_A_FILE, "_", safe(person.label)).encode()[:MOST_NAME_BYTES].decode(errors="ignore")
    )
    if stem != person.label or f"{stem}.html".casefold() in (INDEX, PROTOCOL):
        stem += f"-{zlib.crc32(person.label.encode(errors='surrogateescape')):08x}"
    return f"{stem}.html"


def earlier_pages(folder: Path) -> list[Path]:
    """Gives the pages that an earlier index links to. A booklet in the same folder is none of them."""
    index = (folder / INDEX).read_text("utf-8", "replace") if is_our_page(folder / INDEX) else ""
    names = map(urllib.parse.unquote, re.findall(r'<a href="([^"]*)"', index))
    return [folder / name for name in names if "/" not in name and is_our_page(folder / name)]


def try_report(folder: Path, people: Iterable[Person]) -> None:
    try_folder(folder)
    for path in (folder / name for name in (INDEX, PROTOCOL, *map(page_name, people))):
        if path.exists() and not is_our_page(path):
            raise KitError(
                f"{path} is no page of an earlier report, and is left as it is: name another folder"
            )


def write_report(folder: Path, tasks: Sequence[Task], rows: Sequence[Row], words: Words, title: str) -> None:
    pages = {page_name(row.work.person): feedback_page(row, tasks, words) for row in rows}
    pages[INDEX] = index_page(tasks, rows, words)
    pages[PROTOCOL] = protocol_page(tasks, rows, words, title)
    outdated = [path for path in earlier_pages(folder) if path.name not in pages]
    write_folder(folder, {name: text.encode() for name, text in pages.items()})
    for path in outdated:
        path.unlink(missing_ok=True)


def index_page(tasks: Sequence[Task], rows: Sequence[Row], words: Words) -> str:
    titles = [title_of(task.problem, words) for task in tasks]
    lines = [
        [
            piece("link", page=urllib.parse.quote(page_name(row.work.person)), person=row.work.person.label),
            *(mark_cell(task, row.marks[task.problem.name], None, words) for task in tasks),
            total_of(row, None, words),
        ]
        for row in rows
    ]
    heading = words.table["golf_marks" if tasks[0].golf else "marks"]
    body = piece(
        "class_page",
        heading=heading,
        protocol=words("protocol"),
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
    for place, group in enumerate(shown_groups(task, words)):
        cases = set(task.cases_by_group[group.key])
        count = sum(mark.groups[place].has_passed if mark.groups else cases <= mark.passed for mark in column)
        lines.append([group.label, group.about, out_of(count, len(column), words)])
    return table([words("group"), words("cases"), words("people_passed")], lines, [2])
