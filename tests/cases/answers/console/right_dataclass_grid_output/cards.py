from __future__ import annotations

import secrets
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Card:
    suit: str
    rank: str
    value: int

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


def _value_of(rank: str) -> int:
    if rank.isdigit():
        return int(rank)
    if rank == "Ace":
        return 1
    return 11 + ("Jack", "Queen", "King").index(rank)


class Deck:
    def __init__(self) -> None:
        self.__cards: list[Card] = []
        self.__walker = iter(self.__cards)
        for suit in SUITS:
            for rank in RANKS:
                self.__cards += [Card(suit=suit, rank=rank, value=_value_of(rank))]

    def Shuffle(self) -> None:
        secrets.SystemRandom().shuffle(self.__cards)

    def dealCard(self) -> Card:
        return self.__cards.pop(0)

    def count(self) -> int:
        return len(self.__cards)

    def __iter__(self) -> Deck:
        self.__walker = iter(self.__cards)
        return self

    def __next__(self) -> Card:
        return next(self.__walker)


@dataclass
class Hand:
    _held: list[Card] = field(default_factory=list)

    def addCard(self, card: Card) -> None:
        self._held.append(card)

    def playCard(self, index: int = 0) -> Card:
        return self._held.pop(index)

    def count(self) -> int:
        return len(self._held)

    def totalPoints(self) -> int:
        return sum(map(lambda card: card.value, self._held))

    def __iter__(self) -> Hand:
        self._walker = iter(self._held)
        return self

    def __next__(self) -> Card:
        return next(self._walker)


SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
RANKS = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
