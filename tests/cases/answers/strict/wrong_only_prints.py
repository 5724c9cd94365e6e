NAMES = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
SUITS = {"s": "Spades", "h": "Hearts", "c": "Clubs", "d": "Diamonds"}


class Card:
    def __init__(self, rank, suit):
        if rank < 1 or rank > 13:
            print("bad rank")
        if suit not in list(SUITS):
            print("bad suit " + suit)
        self.rank, self.suit = rank, suit

    def bjValue(self):
        return min(self.rank, 10)

    def __str__(self):
        return NAMES[self.rank - 1] + " of " + SUITS[self.suit]
