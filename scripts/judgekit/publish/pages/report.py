"""The report on a class: an index for the teacher, and a page for each person."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...errors import KitError
from ...files import try_folder, write_folder
from ...marking.handins import is_our_page
from ...marking.marks import Marks, Task
from ...problem.model import in_language
from ...verdict.scores import leaves
from .feedback import feedback_page, mark_text, out_of, title_of, total_text
from .page import Words, escaped, page, table

PAGE_NAME = r"(?:index|\d{3,})\.html"


def earlier_pages(folder: Path) -> list[Path]:
    return [path for path in folder.glob("*.html") if re.fullmatch(PAGE_NAME, path.name)]


def try_report(folder: Path) -> None:
    try_folder(folder)
    if foreign := [path for path in earlier_pages(folder) if not is_our_page(path)]:
        raise KitError(
            f"{foreign[0]} is no page of an earlier report, and is left as it is: name another folder"
        )


def write_report(folder: Path, tasks: Sequence[Task], marks: Marks, words: Words) -> None:
    """A page is named by a number, so that no name decides where a file is written."""
    names = {person: f"{number:03}.html" for number, person in enumerate(marks, 1)}
    pages = {names[person]: feedback_page(person, row, tasks, words) for person, row in marks.items()}
    pages["index.html"] = index_page(tasks, marks, names, words)
    write_folder(folder, {name: text.encode() for name, text in pages.items()})
    for path in earlier_pages(folder):
        if path.name not in pages:
            path.unlink()


def index_page(tasks: Sequence[Task], marks: Marks, pages: dict[str, str], words: Words) -> str:
    heading = [words("name"), *(title_of(task, words) for task in tasks), words("total")]
    rows = [
        [
            f'<a href="{pages[person]}"><bdi>{escaped(person)}</bdi></a> <small>{pages[person]}</small>',
            *(mark_text(mark, None, words) for mark in row.values()),
            total_text(row, None, words),
        ]
        for person, row in marks.items()
    ]
    body = f"<h1>{words('marks')}</h1>\n{table(heading, rows, range(1, len(tasks) + 2))}"
    body += "".join(f"<h2>{title_of(task, words)}</h2>\n{passes_table(task, marks, words)}" for task in tasks)
    return page(words.table["marks"], body, "report.css", words.language)


def passes_table(task: Task, marks: Marks, words: Words) -> str:
    """How many people have passed each group."""
    column = [row[task.problem.name] for row in marks.values()]
    rows = []
    for place, group in enumerate(leaves(task.scoring) if task.scoring else []):
        count = sum(bool(mark.groups) and mark.groups[place].has_passed for mark in column)
        about = escaped(in_language(group.about, words.language))
        rows.append([escaped(group.name), about, out_of(count, len(column), words)])
    if not rows:
        count = sum(
            bool(mark.results) and all(result.has_passed for result in mark.results) for mark in column
        )
        rows.append(["", words("all_cases"), out_of(count, len(column), words)])
    return table([words("group"), words("cases"), words("people_passed")], rows, [2])
