"""adapter.py INPUT ANSWER FEEDBACK_DIR [partial] [points=N] < OUTPUT

Judges an output as the problem does at home, in the way that tools.json describes, and answers as a Kattis
judge expects. A case earns a share from 0 to 1, and the last arguments say how that counts:

    partial     a part of the case is accepted, and otherwise only all of it is
    points=N    the share of N goes into score.txt, and otherwise a part goes into score_multiplier.txt

It runs at the host, beside the kit's own comparison.py and replies.py, and needs only Python 3.9.
"""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from ... import comparison, replies
else:
    import comparison
    import replies

HERE = Path(__file__).absolute().parent
ACCEPTED, REJECTED, FAILED = 42, 43, 1


class Case:
    """The files of one case. Our own lie in the feedback folder, the only one that a validator may write."""

    def __init__(self, arguments: list[str], settings: dict[str, Any]) -> None:
        self.input, self.answer, self.feedback = map(Path, arguments[:3])
        self.terms, self.crash = arguments[3:], settings["crash"]
        self.message = self.feedback / "judgemessage.txt"
        self.own_files = [
            self.feedback / f"adapter-{name}" for name in ("output", "answer", "stdout", "stderr")
        ]
        self.output, bare_answer, self.stdout, self.stderr = self.own_files
        if settings["terms_open_the_answer"]:  # This is for a judge that gives an interactor no arguments.
            line, _, rest = self.answer.read_bytes().partition(b"\n")
            self.terms, self.answer = line.decode().split(), bare_answer
            bare_answer.write_bytes(rest)

    def command(self, file: str, style: replies.Style) -> list[str]:
        files = {
            "input": self.input,
            "output": self.output,
            "answer": self.answer,
            "feedback": f"{self.feedback}/",
        }
        python = [sys.executable, "-B"] if file.endswith(".py") else []
        return [*python, str(HERE / file), *(str(files[name]) for name in style.arguments)]

    def share_from(self, style: replies.Style, status: int, stderr: Path) -> float:
        """Reads a tool's reply. Its score is only a share, so its files must not reach the judge."""
        said = self.output.read_bytes()
        reply = style.read(
            replies.CheckerRun(status, text_of(self.stdout), text_of(stderr), self.feedback, said, self.crash)
        )
        self.message.write_text(reply.message, encoding="utf-8", errors="replace")
        for name in replies.SCORE_FILES:
            (self.feedback / name).unlink(missing_ok=True)
        if reply.decision == replies.Decision.JURY_IS_WRONG:
            raise replies.UnclearReplyError(f"says that the jury is wrong: {reply.message}")
        return reply.as_a_share() if reply.decision == replies.Decision.ACCEPTED else 0


def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def compared(case: Case, settings: dict[str, Any]) -> float:
    output, answer = sys.stdin.buffer.read(), case.answer.read_bytes()
    return float(not comparison.first_mismatch(output, answer, comparison.Comparison(**settings)))


def checked(case: Case, checker: dict[str, str]) -> float:
    style = replies.STYLES[checker["style"]]
    with case.output.open("rb") as output, case.stdout.open("wb") as stdout, case.stderr.open("wb") as stderr:
        status = subprocess.call(
            case.command(checker["file"], style), stdin=output, stdout=stdout, stderr=stderr
        )
    return case.share_from(style, status, case.stderr)


def talked(case: Case, interactor: dict[str, str]) -> float:
    """Runs the interactor. SIGPIPE stays ignored, so that a solution which leaves early does not kill it."""
    style = replies.interactor_style(interactor["style"])
    command = case.command(interactor["file"], style)
    # After a plain rejection nobody copies the message to the place where the host looks for it.
    stderr_path = case.stderr if "feedback" in style.arguments else case.message
    if status := os.environ.get("ADAPTER_STATUS"):
        return case.share_from(style, int(status), stderr_path)
    case.output.touch()
    with stderr_path.open("w+b") as stderr:
        if not interactor["file"].endswith(".py"):
            os.dup2(stderr.fileno(), sys.stderr.fileno())
            turn_into(command, style, case)
        return case.share_from(
            style, subprocess.call(command, stderr=stderr, restore_signals=False), stderr_path
        )


def turn_into(interactor: list[str], style: replies.Style, case: Case) -> NoReturn:
    """Becomes a compiled interactor. ending.c says why, and how it comes back with ADAPTER_STATUS."""
    score, multiplier = (str(case.feedback / name) for name in replies.SCORE_FILES)
    variables = {
        "ADAPTER_REJECTIONS": "".join(map(chr, style.rejections)),
        "ADAPTER_SCORE": score,
        "ADAPTER_MULTIPLIER": multiplier,
        "ADAPTER_COMMAND": "exec " + shlex.join([sys.executable, "-B", *sys.argv]),
    }
    os.execve(interactor[0], interactor, os.environ | variables)


def share_of(case: Case, settings: dict[str, Any]) -> float:
    if "comparison" in settings:
        return compared(case, settings["comparison"])
    if "interactor" in settings:
        share = talked(case, settings["interactor"])
        if share < 1 or "checker" not in settings:
            return share
    else:
        with case.output.open("wb") as copy:
            shutil.copyfileobj(sys.stdin.buffer, copy)
    return checked(case, settings["checker"])


def reported(share: float, case: Case) -> int:
    if share == 0 or (share < 1 and "partial" not in case.terms):
        return REJECTED
    points = [float(term.removeprefix("points=")) for term in case.terms if term.startswith("points=")]
    if points:
        (case.feedback / "score.txt").write_text(f"{share * points[0]:.9f}\n")
    elif share < 1:
        (case.feedback / "score_multiplier.txt").write_text(f"{share:.12f}\n")
    return ACCEPTED


def main() -> int:
    settings = json.loads(text_of(HERE / "tools.json"))
    case = Case(sys.argv[1:], settings)
    try:
        return reported(share_of(case, settings), case)
    except replies.UnclearReplyError as error:
        case.message.write_text(
            f"the checker or the interactor {error}\n{text_of(case.stderr)}", encoding="utf-8"
        )
        return FAILED
    finally:
        for path in case.own_files:
            path.unlink(missing_ok=True)


if __name__ == "__main__":
    os._exit(main())  # A host minds who ends first, and Python's own shutdown takes milliseconds.
