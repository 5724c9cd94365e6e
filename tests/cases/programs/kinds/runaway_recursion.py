# Should see: a RecursionError, and no word of an endless loop.
from cardtable import Deck


def split(cards):
    if len(cards) < 2:
        return
    split(cards[:])
    split(cards[1:])


split(list(Deck()))
