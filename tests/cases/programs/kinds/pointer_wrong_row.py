# Should see: larger cards (the felt is mostly empty), and `low` and `k` touching their own cards, not under the last row.
import random

row = [r + s for r in "A23456789JQK" for s in "SHDC"]
random.shuffle(row)
low = 0
for k in range(1, len(row)):
    if row[k] < row[low]:
        low = k
print(row[low])
