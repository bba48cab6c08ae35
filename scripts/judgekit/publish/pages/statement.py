"""The page of one statement, or a booklet of several."""

import base64
import html
import itertools
import mimetypes
import re
import urllib.parse
from collections.abc import Sequence

from ...errors import KitError
from ...problem.model import Case, Problem, in_language
from ...run.job import bytes_of
from ...text import plain, visible
from ...verdict.scores import leaves
from ..dialogues import Line, Sample
from ..latex import Statement, as_html, picture
from .labels import about_of, file_name_of, numbered, title_of
from .page import Html, Words, joined, page, piece, table, words_in

PAGE_POINTS = 640  # A sample may take so much of the height of a printed page, Letter or A4.
LINE_HEIGHT = 1.15
SMALLEST_TYPE, USUAL_TYPE = 6, 9.5
NOTE_HEADINGS = ("note", "notes", "explanation", "explanations")  # These are keys of words.toml.


def booklet(problems: Sequence[tuple[Problem, Statement, Sequence[Sample]]], event: str = "") -> str:
    """Makes one page of these problems, each of which comes with its statement and its samples.

    `event` is the title of the round, and heads each problem's sheet.
    """
    titles = [in_language(problem.title, statement.language) for problem, statement, _ in problems]
    body = joined(article(*parts, event) for parts in problems)
    return page(event or " · ".join(titles), body, "statement.css", problems[0][1].language)


def article(problem: Problem, statement: Statement, samples: Sequence[Sample], event: str) -> Html:
    words = words_in(statement.language)
    credit = in_language(problem.authored().credit, statement.language)
    text, notes = apart_from_notes(text_of(statement), words)
    return piece(
        "statement",
        language=statement.language,
        event=piece("event", event) if event else "",
        title=title_of(problem, words),
        limits=limits(problem, words),
        file_name=words("file_name", name=file_name_of(problem)),
        text=text,
        groups=groups_table(problem, words),
        samples=joined(shown(number, sample, words) for number, sample in enumerate(samples, 1)),
        notes=notes,
        credit=credit and words("source", source=credit),
    )


def apart_from_notes(text: Html, words: Words) -> tuple[Html, Html]:
    """Splits the notes off a statement's text. They explain the samples, so they stand after them."""
    headings = {words.table[key].casefold() for key in NOTE_HEADINGS}

    def is_a_note(section: str) -> bool:
        heading = re.match(r"(?s)<h2[^>]*>(.*?)</h2>", section)
        return heading is not None and heading[1].strip(" .:").casefold() in headings

    sections = [Html(section) for section in re.split("(?m)^(?=<h2)", text)]
    notes = [section for section in sections if is_a_note(section)]
    return joined(section for section in sections if section not in notes), joined(notes)


def limits(problem: Problem, words: Words) -> Html:
    tolerance = problem.checking.comparison.absolute
    parts = [
        words("time_limit", seconds=f"{problem.limits.seconds:g}"),
        words("memory_limit", megabytes=f"{problem.limits.memory_megabytes:g}"),
        problem.files.input and words("input_file", name=problem.files.input),
        problem.files.output and words("output_file", name=problem.files.output),
        "" if tolerance is None else words("tolerance", tolerance=f"{tolerance:g}"),
    ]
    return joined(filter(None, parts), " · ")


def text_of(statement: Statement) -> Html:
    def embedded(found: re.Match[str]) -> str:
        path = picture(statement, urllib.parse.unquote(html.unescape(found[1])))
        kind = mimetypes.guess_type(path.name)[0] or ""
        if not kind.startswith("image/"):
            raise KitError(f"a page cannot show {path}: expected a PNG, JPEG or SVG picture")
        return f'<img src="data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"'

    text = re.sub(r'<(?:img|embed)\s+src="([^"]*)"', embedded, as_html(statement))
    # Another scheme could run a script.
    return Html(re.sub(r'<a\s+href="(?!https?:|mailto:|#)[^"]*"', "<a", text))


def groups_table(problem: Problem, words: Words) -> Html:
    if not problem.scoring.root:
        return Html()
    groups = numbered(leaves(problem.scoring.root))
    rows = [[number, f"{group.points:g}", about_of(group, words)] for number, group in groups]
    heading = [words("group"), words("points"), words("cases")]
    rules = joined(piece("paragraph", sentence) for sentence in group_rules(problem, words))
    return piece("groups", heading=words("groups"), rules=rules, table=table(heading, rows))


def group_rules(problem: Problem, words: Words) -> list[str]:
    """Gives a sentence of plain text for each way in which the problem's groups are scored."""
    numbers: dict[str, list[str]] = {}
    for number, group in numbered(leaves(problem.scoring.root)) if problem.scoring.root else ():
        # With no checker or interactor a share is 0 or 1, and the simpler sentence is true.
        aggregation = group.grading.aggregation
        rule = "all" if aggregation == "min" and not problem.checking.tools else aggregation
        numbers.setdefault(words.table[f"groups_{rule}"], []).append(str(number))
    if len(numbers) == 1:
        return list(numbers)
    return [
        words.table["groups_some" if its[1:] else "groups_one"].format(numbers=", ".join(its), rule=sentence)
        for sentence, its in numbers.items()
    ]


def shown(number: int, sample: Sample, words: Words) -> Html:
    if sample.dialogue is None:
        return sample_boxes(number, sample.case, words)
    return dialogue_table(number, sample.dialogue, words)


def dialogue_table(number: int, dialogue: Sequence[Line], words: Words) -> Html:
    """Shows a dialogue with a row for each turn, in its speaker's column."""
    rows = []
    for is_the_solution_s, lines in itertools.groupby(dialogue, lambda line: line.is_the_solution_s):
        turn = piece("pre", lines=joined((visible(line.text.expandtabs()) for line in lines), "\n"))
        rows.append([" ", turn] if is_the_solution_s else [turn, " "])
    heading = [words("sample_read", number=number), words("sample_written")]
    return piece("dialogue", table=table(heading, rows))


def sample_boxes(number: int, case: Case, words: Words) -> Html:
    """Shows a sample's input and answer. A long one gets smaller type, so that no page cuts it in two."""
    if case.answer is None:
        raise KitError(f"{case.input!s} is a sample, and has no answer")
    boxes = []
    for label, content in (("sample_input", case.input), ("sample_output", case.answer)):
        lines = [line.decode(errors="replace").expandtabs() for line in plain(bytes_of(content)).splitlines()]
        size = min(max(PAGE_POINTS / LINE_HEIGHT / max(len(lines), 1), SMALLEST_TYPE), USUAL_TYPE)
        text = joined(map(visible, lines), "\n")
        boxes.append(piece("sample_box", heading=words(label, number=number), size=f"{size:.1f}", lines=text))
    return piece("sample", boxes=joined(boxes))
