"""What `verify` shows."""

from collections.abc import Sequence

from ..console import indented, say, shortened, tinted, warn
from ..text import figure, safe, safe_lines
from ..verify.findings import Finding, SolutionRow
from .terminal import show_table


def show_finding(claim: str, finding: Finding) -> None:
    if finding.why_skipped:
        say(safe(f"skip {claim}: {finding.why_skipped}"))
        return
    figures = f": {finding.figures}" if finding.figures else ""
    say(f"{tinted('FAIL' if finding.faults else 'ok  ', not finding.faults)} {safe(claim + figures)}")
    if finding.faults:
        say(indented(shortened(safe_lines("\n".join(finding.faults).expandtabs()))))
    for warning in finding.warnings:
        warn(warning)


def show_solution_table(groups: Sequence[str], solution_rows: Sequence[SolutionRow]) -> None:
    """Shows a table of solutions by groups, with the verdict and the slowest time in each cell."""
    has_scores = any(solution_row.score is not None for solution_row in solution_rows)
    rows = [["  solution", *(safe(name.removeprefix("secret/")) for name in groups), *["score"] * has_scores]]
    for name, cells, score in solution_rows:
        verdicts = [f"{verdict} {seconds:.2f} s" for verdict, seconds in cells]
        rows.append([f"  {safe(name)}", *verdicts, *[figure(score or 0)] * has_scores])
    if solution_rows:
        show_table(rows)
