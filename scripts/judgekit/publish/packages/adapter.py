"""adapter.py INPUT ANSWER FEEDBACK_DIR [partial] [points=N] < OUTPUT

Runs the checker and the interactor that tools.json names, each in its own style, and gives their word as a
Kattis judge expects it. They give a case a share from 0 to 1, and the last words say how that counts:

    partial     a part of the case is accepted, and otherwise only all of it is
    points=N    the share of N goes into score.txt, and otherwise a part goes into score_multiplier.txt

It runs at the host, so it needs nothing but Python 3.9.
"""

from __future__ import annotations

import json
import math
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, NoReturn

HERE = Path(__file__).absolute().parent
ACCEPTED, REJECTED = 42, 43
NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?"
TESTLIB_OPENING = (
    r"(?m)^(?:ok|wrong answer|wrong output format|FAIL|points|unexpected eof|partially correct \((\d+)\))"
)
TESTLIB_REJECTIONS, TESTLIB_POINTS = (1, 2, 8), 7
# Python's own status for a crash, 1, would be a wrong answer.
SCRIPT_RUNNER = """
import os, runpy, sys, traceback
sys.excepthook = lambda *error: (traceback.print_exception(*error), sys.stderr.flush(), os._exit(3))
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


class Places(NamedTuple):
    input: Path
    answer: Path
    feedback: Path
    scratch: Path

    @property
    def output(self) -> Path:
        return self.scratch / "output"


class Ending(NamedTuple):
    status: int
    stdout: str
    stderr: str


def fail(reason: str) -> NoReturn:
    sys.exit(f"the checker or the interactor {reason}")


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def first_line(text: str) -> str:
    return text.strip().partition("\n")[0].strip()


def figure_in(text: str) -> float:
    if not re.fullmatch(NUMBER, text) or not math.isfinite(float(text)):
        fail(f"gives '{text[:40]}', which is no score")
    return float(text)


def testlib_share(ending: Ending) -> float:
    message = ending.stderr or ending.stdout
    # _pc(N) exits with N, whatever else that status means, so only the message tells.
    opening = re.search(TESTLIB_OPENING, message)
    if opening and opening[1] and int(opening[1]) % 256 == ending.status:
        return int(opening[1]) / 100
    if ending.status == TESTLIB_POINTS:
        figure = rf"({NUMBER}(?:,\d+)?)"  # `0,5` is not 0.
        found = re.search(rf"(?m)^points\s+{figure}", message) or re.search(rf"(?m)^\s*{figure}", message)
        return figure_in(found[1] if found else message)
    if ending.status not in (0, *TESTLIB_REJECTIONS):
        fail(f"has ended with status {ending.status}")
    return float(ending.status == 0)


def unnamed_share(ending: Ending) -> float:
    """A CMS checker that was taken for a testlib one would pass everybody."""
    score = first_line(ending.stdout)
    if ending.status == 0 and re.fullmatch(NUMBER, score) and float(score) < 1:
        fail(f"exits 0 and prints {score}, as CMS's do, and its style is not named")
    return testlib_share(ending)


def cms_share(ending: Ending) -> float:
    share = figure_in(first_line(ending.stdout))
    if ending.status != 0 or not 0 <= share <= 1:
        fail(f"prints {share:g} and ends with status {ending.status}, expected 0 to 1, and status 0")
    return share


def kattis_share(ending: Ending, feedback: Path) -> float:
    """Its score is a share too, so its files must not reach the judge."""
    paths = [feedback / "score.txt", feedback / "score_multiplier.txt"]
    said = [text_of(path).strip() for path in paths if path.is_file()]
    for path in paths:
        path.unlink(missing_ok=True)
    if ending.status not in (ACCEPTED, REJECTED):
        fail(f"has ended with status {ending.status}")
    return figure_in(" ".join(said or ["1"])) if ending.status == ACCEPTED else 0


def ending_of(file: str, arguments: list[object], places: Places, is_talking: bool) -> Ending:
    runner = [sys.executable, "-I", "-c", SCRIPT_RUNNER] if file.endswith(".py") else []
    stdout, stderr = places.scratch / "stdout", places.scratch / "stderr"
    with places.output.open("rb") as output, stdout.open("wb") as printed, stderr.open("wb") as said:
        status = subprocess.call(
            [*runner, str(HERE / file), *map(str, arguments)],
            stdin=None if is_talking else output,
            stdout=None if is_talking else printed,
            stderr=said,
            restore_signals=False,  # A solution that leaves early must not kill it by SIGPIPE.
        )
    return Ending(status, text_of(stdout), text_of(stderr))


def share_from(tool: dict[str, str], places: Places, is_talking: bool = False) -> float:
    arguments: dict[str, list[object]] = {
        "testlib": [places.input, places.output, places.answer],
        "cms": [places.input, places.answer, places.output],
        "kattis": [places.input, places.answer, f"{places.feedback}/"],
    }
    style = tool["style"]
    ending = ending_of(tool["file"], arguments[style or "testlib"], places, is_talking)
    message = places.feedback / "judgemessage.txt"
    if style != "kattis" or not message.exists():
        message.write_text(ending.stderr or ending.stdout, encoding="utf-8")
    if style == "kattis":
        return kattis_share(ending, places.feedback)
    return {"": unnamed_share, "testlib": testlib_share, "cms": cms_share}[style](ending)


def share_of_the_case(tools: dict[str, dict[str, str]], places: Places) -> float:
    if "interactor" not in tools:
        with places.output.open("wb") as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
        return share_from(tools["checker"], places)
    places.output.touch()
    share = share_from(tools["interactor"], places, is_talking=True)
    if share < 1 or "checker" not in tools:
        return share
    # The solution ends first, so that its own crash or delay comes before the checker's word.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    while sys.stdin.buffer.read(1 << 16):
        pass
    return share_from(tools["checker"], places)


def reported(share: float, terms: list[str], feedback: Path) -> int:
    if share <= 0 or (share < 1 and "partial" not in terms):
        return REJECTED
    points = [float(term.removeprefix("points=")) for term in terms if term.startswith("points=")]
    if points:
        (feedback / "score.txt").write_text(f"{min(share, 1) * points[0]:.9f}\n")
    elif share < 1:
        (feedback / "score_multiplier.txt").write_text(f"{share:.12f}\n")
    return ACCEPTED


def main() -> int:
    settings = json.loads(text_of(HERE / "tools.json"))
    question, answer, feedback = map(Path, sys.argv[1:4])
    terms = sys.argv[4:]
    with tempfile.TemporaryDirectory(dir=feedback) as scratch:
        if settings["terms_open_the_answer"]:  # For a judge that gives an interactor no arguments.
            line, _, rest = answer.read_bytes().partition(b"\n")
            terms, answer = line.decode().split(), Path(scratch, "answer")
            answer.write_bytes(rest)
        share = share_of_the_case(settings["tools"], Places(question, answer, feedback, Path(scratch)))
    return reported(share, terms, feedback)


if __name__ == "__main__":
    sys.exit(main())
