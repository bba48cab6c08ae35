"""The page of one statement, or a booklet of several."""

import base64
import html
import mimetypes
import re
import urllib.parse
from collections.abc import Sequence

from ...errors import KitError
from ...problem.model import Case, Problem, in_language
from ...run.job import bytes_of
from ...text import plain, visible
from ...verdict.scores import leaves
from ..latex import Statement, as_html, picture
from .page import Words, escaped, page, table, words_in

PAGE_POINTS = 640  # What a sample may take of the height of a printed page, Letter or A4.
LINE_HEIGHT = 1.15
SMALLEST_TYPE, USUAL_TYPE = 6, 9.5


def booklet(problems: Sequence[tuple[Problem, Statement, Sequence[Case]]]) -> str:
    """Each problem comes with its statement and its samples."""
    titles = [in_language(problem.title, statement.language) for problem, statement, _ in problems]
    body = "".join(article(*parts) for parts in problems)
    return page(" · ".join(titles), body, "statement.css", problems[0][1].language)


def article(problem: Problem, statement: Statement, samples: Sequence[Case]) -> str:
    language, words = statement.language, words_in(statement.language)
    credit = in_language(problem.authored().credit, language)
    # An interactive problem's input is the interactor's secret.
    shown = [] if problem.checking.interactor else samples
    return (
        f'<article lang="{escaped(language)}">\n<h1>{escaped(in_language(problem.title, language))}</h1>\n'
        f'<p class="limits">{limits(problem, words)}</p>\n'
        f"{text_of(statement)}\n{groups_table(problem, words)}\n"
        + "".join(sample_boxes(number, case, words) for number, case in enumerate(shown, 1))
        + f"<footer>{credit and words('source', source=credit)}</footer>\n</article>\n"
    )


def limits(problem: Problem, words: Words) -> str:
    tolerance = problem.checking.comparison.absolute
    parts = [
        words("time_limit", seconds=f"{problem.time_limit:g}"),
        words("memory_limit", megabytes=f"{problem.memory_limit:g}"),
        problem.input_file and words("input_file", name=problem.input_file),
        problem.output_file and words("output_file", name=problem.output_file),
        "" if tolerance is None else words("tolerance", tolerance=f"{tolerance:g}"),
    ]
    return " · ".join(filter(None, parts))


def text_of(statement: Statement) -> str:
    def embedded(found: re.Match[str]) -> str:
        path = picture(statement, urllib.parse.unquote(html.unescape(found[1])))
        kind = mimetypes.guess_type(path.name)[0] or ""
        if not kind.startswith("image/"):
            raise KitError(f"a page cannot show {path}: expected a PNG, JPEG or SVG picture")
        return f'<img src="data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"'

    text = re.sub(r'<(?:img|embed)\s+src="([^"]*)"', embedded, as_html(statement))
    return re.sub(r'<a\s+href="(?!https?:|mailto:|#)[^"]*"', "<a", text)  # Another scheme could run a script.


def groups_table(problem: Problem, words: Words) -> str:
    if not problem.scoring:
        return ""
    rows = [
        [escaped(group.name), f"{group.points:g}", escaped(in_language(group.about, words.language))]
        for group in leaves(problem.scoring)
    ]
    heading = [words("group"), words("points"), words("cases")]
    return f"<h2>{words('groups')}</h2>\n<p>{words('groups_rule')}</p>\n{table(heading, rows)}"


def sample_boxes(number: int, case: Case, words: Words) -> str:
    """A long sample gets smaller type, so that a page does not cut it in two."""
    if case.answer is None:
        raise KitError(f"{case.input!s} is a sample, and has no answer")
    boxes = []
    for label, content in (("sample_input", case.input), ("sample_output", case.answer)):
        lines = [line.decode(errors="replace").expandtabs() for line in plain(bytes_of(content)).splitlines()]
        size = min(max(PAGE_POINTS / LINE_HEIGHT / max(len(lines), 1), SMALLEST_TYPE), USUAL_TYPE)
        text = "\n".join(html.escape(visible(line)) for line in lines)
        heading = words(label, number=number)
        boxes.append(f'<div><h3>{heading}</h3><pre style="font-size: {size:.1f}pt">\n{text}</pre></div>')
    return f'<section class="sample">{"".join(boxes)}</section>\n'
