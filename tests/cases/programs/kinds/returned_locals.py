# Should see: at the prompt only `hand`. `points` died when total() returned.
def total(cards):
    points = [min(c, 10) for c in cards]
    print(sum(points))


def ask():
    return input("More? ")


hand = [12, 7]
hand.append(13)
total(hand)
ask()
