"""Swap neighbors until none is wrong."""

import random

from cardtable import select

row = random.sample(select("spades"), 7)
comparisons = 0

# Each pass takes the highest to the end.
for end in range(len(row) - 1, 0, -1):
    for i in range(end):
        j = i + 1
        comparisons += 1
        if row[i].rank > row[j].rank:
            row[i], row[j] = row[j], row[i]

print(comparisons, "comparisons")
