"""What the kit shows a person."""

import os
import shutil
import sys
import textwrap

from .judging import Result, Verdict
from .runner import MEGABYTE
from .text import visible, visible_lines

MOST_DETAIL_LINES = 30


def show_progress(text: str = "") -> None:
    """A line that the next one overwrites. Only at a terminal."""
    if sys.stderr.isatty():
        print(
            f"\r\x1b[K{visible(text)[: shutil.get_terminal_size().columns - 1]}",
            end="",
            file=sys.stderr,
            flush=True,
        )


def say(text: str) -> None:
    show_progress()
    print(text, flush=True)


def tinted(text: str, is_good: bool) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return f"\x1b[{32 if is_good else 31}m{text}\x1b[0m"


def shortened(text: str) -> str:
    lines = [line if len(line) <= 300 else line[:300] + "..." for line in text.split("\n")]
    if len(lines) > MOST_DETAIL_LINES:
        half = MOST_DETAIL_LINES // 2
        lines[half:-half] = [f"... {len(lines) - 2 * half} more lines"]
    return "\n".join(lines)


def show_result(result: Result, name_width: int = 0) -> None:
    is_accepted = result.verdict == Verdict.AC
    line = f"{tinted(result.verdict.ljust(4), is_accepted)} {visible(result.case).ljust(name_width)}"
    if run := result.run:
        line += f"  cpu {run.cpu_seconds:.3f} s  wall {run.wall_seconds:.3f} s"
        line += f"  {run.peak_bytes / MEGABYTE:5.1f} MB"
    say(line.rstrip())
    if not is_accepted:
        say(textwrap.indent(shortened(result.detail), "     "))
        if run and run.stderr:
            say("     stderr:\n" + textwrap.indent(shortened(visible_lines(run.stderr)), "       "))


def show_totals(passed: int, failed: int) -> None:
    say(f"{passed} passed, {failed} failed")
