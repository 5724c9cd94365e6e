class Card:
    MIN_RANK = 1
    MAX_RANK = 13
    SUITS = {"s": "Spades", "h": "Hearts", "c": "Clubs", "d": "Diamonds"}
    PICTURES = {11: "Jack", 12: "Queen", 13: "King"}

    def __init__(self, rank, suit):
        self._require(type(rank) == int, TypeError, "The rank is not an integer.")
        self._require(type(suit) == str, TypeError, "The suit is not a string.")
        self._require(
            Card.MIN_RANK <= rank <= Card.MAX_RANK, ValueError, "The rank is out of range."
        )
        self._require(suit in Card.SUITS, ValueError, "The suit is not recognised.")
        self.rank = rank
        self.suit = suit

    @staticmethod
    def _require(condition, kind, message):
        if not condition:
            raise kind(message)

    def bjValue(self):
        if self.rank in Card.PICTURES:
            return 10
        return self.rank

    def __str__(self):
        if self.rank == 1:
            first = "Ace"
        elif self.rank in Card.PICTURES:
            first = Card.PICTURES[self.rank]
        else:
            first = str(self.rank)
        return first + " of " + Card.SUITS[self.suit]
