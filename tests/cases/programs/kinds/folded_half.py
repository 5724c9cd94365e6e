# Should see: both halves open, and a few stops as they interleave. The shuffle is the whole program.
def weave(cards):
    top, bottom = cards[:24], cards[24:]
    for n, c in enumerate(bottom):
        top.insert(2 * n + 1, c)
    return top


pack = [r + s for s in "SHDC" for r in "A23456789JQK"]
for c in weave(pack):
    print(c)
