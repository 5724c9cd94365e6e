"""A selection that remembers its words."""

from dataclasses import dataclass, field
from itertools import groupby

from app.domain import STANDARD_CARDS, Card


@dataclass(frozen=True)
class Selection:
    """Words, and the cards that they select. Two wordings of the same cards are equal."""

    text: str = field(compare=False)
    cards: tuple[Card, ...]

    def by_suit(self) -> list[list[Card]]:
        return [list(suit) for _, suit in groupby(self.cards, key=lambda card: card.suit)]

    def __str__(self) -> str:
        return self.text


WHOLE_DECK = Selection("all", STANDARD_CARDS)
