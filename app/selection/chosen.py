"""What some words mean. It remembers the words, but two wordings of the same thing are equal."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from ..domain import STANDARD_CARDS, Card


@dataclass(frozen=True)
class Selection:
    text: str = field(compare=False)
    cards: tuple[Card, ...]  # In standard order.
    # Words on which books differ, with the ranks that were counted for them.
    counted: tuple[str, ...] = field(default=(), compare=False)

    @cached_property
    def card_set(self) -> frozenset[Card]:
        return frozenset(self.cards)

    def by_suit(self) -> list[list[Card]]:
        return [list(suit) for _, suit in groupby(self.cards, key=lambda card: card.suit)]

    def __str__(self) -> str:
        return self.text


WHOLE_DECK = Selection("all", STANDARD_CARDS)
