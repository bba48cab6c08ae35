"""Whatever the last release answered with exit status 0 and no message, today's programs answer the same."""

import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from builds import Outcome, in_parallel, released_programs, todays_prefix
from untidy import KINDS, Question

INPUTS_OF_A_KIND = 150


def ask(programs: Path, question: Question) -> subprocess.CompletedProcess[bytes]:
    command = [str(programs / question.program), *question.options]
    return subprocess.run(command, input=question.text, capture_output=True, timeout=60, check=False)


def describe(question: Question, then: bytes, now: subprocess.CompletedProcess[bytes]) -> str:
    return (
        f"{question.program} {question.options} on {question.text!r}\n"
        f"Then: {then[-300:]!r}\nNow:  {now.stdout[-300:]!r}, exit status {now.returncode}, {now.stderr!r}"
    )


def check_inputs() -> Iterator[Outcome]:
    released, today = released_programs(), todays_prefix() / "bin"

    def check_kind(kind: str) -> Outcome:
        dice = random.Random(kind)
        answered = 0
        faults = []
        for _ in range(INPUTS_OF_A_KIND):
            question = KINDS[kind](dice)
            then = ask(released, question)
            if then.returncode != 0 or then.stderr:
                continue
            answered += 1
            now = ask(today, question)
            if (now.returncode, now.stdout) != (0, then.stdout):  # A new warning breaks nothing.
                faults.append(describe(question, then.stdout, now))
        if not answered:
            sys.exit(f"The release answers no input of the kind {kind}, so it checks nothing.")
        return Outcome(kind, min(faults, key=len, default=""))

    return in_parallel(check_kind, KINDS)
