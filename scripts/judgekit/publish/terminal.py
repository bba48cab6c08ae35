"""Results as a person at a terminal reads them."""

import unicodedata
from collections.abc import Iterator, Sequence

from ..console import indented, say, shortened, tinted
from ..run.job import MEGABYTE
from ..text import figure, safe, visible_lines
from ..verdict.result import Evidence, Result
from ..verdict.scores import GroupScore


def show_result(
    result: Result, name_width: int = 0, is_brief: bool = False, with_stderr: bool = False
) -> None:
    """Shows the line for one case, and the details of a failure unless it is to be brief."""
    line = f"{tinted(result.verdict.ljust(4), result.has_passed)} {safe(result.case).ljust(name_width)}"
    if run := result.run:
        line += f"  cpu {run.cpu_seconds:.3f} s  wall {run.wall_seconds:.3f} s"
        line += f"  {run.peak_bytes / MEGABYTE:5.1f} MB"
    points = result.outcome.points
    say(line.rstrip() + ("" if points is None else f"  {points:g} points"))
    if is_brief:
        return
    if not result.has_passed:
        from ..verdict.signs import hint_of  # A run that passes has no need to load it.

        if hint := hint_of(result.outcome):
            say(indented(hint.for_a_terminal))
        say(indented(shortened(result.outcome.detail)))
    sections = list(sections_of(result.evidence)) if result.evidence else []
    if run and run.stderr and (with_stderr or not result.has_passed):
        sections.append(("stderr", shortened(visible_lines(run.stderr.replace("\t", "    ")))))
    for label, text in sections:
        say(indented(f"{label}:\n{indented(text, 2)}"))


def sections_of(evidence: Evidence) -> Iterator[tuple[str, str]]:
    for label, shown in (("input", evidence.input), ("output", evidence.output), ("answer", evidence.answer)):
        if shown and (shown.path or label != "input"):  # Whoever made an input in memory shows it.
            yield safe(f"{label} ({shown.path})" if shown.path else label), shown.text()
    if not evidence.output:
        lines = [
            f"{'solution:  ' if is_solution else 'interactor:'} {line}"
            for is_solution, line in evidence.dialogue
        ]
        yield "the end of the dialogue", "\n".join(lines) or "(nothing)"


def out_of(points: float, best: float | None) -> str:
    return figure(points) + ("" if best is None else f" of {figure(best)}")


def show_score(groups: Sequence[GroupScore], points: float, best: float | None, is_less_better: bool) -> None:
    for score in groups:
        earned = figure(score.points) if is_less_better else out_of(score.points, score.group.points)
        say(f"group {safe(score.group.name)}: {tinted(earned, score.has_passed)}")
    if not is_less_better:
        say(f"score: {out_of(points, best)}")
    elif all(score.has_passed for score in groups):
        say(f"score: {figure(points)}, where less is better")
    else:
        say(f"score: {figure(points)}, where less is better, but only among solutions that are accepted")


def show_totals(passed: int, failed: int) -> None:
    say(f"{passed} passed, {failed} failed")


def width_of(text: str) -> int:
    """Returns how many of a terminal's columns a text takes."""
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)


def show_table(rows: Sequence[Sequence[str]]) -> None:
    """Shows a table whose first column is set flush left, and the others flush right."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - width_of(cell)) for cell, width in zip(row, widths, strict=True)]
        say("  ".join([row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))]))
