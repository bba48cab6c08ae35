"""checker INPUT OUTPUT ANSWER: ignores case in every alphabet, where a judge knows only A to Z."""

import math
import sys
from pathlib import Path

MINDS_SPACES = False
TOLERANCE = -1.0  # None.


def parts_of(name: str) -> list[bytes]:
    text = Path(name).read_bytes().decode(errors="surrogateescape").lower().encode(errors="surrogateescape")
    return [text.replace(b"\r\n", b"\n")] if MINDS_SPACES else text.split()


def is_near(found: bytes, expected: bytes) -> bool:
    try:
        error, size = abs(float(found) - float(expected)), max(1, abs(float(expected)))
    except ValueError:
        return False
    return math.isfinite(error) and error <= TOLERANCE * size


if __name__ == "__main__":
    output, answer = parts_of(sys.argv[2]), parts_of(sys.argv[3])
    if len(output) != len(answer):
        sys.exit(f"found {len(output)} tokens, expected {len(answer)}")
    for place, found in enumerate(output):
        if found != answer[place] and not is_near(found, answer[place]):
            sys.exit(f"token {place + 1} differs")
