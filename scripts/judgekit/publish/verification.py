"""What `verify` shows."""

from collections.abc import Sequence

from ..console import indented, say, shortened, tinted, warn
from ..text import figure, safe, safe_lines
from ..verify.findings import Finding, Standing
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


def show_standings(groups: Sequence[str], standings: Sequence[Standing]) -> None:
    """Shows a table of solutions by groups, with the verdict and the slowest time in each cell."""
    has_scores = any(standing.score is not None for standing in standings)
    rows = [["  solution", *(safe(name.removeprefix("secret/")) for name in groups), *["score"] * has_scores]]
    for name, cells, score in standings:
        verdicts = [f"{verdict} {seconds:.2f} s" for verdict, seconds in cells]
        rows.append([f"  {safe(name)}", *verdicts, *[figure(score or 0)] * has_scores])
    if standings:
        show_table(rows)
