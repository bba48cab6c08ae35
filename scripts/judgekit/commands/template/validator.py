"""validator [MOST_COUNT]: exits 42 if stdin is the statement's input, and 43 if not."""

import re
import sys

most_count = int(sys.argv[1]) if sys.argv[1:] else 10**5
text = sys.stdin.buffer.read()
if not re.fullmatch(rb"(?:(?:0|[1-9][0-9]{0,9})\n){2,}", text):
    sys.exit(43)
count, *numbers = map(int, text.split())
sys.exit(42 if count == len(numbers) <= most_count and max(numbers) <= 10**9 else 43)
