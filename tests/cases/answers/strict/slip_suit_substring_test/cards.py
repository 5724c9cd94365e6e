from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    rank: int
    suit: str

    def __post_init__(self):
        if type(self.rank) != int:
            raise TypeError("rank: expected int")
        if type(self.suit) != str:
            raise TypeError("suit: expected str")
        if not 1 <= self.rank <= 13:
            raise ValueError("rank: expected 1..13")
        if self.suit not in "shcd":
            raise ValueError("suit: expected one of shcd")

    def bjValue(self) -> int:
        return self.rank if self.rank < 10 else 10

    def __str__(self) -> str:
        ranks = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
        suits = dict(s="Spades", h="Hearts", c="Clubs", d="Diamonds")
        return f"{ranks[self.rank - 1]} of {suits[self.suit]}"
