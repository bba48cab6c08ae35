"""Keeps the numbers so far in sorted blocks, by their size."""

import bisect

BLOCK = 4096
count = int(input())
blocks: "list[list[int]]" = [[] for _ in range(count // BLOCK + 1)]
sizes = [0] * len(blocks)
inversions = 0
for number in map(int, input().split()):
    home = number // BLOCK
    place = bisect.bisect(blocks[home], number)
    inversions += sum(sizes[home:]) - place
    blocks[home].insert(place, number)
    sizes[home] += 1
print(inversions)
