"""What some words mean. It remembers the words, but two wordings of the same thing are equal."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from ..domain import STANDARD_CARDS, Card


@dataclass(frozen=True)
class Selection:
    text: str = field(compare=False)
    cards: tuple[Card, ...]  # In standard order. Of several draws, those of the first.
    # The next four are for the sentences in saved links, such as 'king given face'.
    first: "Selection | None" = field(default=None, compare=False)  # The first draw, by itself.
    given: "Selection | None" = None
    draws: tuple["Selection", ...] = ()  # Only if there are several.
    replaces: bool = False
    # What English could take the words for, if that is in doubt; the likeliest first.
    readings: tuple["Selection", ...] = field(default=(), compare=False)
    # Words on which books differ, with the ranks that were counted for them.
    counted: tuple[str, ...] = field(default=(), compare=False)
    is_from_version_1: bool = field(default=False, compare=False)  # So its cards can never change.

    @cached_property
    def card_set(self) -> frozenset[Card]:
        return frozenset(self.cards)

    @property
    def is_one_card(self) -> bool:
        return not (self.given or self.draws)

    def by_suit(self) -> list[list[Card]]:
        return [list(suit) for _, suit in groupby(self.cards, key=lambda card: card.suit)]

    def __str__(self) -> str:
        return self.text


WHOLE_DECK = Selection("all", STANDARD_CARDS)
