# Should see: 22100 and a count. Only the recording may stop.
import random

random.seed(1)
deck = [r + s for s in "CDHS" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
import itertools

h = list(itertools.combinations(deck, 3))
n = 0
for x in h:
    n += x[0][0] == "A"
print(len(h), n)
