# It should draw: piles[0] to piles[3] in that order, and the two empty homes as outlines.
def set_up():
    dealt = [["2C"], ["3D", "4D"], ["5H", "6H", "7H"], ["8S", "9S", "TS", "JS"]]
    return dealt


def peek():
    spare = ["AC", "AD", "AH", "AS"]
    print(spare)


peek()
piles = set_up()
homes = [[], []]
print(piles, homes)
