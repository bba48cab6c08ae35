"""The kit's lines on stdout and stderr."""

import functools
import os
import sys

from .installation import NAME
from .text import safe, safe_lines

MOST_DETAIL_LINES = 30
MOST_COLUMNS = 300
IS_AT_A_TERMINAL = sys.stdout.isatty()
SHOWS_PROGRESS = sys.stderr.isatty()
SHOWS_COLOR = IS_AT_A_TERMINAL and not os.environ.get("NO_COLOR")


def show_progress(text: str = "") -> None:
    """Shows a line that the next one overwrites, if stderr is a terminal."""
    if SHOWS_PROGRESS:
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        print(f"\r\x1b[K{safe(text)[: columns - 1]}", end="", file=sys.stderr, flush=True)


def say(text: str) -> None:
    show_progress()
    sys.stdout.write(text + "\n")
    sys.stdout.flush()


def note(text: str) -> None:
    show_progress()
    print(f"{NAME}: {safe_lines(text)}", file=sys.stderr)


def warn(text: str) -> None:
    note(f"warning: {text}")


@functools.cache
def warn_once(text: str) -> None:
    warn(text)


def write_file_to_stdout(text: str) -> int:
    """Writes a file's text byte for byte, whatever the locale, and returns its size."""
    size = sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
    sys.stdout.flush()
    return size


def tinted(text: str, is_good: bool) -> str:
    if not SHOWS_COLOR:
        return text
    return f"\x1b[{32 if is_good else 31}m{text}\x1b[0m"


def shortened(text: str) -> str:
    lines = [line[:MOST_COLUMNS] + "..." * (len(line) > MOST_COLUMNS) for line in text.split("\n")]
    if len(lines) > MOST_DETAIL_LINES:
        half = MOST_DETAIL_LINES // 2
        lines[half:-half] = [f"... {len(lines) - 2 * half} more lines"]
    return "\n".join(lines)


def indented(text: str, spaces: int = 5) -> str:
    return "\n".join(" " * spaces + line if line else "" for line in text.split("\n"))
