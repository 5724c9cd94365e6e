"""Cards as named tuples."""

import random
from collections import namedtuple

Card = namedtuple("Card", ["rank", "suit"])
ORDER = "A23456789TJQK"


def new_deck(seed):
    cards = [Card(rank, suit) for suit in "cdhs" for rank in ORDER]
    random.Random(seed).shuffle(cards)
    return cards
