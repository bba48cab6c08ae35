"""validator [MOST_COUNT]"""

import re
import sys

most_count = int(sys.argv[1]) if sys.argv[1:] else 300_000
text = sys.stdin.buffer.read()
if not re.fullmatch(rb"[1-9]\d{0,5}\n[1-9]\d{0,5}(?: [1-9]\d{0,5})*\n", text):
    sys.exit(43)
count, *numbers = map(int, text.split())
sys.exit(42 if count <= most_count and sorted(numbers) == list(range(1, count + 1)) else 43)
