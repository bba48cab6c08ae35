"""What the kit shows a person."""

import os
import shutil
import sys
import textwrap

from .judging import Result, Verdict
from .runner import MEGABYTE
from .text import visible, visible_lines
from .workspace import NAME

MOST_DETAIL_LINES = 30
SHOWS_PROGRESS = sys.stderr.isatty()
SHOWS_COLOR = sys.stdout.isatty() and not os.environ.get("NO_COLOR")


def show_progress(text: str = "") -> None:
    """A line that the next one overwrites. Only at a terminal."""
    if SHOWS_PROGRESS:
        print(
            f"\r\x1b[K{visible(text)[: shutil.get_terminal_size().columns - 1]}",
            end="",
            file=sys.stderr,
            flush=True,
        )


def say(text: str) -> None:
    show_progress()
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def warn(text: str) -> None:
    show_progress()
    print(f"{NAME}: warning: {visible_lines(text)}", file=sys.stderr)


def write_file_to_stdout(text: str) -> int:
    """Byte for byte, whatever the locale. Returns the size."""
    size = sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
    sys.stdout.flush()
    return size


def tinted(text: str, is_good: bool) -> str:
    if not SHOWS_COLOR:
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
    say(line.rstrip() + ("" if result.points is None else f"  {result.points:g} points"))
    if not is_accepted:
        say(textwrap.indent(shortened(result.detail), "     "))
        stderr = [("stderr", shortened(visible_lines(run.stderr)))] if run and run.stderr else []
        for label, text in (*result.previews, *stderr):
            say(f"     {label}:\n" + textwrap.indent(text, "       "))


def show_totals(passed: int, failed: int) -> None:
    say(f"{passed} passed, {failed} failed")
