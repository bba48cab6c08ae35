"""What every page shares: its frame, and the kit's own words in the reader's language."""

import functools
import html
import string
import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path

from ...console import warn
from ...text import safe

HERE = Path(__file__).parent


@functools.cache
def part(name: str) -> str:
    return (HERE / name).read_text(encoding="utf-8")


def escaped(text: object) -> str:
    return html.escape(safe(text))


class Words:
    def __init__(self, language: str, table: dict[str, str]) -> None:
        self.language, self.table = language, table

    def __call__(self, key: str, **values: object) -> str:
        """As HTML. The values are text."""
        return escaped(self.table[key].format(**values))

    def with_html(self, key: str, **values: str) -> str:
        """The values are HTML."""
        return escaped(self.table[key]).format(**values)


@functools.cache
def words_in(language: str) -> Words:
    tables = tomllib.loads(part("words.toml"))
    table = tables.get(language.partition("-")[0])
    if not table:
        warn(
            f"the kit has its own words only in {' and '.join(tables)}, so for '{language}' they are English"
        )
    return Words(language, table or tables["en"])


def page(title: str, body: str, style: str, language: str) -> str:
    """The title is text, and the body is HTML."""
    values = {
        "title": escaped(title),
        "body": body,
        "style": part(style).strip(),
        "language": escaped(language),
    }
    return string.Template(part("page.html")).substitute(values)


def table(heading: Sequence[str], rows: Iterable[Sequence[str]], numbers: Sequence[int] = ()) -> str:
    """The cells are HTML. `numbers` are the columns that stand to the right."""

    def row(cells: Sequence[str], tag: str) -> str:
        kinds = (' class="number"' if place in numbers and tag == "td" else "" for place in range(len(cells)))
        return (
            "<tr>"
            + "".join(f"<{tag}{kind}>{cell}</{tag}>" for kind, cell in zip(kinds, cells, strict=True))
            + "</tr>\n"
        )

    body = row(heading, "th") + "".join(row(cells, "td") for cells in rows)
    return f'<div class="wide"><table>\n{body}</table></div>\n'
