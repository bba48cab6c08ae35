"""generator SEED COUNT LARGEST"""

import random
import sys

seed, count, largest = map(int, sys.argv[1:])
dice = random.Random(seed)
print(count, *(dice.randint(0, largest) for _ in range(count)), sep="\n")
