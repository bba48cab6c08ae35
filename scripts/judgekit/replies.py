"""How a checker or an interactor of each style is called, and how its reply is read.

An exported package holds this same file. So it imports nothing of the kit, and needs only Python 3.9.
"""

from __future__ import annotations

import enum
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
MOST_MESSAGE_BYTES = 4096
HOW_TO_NAME = 'name its style with --checker-style {0}, or with checker_style = "{0}"'

# These are testlib's exit statuses, and the words that its message opens with.
OK, WRONG_ANSWER, MALFORMED, FAILED, POINTS, EARLY_END = 0, 1, 2, 3, 7, 8
OPENING = (
    r"(?m)^(?:ok|wrong answer|wrong output format|FAIL|points|unexpected eof|partially correct \((\d+)\))"
)
STATUS_VALUES = 256
KATTIS_AC, KATTIS_WA = 42, 43
SCORE_FILES = ("score.txt", "score_multiplier.txt")


class UnclearReplyError(Exception):
    """The checker has crashed, or has said what its style does not allow. The message goes after its name."""


class Decision(enum.Enum):
    ACCEPTED = enum.auto()
    WRONG = enum.auto()
    MALFORMED = enum.auto()
    JURY_IS_WRONG = enum.auto()  # The checker says so itself, as when an output is better than the answer.


class Reply(NamedTuple):
    """What a checker has said. One that accepts may add a figure, in one of two ways."""

    decision: Decision
    message: str = ""
    points: float | None = None  # What these count in is the problem's to say.
    share: float | None = None  # This is a share of the case's worth.

    @property
    def figure(self) -> float | None:
        return self.share if self.points is None else self.points

    def as_a_share(self) -> float:
        """Returns the part of a case that an accepted output earns, where any figure is a share."""
        share = 1 if self.figure is None else self.figure
        if not 0 <= share <= 1:
            raise UnclearReplyError(f"gives {share:g}, expected a share of the case from 0 to 1")
        return share


class CheckerRun(NamedTuple):
    """All that a checker has left behind."""

    status: int  # Its exit status, or minus the number of the signal that has killed it.
    stdout: str = ""
    stderr: str = ""
    feedback: Path = Path()
    solution_said: bytes = b""
    crash: str = "(?!)"  # A pattern for a line that some language prints when it crashes.

    @property
    def how(self) -> str:
        return f"exit status {self.status}" if self.status >= 0 else f"killed by signal {-self.status}"

    @property
    def first_line(self) -> str:
        return self.stdout.strip().partition("\n")[0].strip()

    def feedback_in(self, name: str) -> str:
        path = self.feedback / name
        return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def read_testlib(run: CheckerRun) -> Reply:
    status, message = run.status, run.stderr or run.stdout
    # _pc(N) exits with N, whatever else that status means, so only the message tells.
    opening = re.search(OPENING, message)
    if opening and opening[1] and int(opening[1]) % STATUS_VALUES == status:
        return Reply(Decision.ACCEPTED, message, share=int(opening[1]) / 100)
    if status == OK:
        return Reply(Decision.ACCEPTED, message)
    if shows_a_crash(run):
        raise UnclearReplyError("crashed")
    if status in TESTLIB_RULINGS:
        return Reply(TESTLIB_RULINGS[status], message)
    if status == POINTS:
        return Reply(Decision.ACCEPTED, message, points=points_in(message))
    hint = f", as Kattis's do: {HOW_TO_NAME.format('kattis')}" if status in (KATTIS_AC, KATTIS_WA) else ""
    raise UnclearReplyError(f"failed: {run.how}{hint}")


def read_unnamed(run: CheckerRun) -> Reply:
    """Reads a checker of no named style. A CMS one that was taken for testlib's would pass everybody."""
    reply, score = read_testlib(run), run.first_line
    if run.status == OK and reply.figure is None and re.fullmatch(NUMBER, score) and float(score) < 1:
        raise UnclearReplyError(f"exits 0 and prints {score}, as CMS's do: {HOW_TO_NAME.format('cms')}")
    return reply


def points_in(message: str) -> float:
    figure = rf"({NUMBER}(?:,\d+)?)"  # `0,5` is not 0.
    found = re.search(rf"(?m)^points\s+{figure}", message) or re.search(rf"(?m)^\s*{figure}", message)
    if not found or not is_a_number(found[1]):
        raise UnclearReplyError("ended with exit status 7, and named no points")
    return float(found[1])


def is_a_number(text: str) -> bool:
    return bool(re.fullmatch(NUMBER, text)) and math.isfinite(float(text))


def shows_a_crash(run: CheckerRun) -> bool:
    """Tells a crash that exits with 1 or 2 from a rejection. Quoting the solution is no sign of one."""
    signs = re.finditer(f"(?m)^(?:{run.crash})", run.stderr)
    return any(sign[0].strip().encode(errors="surrogateescape") not in run.solution_said for sign in signs)


def read_kattis(run: CheckerRun) -> Reply:
    message = run.feedback_in("judgemessage.txt") or run.feedback_in("teammessage.txt") or run.stderr
    if run.status == KATTIS_WA:
        return Reply(Decision.WRONG, message)
    if run.status != KATTIS_AC:
        reason = run.feedback_in("judgeerror.txt") or run.feedback_in("judgemessage.txt")
        raise UnclearReplyError(f"failed: {run.how}, expected 42 or 43\n{reason[:MOST_MESSAGE_BYTES]}")
    if not (names := [name for name in SCORE_FILES if (run.feedback / name).is_file()]):
        return Reply(Decision.ACCEPTED, message)
    if not is_a_number(text := " ".join(run.feedback_in(name).strip() for name in names)):
        raise UnclearReplyError(f"gives '{text[:40]}', which is no score")
    if names == ["score.txt"]:
        return Reply(Decision.ACCEPTED, message, points=float(text))
    return Reply(Decision.ACCEPTED, message, share=float(text))


def read_cms(run: CheckerRun) -> Reply:
    if run.status != 0:
        raise UnclearReplyError(f"failed: {run.how}")
    score = run.first_line
    if not is_a_number(score) or not 0 <= float(score) <= 1:
        raise UnclearReplyError(f"prints '{score[:40]}', expected a score from 0 to 1")
    message = run.stderr or f"its score is {score}"
    if float(score) in (0, 1):
        return Reply(Decision.ACCEPTED if float(score) else Decision.WRONG, message)
    return Reply(Decision.ACCEPTED, message, share=float(score))


class Style(NamedTuple):
    arguments: tuple[str, ...]  # The files that it is given. Without "output", it reads that on stdin.
    read: Callable[[CheckerRun], Reply]
    rejections: tuple[int, ...]  # The exit statuses with which it rejects.


TESTLIB_RULINGS = {
    WRONG_ANSWER: Decision.WRONG,
    MALFORMED: Decision.MALFORMED,
    EARLY_END: Decision.MALFORMED,
    FAILED: Decision.JURY_IS_WRONG,
}
TESTLIB = Style(("input", "output", "answer"), read_testlib, (WRONG_ANSWER, MALFORMED, EARLY_END))
STYLES = {
    "": TESTLIB._replace(read=read_unnamed),
    "testlib": TESTLIB,
    "kattis": Style(("input", "answer", "feedback"), read_kattis, (KATTIS_WA,)),
    "cms": Style(("input", "answer", "output"), read_cms, ()),
}


def interactor_style(name: str) -> Style:
    """Returns the style of an interactor, which cannot be CMS's, since it prints to the solution."""
    return STYLES["kattis" if name == "kattis" else "testlib"]
