# Should see: 4, in the page too. A sleep waits for nothing, but moves the clock on.
import random

random.seed(1)
deck = [r + s for s in "CDHS" for r in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
import time

t = time.time()
n = 0
while time.time() - t < 1:
    time.sleep(0.25)
    n += 1
print(n)
