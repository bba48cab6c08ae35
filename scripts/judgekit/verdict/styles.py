"""The styles of checker: how each is called, and how its word is read."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..build.languages import languages
from ..problem.model import Tool
from ..run.job import Content, Run
from ..text import visible_lines
from ..verdicts import Verdict
from .earning import Word
from .result import Outcome

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
MOST_MESSAGE_BYTES = 4096
HOW_TO_NAME = 'name its style with --checker-style {0}, or with checker_style = "{0}"'


class Files(NamedTuple):
    input: Content
    output: Content
    answer: Content
    feedback: Path  # An empty folder, for a style that needs one.


class Hearing(NamedTuple):
    """A checker or an interactor that has run."""

    tool: Tool
    run: Run
    feedback: Path
    solution_said: bytes

    @property
    def stdout(self) -> str:
        return self.run.output[:MOST_MESSAGE_BYTES].decode(errors="replace")

    @property
    def first_line(self) -> str:
        return self.stdout.strip().partition("\n")[0].strip()

    def word(self, verdict: Verdict, message: str) -> Word:
        message = visible_lines(message[:MOST_MESSAGE_BYTES])
        return Word(
            Outcome(verdict, message or f"{self.tool.role} ended with {self.run.ending}", message=message)
        )

    def failure(self, reason: str) -> Word:
        stderr = self.run.stderr[-MOST_MESSAGE_BYTES:]
        return Word(Outcome(Verdict.JE, visible_lines(f"{self.tool.role} {reason}\n{stderr}")))


class Style(NamedTuple):
    arguments: Callable[[Files], list[str | Content]]
    read: Callable[[Hearing], Word]
    has_feedback: bool = False  # And then it gets the output on stdin.


# testlib's exit statuses, and the words that its message opens with.
OK, WRONG_ANSWER, MALFORMED, FAILED, POINTS, EARLY_END = 0, 1, 2, 3, 7, 8
OPENING = (
    r"(?m)^(?:ok|wrong answer|wrong output format|FAIL|points|unexpected eof|partially correct \((\d+)\))"
)
STATUS_VALUES = 256
KATTIS_AC, KATTIS_WA = 42, 43


def read_testlib(hearing: Hearing) -> Word:
    run = hearing.run
    message = run.stderr or hearing.stdout
    # _pc(N) exits with N, whatever else that status means, so only the message tells.
    opening = re.search(OPENING, message)
    if opening and opening[1] and int(opening[1]) % STATUS_VALUES == run.status:
        return hearing.word(Verdict.AC, message)._replace(share=int(opening[1]) / 100)
    if run.status == OK:
        score = hearing.first_line
        if not hearing.tool.style and re.fullmatch(NUMBER, score) and float(score) < 1:
            return hearing.failure(f"exits 0 and prints {score}, as CMS's do: {HOW_TO_NAME.format('cms')}")
        return hearing.word(Verdict.AC, message)
    if shows_a_crash(run.stderr, hearing.solution_said):
        return hearing.failure("crashed")
    if run.status in (WRONG_ANSWER, MALFORMED, EARLY_END):
        outcome = hearing.word(Verdict.WA, message).outcome
        return Word(outcome._replace(is_malformed=run.status != WRONG_ANSWER))
    if run.status == FAILED:
        return hearing.word(Verdict.JE, message)
    if run.status == POINTS:
        return with_points(hearing, message)
    hint = f", as Kattis's do: {HOW_TO_NAME.format('kattis')}" if run.status in (KATTIS_AC, KATTIS_WA) else ""
    return hearing.failure(f"failed: {run.ending}{hint}")


def with_points(hearing: Hearing, message: str) -> Word:
    figure = rf"((?>{NUMBER}))(?!,\d)"  # `0,5` is not 0.
    found = re.search(rf"(?m)^points\s+{figure}", message) or re.search(rf"(?m)^\s*{figure}", message)
    if not found or not math.isfinite(points := float(found[1])):
        return hearing.failure("ended with exit status 7, and named no points")
    return hearing.word(Verdict.AC, message)._replace(points=points)


def shows_a_crash(stderr: str, solution_said: bytes) -> bool:
    """Some languages exit 1 or 2 when they crash. What is only quoted from the solution is no sign."""
    signs = "|".join(language.crash for language in languages().values() if language.crash)
    found = re.finditer(f"(?m)^(?:{signs})", stderr)
    return any(sign[0].strip().encode(errors="surrogateescape") not in solution_said for sign in found)


def read_kattis(hearing: Hearing) -> Word:
    def text_of(name: str) -> str:
        path = hearing.feedback / name
        return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""

    message = text_of("judgemessage.txt") or text_of("teammessage.txt") or hearing.run.stderr
    if hearing.run.status == KATTIS_WA:
        return hearing.word(Verdict.WA, message)
    if hearing.run.status != KATTIS_AC:
        reason = text_of("judgeerror.txt") or text_of("judgemessage.txt")
        return hearing.failure(
            f"failed: {hearing.run.ending}, expected 42 or 43\n{reason[:MOST_MESSAGE_BYTES]}"
        )
    names = [name for name in ("score.txt", "score_multiplier.txt") if (hearing.feedback / name).is_file()]
    accepted = hearing.word(Verdict.AC, message)
    if not names:
        return accepted
    text = " ".join(text_of(name).strip() for name in names)
    if not re.fullmatch(NUMBER, text) or not math.isfinite(float(text)):
        return hearing.failure(f"gives '{text[:40]}', which is no score")
    return (
        accepted._replace(points=float(text))
        if names == ["score.txt"]
        else accepted._replace(share=float(text))
    )


def read_cms(hearing: Hearing) -> Word:
    if hearing.run.status != 0:
        return hearing.failure(f"failed: {hearing.run.ending}")
    score = hearing.first_line
    if not re.fullmatch(NUMBER, score) or not 0 <= float(score) <= 1:
        return hearing.failure(f"prints '{score[:40]}', expected a score from 0 to 1")
    message = hearing.run.stderr or f"its score is {score}"
    if float(score) in (0, 1):
        return hearing.word(Verdict.AC if float(score) else Verdict.WA, message)
    return hearing.word(Verdict.AC, message)._replace(share=float(score))


STYLES = {
    "testlib": Style(lambda files: [files.input, files.output, files.answer], read_testlib),
    "kattis": Style(
        lambda files: [files.input, files.answer, f"{files.feedback}/"], read_kattis, has_feedback=True
    ),
    "cms": Style(lambda files: [files.input, files.answer, files.output], read_cms),
}
