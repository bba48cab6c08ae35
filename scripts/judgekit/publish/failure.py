"""What `stress` says of its search, and of the failure that it has found."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from ..console import say, shortened
from ..installation import NAME
from ..stress.search import Trial
from ..text import safe, visible_lines
from .terminal import show_result


def show_passes(seeds: range, distinct: int, slowest: float, checks_outputs: bool) -> None:
    inputs = "1 input" if distinct == 1 else f"{distinct} distinct inputs"
    rounds = f"{len(seeds)} rounds passed, with seeds {seeds.start} to {seeds.stop - 1}"
    say(f"{rounds}: {inputs}, slowest {slowest:.2f} s")
    if not checks_outputs:
        say("With no brute force, no output was checked: only crashes and the limits were looked for.")


def show_failure(heading: str, failure: Trial) -> None:
    say(heading)
    say(shortened(visible_lines(failure.text.decode(errors="replace"))))
    show_result(failure.result)


def show_saved(path: Path, failure: Trial, test_arguments: Sequence[str]) -> None:
    say(f"Saved as {safe(path)}" + ("" if failure.answer is None else ", with its .ans"))
    words = [NAME, "test", *test_arguments, "--cases", str(path.parent), "--only", path.stem]
    say(safe(f"To run it again: {shlex.join(words)}"))
