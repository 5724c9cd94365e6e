NAMES = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
SUITS = {"s": "Spades", "h": "Hearts", "c": "Clubs", "d": "Diamonds"}


class Card:
    def __init__(self, rank, suit):
        if not isinstance(rank, int):
            raise TypeError("rank")
        if not isinstance(suit, str):
            raise TypeError("suit")
        if not 1 <= rank <= 13:
            raise ValueError("rank")
        if suit not in SUITS:
            raise ValueError("suit")
        self.rank, self.suit = rank, suit

    def bjValue(self):
        return min(self.rank, 10)

    def __str__(self):
        return f"{self.rank} of {self.suit}"
