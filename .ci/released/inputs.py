"""Whatever a release answered with exit status 0 and no message, today's programs answer the same."""

import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from builds import RELEASES, Outcome, in_parallel, prefix_of, todays_programs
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


def check_inputs(only: str) -> Iterator[Outcome]:
    today = todays_programs()
    released = {release: prefix_of(release) / "bin" for release in RELEASES}

    def check_kind(kind: str) -> list[Outcome]:
        dice = random.Random(kind)
        faults: dict[str, list[str]] = {}  # For each release that has answered.
        for _ in range(INPUTS_OF_A_KIND):
            question = KINDS[kind](dice)
            now = ask(today, question)
            for release, programs in released.items():
                then = ask(programs, question)
                if then.returncode != 0 or then.stderr:
                    continue
                found = faults.setdefault(release, [])
                # A new warning breaks nothing.
                if (now.returncode, now.stdout) != (0, then.stdout):
                    found.append(describe(question, then.stdout, now))
        if not faults:
            sys.exit(f"No release answers any input of the kind {kind}, so it checks nothing.")
        return [Outcome(release, kind, min(found, key=len, default="")) for release, found in faults.items()]

    for outcomes in in_parallel(check_kind, [kind for kind in KINDS if only in kind]):
        yield from outcomes
