#!/usr/bin/env python3
"""Wrong: two moves are always enough on an endless board, but this one has walls."""

rows, columns, r1, c1, r2, c2 = map(int, input().split())
if (r1, c1) == (r2, c2) or (r1 + c1 + r2 + c2) % 2 or min(rows, columns) == 1:
    print(0)
elif abs(r1 - r2) == abs(c1 - c2):
    print(1)
else:
    steps = (r2 - r1 + c2 - c1) // 2
    print(2)
    print(r1 + steps, c1 + steps)
