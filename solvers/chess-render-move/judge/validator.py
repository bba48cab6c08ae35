#!/usr/bin/env python3
"""Exits 42 if stdin is the statement's input, and 43 if not."""

import re
import sys

COMMAND = rb"undo|([A-H][1-8] [A-H][1-8]|[1-8]{2} [1-8]{2})( [QRBN])?"

is_valid = re.fullmatch(rb"((%b)\n){1,2000}" % COMMAND, sys.stdin.buffer.read())
if not is_valid:
    print("expected 1 to 2000 lines such as B1 C3, 21 33, A7 A8 Q or undo", file=sys.stderr)
sys.exit(42 if is_valid else 43)
