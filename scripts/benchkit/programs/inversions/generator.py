"""generator SEED COUNT"""

import random
import sys

seed, count = map(int, sys.argv[1:])
print(count)
print(*random.Random(seed).sample(range(1, count + 1), count))
