"""One person's page: their marks, and what went wrong. It shows nothing of anyone else."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...marking.download import File
from ...marking.marks import PACKED, TOO_MANY, UNREADABLE, Mark, Row, Task
from ...marking.tries import MOST_TRIES
from ...text import plain
from ...verdict.hints import Hint
from ...verdict.result import Result
from ...verdict.signs import hint_of
from ...verdicts import Verdict
from .failure import failure_section, pre
from .labels import file_name_of, mark_cell, out_of, points_of, reason_for, shown_groups, title_of, total_of
from .page import Html, Words, joined, page, piece, table

SHOWN_SOURCE_BYTES = 100_000
MOST_CASES_IN_ONE_TABLE = 6


def feedback_page(row: Row, tasks: Sequence[Task], words: Words) -> str:
    person = row.work.person.label
    bests = [task.full_points for task in tasks]
    best = None if None in bests else sum(each or 0 for each in bests)
    marked = [(task, row.marks[task.problem.name]) for task in tasks]
    rows = [
        [title_of(task.problem, words), mark_cell(task, mark, task.full_points, words)]
        for task, mark in marked
    ]
    rows.append([piece("bold", words("total")), piece("bold", total_of(row, best, words))])
    body = piece(
        "person_page",
        person=person,
        marks=table([words("problem"), words("size" if tasks[0].golf else "points")], rows, [1]),
        files=files_table(row, tasks, words),
        problems=joined(section(task, mark, words) for task, mark in marked),
    )
    return page(person, body, "report.css", words.language)


def files_table(row: Row, tasks: Sequence[Task], words: Words) -> Html:
    """Lists each file that the person has handed in, with what became of it."""
    fates: dict[File | None, list[str]] = {}
    for task in tasks:
        counted = row.marks[task.problem.name]
        for mark in counted.tries:
            points, reason = points_of(mark, task.full_points, words), reason_for(task, mark, words)
            fate = words(
                "try_counts" if mark.file == counted.file else "try_does_not_count",
                title=title_of(task.problem, words),
                points=joined([points, " (", reason, ")"]) if reason else points,
            )
            fates.setdefault(mark.file, []).append(fate)
    lines = []
    for file in row.work.files:
        skipped = row.work.why_skipped(file)
        lines.append([file.name, words(f"skipped_{skipped.name}") if skipped else joined(fates[file], " ")])
    if not lines:
        return piece("paragraph", words("no_files"))
    return piece("files", table([words("file"), words("fate")], lines), heading=words("your_files"))


def section(task: Task, mark: Mark, words: Words) -> Html:
    why_not = why_not_judged(task, mark, words)
    return piece(
        "person_problem",
        piece("paragraph", why_not) if why_not else joined(judging(task, mark, words)),
        title=title_of(task.problem, words),
        points=points_of(mark, task.full_points, words),
    )


def why_not_judged(task: Task, mark: Mark, words: Words) -> Html | None:
    if mark.remark == TOO_MANY:
        return words("too_many_tries_explained", most=MOST_TRIES)
    if not mark.file:
        return words("missing_explained", name=file_name_of(task.problem))
    if mark.remark in (PACKED, UNREADABLE):
        return words(f"{mark.remark}_explained", name=mark.file.name)
    return None


def judging(task: Task, mark: Mark, words: Words) -> Iterator[Html]:
    assert mark.file
    yield piece("aside", words("file_judged", name=mark.file.name))
    yield hints(task, mark, words)
    if mark.remark == Verdict.JE:  # Its details may quote the jury's files.
        yield piece("bad_news", words("JE"))
    elif mark.remark == Verdict.CE:
        yield piece("bad_news", words("CE"))
        yield pre(mark.results[0].outcome.detail.splitlines())
    else:
        yield groups_table(task, mark, words)
        yield failures(task, mark, words)
        yield cases_table(mark, words)
    yield source_of(mark.file.path, words)


def hints(task: Task, mark: Mark, words: Words) -> Html:
    """Shows each kind of hint once, whichever case has given it."""
    found: dict[str, Hint] = {}
    for result in mark.results:
        if (hint := hint_of(result.outcome)) and not (hint.quotes_the_case and result.case in task.hidden):
            found.setdefault(hint.key, hint)
    language = words.language.partition("-")[0]
    return joined(piece("hint", hint.sentence(language), label=words("hint")) for hint in found.values())


def cases_table(mark: Mark, words: Words) -> Html:
    lines = [
        [
            result.case,
            piece("good" if result.has_passed else "bad", words(f"short_{result.verdict}")),
            words("seconds", seconds=f"{result.run.seconds:.2f}") if result.run else "",
        ]
        for result in mark.results
    ]
    # Two halves stand side by side, since a problem may have a hundred cases.
    middle, heading = (len(lines) + 1) // 2, [words("case"), words("verdict"), words("time")]
    halves = [lines[:middle], lines[middle:]] if len(lines) > MOST_CASES_IN_ONE_TABLE else [lines]
    return piece("cases", joined(table(heading, half, [2]) for half in halves), heading=words("all_cases"))


def groups_table(task: Task, mark: Mark, words: Words) -> Html:
    passed, groups = mark.passed, shown_groups(task, words)
    if not (mark.groups or (task.golf and task.golf.bonuses)):
        count = out_of(len(passed), len(mark.results), words)
        return piece("paragraph", joined([words("cases_passed"), count], ": "))
    heading, rows = [words("group"), words("cases"), words("cases_passed")], []
    for group in groups:
        cases = task.cases_by_group[group.key]
        rows.append([group.label, group.about, out_of(len(passed.intersection(cases)), len(cases), words)])
    if mark.groups:
        heading.append(words("points"))
        for row, score in zip(rows, mark.groups, strict=True):
            row.append(
                piece("good" if score.has_passed else "bad", out_of(score.points, score.group.points, words))
            )
    return table(heading, rows, [2, 3])


def failures(task: Task, mark: Mark, words: Words) -> Html:
    """Shows the shortest failure of each group. One that several groups share is shown once."""
    if all(result.has_passed for result in mark.results):
        return piece("good_news", words("all_passed"))
    shown: dict[str, tuple[Result, list[object]]] = {}
    for group in shown_groups(task, words):
        if result := task.shortest_failure(mark.results, group.key):
            shown.setdefault(result.case, (result, []))[1].append(group.label)
    has_groups = len(task.cases_by_group) > 1
    return joined(
        failure_section(task, result, groups if has_groups else [], words)
        for result, groups in shown.values()
    )


def source_of(path: Path, words: Words) -> Html:
    try:
        with path.open("rb") as file:
            text, size = plain(file.read(SHOWN_SOURCE_BYTES)).decode(errors="replace"), path.stat().st_size
    except OSError:  # It has been moved since it was judged, which must cost nobody a page.
        return Html()
    lines = text.replace("\r\n", "\n").removesuffix("\n").expandtabs(4).split("\n")
    numbered = [piece("source_line", line) for line in lines]
    cut = [words("cut", size=size)] if size > SHOWN_SOURCE_BYTES else []
    return piece("source", heading=words("your_source"), lines=joined(numbered + cut, "\n"))
