"""What every page shares: its frame, its pieces of HTML, and the kit's own words in the reader's language."""

import functools
import html
import string
import tomllib
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from ...console import warn
from ...text import safe

HERE = Path(__file__).parent


class Html(str):
    """A string that is markup. Any other value that goes into a page is text, and is escaped."""


@functools.cache
def shipped_text(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


@functools.cache
def tables_in(name: str) -> dict[str, Any]:
    return tomllib.loads(shipped_text(name))


def escaped(value: object) -> Html:
    return value if isinstance(value, Html) else Html(html.escape(safe(value)))


def joined(values: Iterable[object], between: str = "") -> Html:
    return Html(html.escape(between).join(map(escaped, values)))


def filled(markup: str, values: dict[str, object]) -> Html:
    return Html(markup.format_map({name: escaped(value) for name, value in values.items()}))


def piece(name: str, content: object = "", /, **values: object) -> Html:
    """Fills the blanks of the piece of markup.toml that has this name."""
    return filled(tables_in("markup.toml")[name], {"content": content} | values)


class Words:
    def __init__(self, language: str, table: dict[str, str]) -> None:
        self.language, self.table = language, table

    def __call__(self, key: str, /, **values: object) -> Html:
        return filled(escaped(self.table[key]), values)


@functools.cache
def words_in(language: str) -> Words:
    tables = tables_in("words.toml")
    table = tables.get(language.partition("-")[0])
    if not table:
        warn(
            f"the kit has its own words only in {' and '.join(tables)}, so for '{language}' they are English"
        )
    return Words(language, table or tables["en"])


def page(title: str, body: Html, style: str, language: str) -> str:
    values = {
        "title": escaped(title),
        "body": body,
        "style": shipped_text(style).strip(),
        "language": escaped(language),
    }
    return string.Template(shipped_text("page.html")).substitute(values)


def table(heading: Sequence[object], rows: Sequence[Sequence[object]], numbers: Collection[int] = ()) -> Html:
    """Makes a table without its empty columns. The columns in `numbers` are set flush right."""
    columns = [at for at in range(len(heading)) if any(row[at] != "" for row in rows)]
    top = joined(piece("heading_cell", heading[at]) for at in columns)
    lines = (
        joined(piece("number_cell" if at in numbers else "cell", row[at]) for at in columns) for row in rows
    )
    return piece(
        "table", heading=piece("row", cells=top), rows=joined(piece("row", cells=it) for it in lines)
    )
