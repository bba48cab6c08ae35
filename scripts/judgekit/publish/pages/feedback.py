"""One person's page: their marks, and what went wrong. It shows nothing of anyone else."""

import html
from collections.abc import Sequence

from ...marking.marks import MISSING, NO_SCORE, PACKED, Mark, Task, total
from ...problem.model import in_language
from ...text import Preview, figure, plain, preview
from ...verdict.compare import Difference, Spot
from ...verdict.result import Evidence, Result
from ...verdicts import Verdict
from .page import Words, escaped, page, table

SHOWN_LINES = 20
SHOWN_SOURCE_BYTES = 100_000


def out_of(points: float, best: float | None, words: Words) -> str:
    return figure(points) if best is None else words("out_of", points=figure(points), best=figure(best))


def mark_text(mark: Mark, best: float | None, words: Words) -> str:
    if not mark.is_known:
        return words("no_score") if mark.remark == NO_SCORE else "? (JE)"
    key = "many_files" if len(mark.files) > 1 else mark.remark
    why = words(key) if key in (MISSING, PACKED, "many_files") else mark.remark
    return out_of(mark.points, best, words) + (f" <small>({why})</small>" if why else "")


def total_text(row: dict[str, Mark], best: float | None, words: Words) -> str:
    return out_of(total(row), best, words) if all(mark.is_known for mark in row.values()) else "?"


def title_of(task: Task, words: Words) -> str:
    return escaped(in_language(task.problem.title, words.language))


def tinted(text: str, is_good: bool) -> str:
    return f'<span class="{"good" if is_good else "bad"}">{text}</span>'


def feedback_page(person: str, row: dict[str, Mark], tasks: Sequence[Task], words: Words) -> str:
    bests = [task.best for task in tasks]
    best = None if None in bests else sum(each or 0 for each in bests)
    rows = [[title_of(task, words), mark_text(row[task.problem.name], task.best, words)] for task in tasks]
    rows.append([f"<b>{words('total')}</b>", f"<b>{total_text(row, best, words)}</b>"])
    body = f"<h1><bdi>{escaped(person)}</bdi></h1>\n" + table([words("problem"), words("points")], rows, [1])
    body += "".join(section(task, row[task.problem.name], words) for task in tasks)
    return page(person, body, "report.css", words.language)


def section(task: Task, mark: Mark, words: Words) -> str:
    heading = f"<h2>{title_of(task, words)}: <span>{mark_text(mark, task.best, words)}</span></h2>\n"
    if not mark.files:
        return f"{heading}<p>{words('missing_explained', name=task.problem.name)}</p>\n"
    if len(mark.files) > 1:
        names = ", ".join(str(file.name) for file in mark.files)
        return f"{heading}<p>{words('many_files_explained', names=names)}</p>\n"
    if mark.remark == PACKED:
        return f"{heading}<p>{words('packed_explained', name=mark.files[0].path.name)}</p>\n"
    parts = [heading, f'<p class="quiet">{words("file_judged", name=mark.files[0].name)}</p>\n']
    if mark.remark == Verdict.JE:  # Its details may quote the jury's files.
        parts.append(f'<p class="bad">{words("JE")}</p>\n')
    elif mark.remark == Verdict.CE:
        parts.append(f'<p class="bad">{words("CE")}</p>\n{pre(mark.results[0].outcome.detail.splitlines())}')
    else:
        parts += [groups_table(task, mark, words), failures(task, mark, words)]
    return "".join(parts) + source_of(mark, words)


def groups_table(task: Task, mark: Mark, words: Words) -> str:
    passed = {result.case for result in mark.results if result.has_passed}

    def count(group: str) -> str:
        names = task.members[group]
        return out_of(len(passed.intersection(names)), len(names), words)

    if not mark.groups:
        return f"<p>{words('cases_passed')}: {out_of(len(passed), len(mark.results), words)}</p>\n"
    rows = []
    for group, points, has_passed in mark.groups:
        about = escaped(in_language(group.about, words.language))
        name = escaped(group.name) + (f'<br><span class="quiet">{about}</span>' if about else "")
        rows.append([name, count(group.name), tinted(out_of(points, group.points, words), has_passed)])
    return table([words("group"), words("cases_passed"), words("points")], rows, [1, 2])


def failures(task: Task, mark: Mark, words: Words) -> str:
    """A case that is the shortest failure of several groups is shown once."""
    groups_of: dict[str, tuple[Result, list[str]]] = {}
    for group in task.members:
        if result := task.shortest_failure(mark.results, group):
            groups_of.setdefault(result.case, (result, []))[1].append(group)
    if all(result.has_passed for result in mark.results):
        return f'<p class="good">{words("all_passed")}</p>\n'
    return "".join(failure(task, result, groups, words) for result, groups in groups_of.values())


def failure(task: Task, result: Result, groups: list[str], words: Words) -> str:
    assert result.evidence
    parts = [f"<h3>{words('shortest_failure', case=result.case)}</h3>\n"]
    if any(groups):
        parts.append(f'<p class="quiet">{words("in_groups", groups=", ".join(groups))}</p>\n')
    parts.append(f"<p>{explanation(task, result, words)}</p>\n")
    if result.outcome.difference:
        parts.append(marked_lines(result.outcome.difference, words))
    if result.outcome.message:
        parts.append(box(words("checker_says"), pre(result.outcome.message.splitlines())))
    parts.append(f'<div class="boxes">{"".join(boxes(result.evidence, words))}</div>\n')
    if result.run and result.run.stderr:
        lines = result.run.stderr.expandtabs(4).splitlines()
        parts.append(box(words("stderr"), pre(lines[-SHOWN_LINES:])))
    return f'<section class="failure">\n{"".join(parts)}</section>\n'


def explanation(task: Task, result: Result, words: Words) -> str:
    problem, outcome, run = task.judge.problem, result.outcome, result.run
    headline = words(
        result.verdict, seconds=f"{task.judge.limits.seconds:g}", megabytes=f"{problem.memory_limit:g}"
    )
    more = ""
    if outcome.difference:
        found, expected = (quoted(spot, words) for spot in outcome.difference[:2])
        more = words.with_html(
            "difference", line=str(outcome.difference.output.line), found=found, expected=expected
        )
    elif result.verdict == Verdict.RE and run:
        more = (
            words("exit_status", status=run.status)
            if run.status > 0
            else words("signal", signal=run.signal_name)
        )
    elif outcome.lacks_output_file:
        more = words("no_output_file", name=problem.output_file)
    return f'<b class="bad">{headline}</b> {more}'


def quoted(spot: Spot, words: Words) -> str:
    return (
        f"<code><mark>{html.escape(spot.found.replace(' ', '·'))}</mark></code>"
        if spot.found
        else words("the_end")
    )


def marked_lines(difference: Difference, words: Words) -> str:
    """Only where the place is hard to find in the boxes below."""
    if all(spot.line <= SHOWN_LINES and not spot.before for spot in difference[:2]):
        return ""

    def line(spot: Spot) -> str:
        found = spot.found if spot.after.startswith(spot.found) else ""
        after = spot.after[len(found) :].removesuffix("\\n")
        return f"<pre>{html.escape(spot.before)}<mark>{html.escape(found)}</mark>{html.escape(after)}</pre>"

    return box(words("your_output"), line(difference.output)) + box(words("answer"), line(difference.answer))


def boxes(evidence: Evidence, words: Words) -> list[str]:
    shown = {"input": evidence.input, "your_output": evidence.output, "answer": evidence.answer}
    found = [box(words(key), start_of(content, words)) for key, content in shown.items() if content]
    if not evidence.output:
        lines = [
            f"{words.table['you' if is_theirs else 'interactor']}: {line}"
            for is_theirs, line in evidence.dialogue
        ]
        found.append(box(words("dialogue"), pre(lines) if lines else start_of(preview(b""), words)))
    return found


def box(label: str, content: str) -> str:
    return f"<div><h4>{label}</h4>{content}</div>\n"


def pre(lines: Sequence[str]) -> str:
    return "<pre>\n" + "\n".join(map(escaped, lines)) + "</pre>"


def start_of(content: Preview, words: Words) -> str:
    lines, is_cut = content.lines(SHOWN_LINES)
    if not content.size:
        return pre([words.table["empty"]])
    return pre(lines + [words.table["cut"].format(size=content.size)] * is_cut)


def source_of(mark: Mark, words: Words) -> str:
    path = mark.files[0].path
    with path.open("rb") as file:
        text = plain(file.read(SHOWN_SOURCE_BYTES)).decode(errors="replace")
    lines = text.replace("\r\n", "\n").removesuffix("\n").expandtabs(4).split("\n")
    numbered = "\n".join(f"<span>{escaped(line)}</span>" for line in lines)
    cut = f"\n{words('cut', size=size)}" if (size := path.stat().st_size) > SHOWN_SOURCE_BYTES else ""
    return f'<h3>{words("your_source")}</h3>\n<pre class="source">{numbered}{cut}</pre>\n'
