"""A card that refuses bad arguments."""

RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
SUITS = {"s": "Spades", "h": "Hearts", "c": "Clubs", "d": "Diamonds"}


class Card:
    def __init__(self, rank: int, suit: str) -> None:
        if not isinstance(rank, int):
            raise TypeError(f"the rank must be an int, not {rank!r}")
        if not isinstance(suit, str):
            raise TypeError(f"the suit must be a string, not {suit!r}")
        if rank < 1 or rank > 13:
            raise ValueError(f"the rank must be from 1 to 13, not {rank}")
        if suit not in SUITS:
            raise ValueError(f"the suit must be s, h, c or d, not {suit!r}")
        self.rank = rank
        self.suit = suit

    def bjValue(self) -> int:
        return min(self.rank, 10)

    def __str__(self) -> str:
        return f"{RANKS[self.rank - 1]} of {SUITS[self.suit]}"
