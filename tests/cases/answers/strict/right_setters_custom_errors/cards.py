from enum import Enum

from errors import CardTypeError, CardValueError


class Suit(Enum):
    SPADES = "s"
    HEARTS = "h"
    CLUBS = "c"
    DIAMONDS = "d"


class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit

    @property
    def rank(self):
        return self._rank

    @rank.setter
    def rank(self, rank):
        if type(rank) is not int:
            raise CardTypeError(f"{rank!r} isn't a whole number")
        if rank not in range(1, 14):
            raise CardValueError(f"no card has rank {rank}")
        self._rank = rank

    @property
    def suit(self):
        return self._suit

    @suit.setter
    def suit(self, suit):
        if not isinstance(suit, str):
            raise CardTypeError(f"{suit!r} isn't text")
        if suit not in [s.value for s in Suit]:
            raise CardValueError(f"no card has suit {suit!r}")
        self._suit = suit

    def bjValue(self):
        return min(self.rank, 10)

    def __str__(self):
        name = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}.get(self.rank, self.rank)
        return f"{name} of {Suit(self.suit).name.title()}"
