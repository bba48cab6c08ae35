#!/usr/bin/env python3
"""validator [plain|no-undo]: exits 42 if stdin is the statement's input, or that group's, and 43 if not."""

import re
import sys

PLAIN_MOVE = rb"[A-H][1-8] [A-H][1-8]"
MOVE = rb"(%b|[1-8]{2} [1-8]{2})( [QRBN])?" % PLAIN_MOVE
COMMANDS = {
    "plain": (PLAIN_MOVE, "B1 C3"),
    "no-undo": (MOVE, "B1 C3, 21 33 or A7 A8 Q"),
    "all": (b"undo|" + MOVE, "B1 C3, 21 33, A7 A8 Q or undo"),
}

command, examples = COMMANDS[sys.argv[1] if sys.argv[1:] else "all"]
is_valid = re.fullmatch(rb"((%b)\n){1,2000}" % command, sys.stdin.buffer.read())
if not is_valid:
    print(f"expected 1 to 2000 lines such as {examples}", file=sys.stderr)
sys.exit(42 if is_valid else 43)
