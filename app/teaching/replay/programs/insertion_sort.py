"""Slide each card left into its place."""

import random

from cardtable import select

row = random.sample(select("hearts"), 7)
comparisons = 0

# The cards before `start` are in order.
for start in range(1, len(row)):
    for j in range(start, 0, -1):
        i = j - 1
        comparisons += 1
        if row[i].rank <= row[j].rank:
            break
        row[i], row[j] = row[j], row[i]

print(comparisons, "comparisons")
