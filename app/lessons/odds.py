"""The chance that the next card is one of a kind: matching cards over unseen cards.

A face-down card counts as unseen. It is as likely to be any unseen card as the top of the
deck is, so the fraction is exact, and gives nothing away.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from app.domain import Card, Hand
from app.game.scoring import Score
from app.game.table import Table
from app.selection import select

COMMON_EVENTS = {
    words: frozenset(select(words))
    for words in ("clubs", "diamonds", "hearts", "spades", "red", "black", "face")
}


class Chance(NamedTuple):
    """So many matching cards among so many unseen."""

    matching: int
    unseen: int

    @property
    def reduced(self) -> Fraction:
        return Fraction(self.matching, self.unseen)

    @property
    def percent(self) -> str:
        """The percentage to a tenth, halves rounded up, after '=' if it is exact or else '≈'."""
        exact = self.reduced * 1000
        tenths = int(exact + Fraction(1, 2))
        return f"{'=' if tenths == exact else '≈'} {tenths / 10:g}%"


class Cell(NamedTuple):
    """One card of the map, with how many of its copies are still unseen."""

    card: Card
    unseen: int
    matches: bool


class Panel(NamedTuple):
    answer: Chance
    common: dict[str, Chance]
    map: list[list[Cell]]  # Every card that the deck began with, a suit to a row.


def chance(event: frozenset[Card], unseen: Sequence[Card]) -> Chance:
    return Chance(sum(card in event for card in unseen), len(unseen))


def bust_chance(score: Score, hand: Hand, unseen: list[Card]) -> Chance:
    """The chance that one more card makes a hand go bust."""
    return Chance(len(score.busting(hand, unseen)), len(unseen))


def panel(table: Table) -> Panel:
    setup, unseen = table.setup, table.unseen()
    event = setup.event_cards
    copies = Counter(unseen)
    return Panel(
        answer=chance(event, unseen),
        common={words: chance(cards, unseen) for words, cards in COMMON_EVENTS.items()},
        map=[
            [Cell(card, copies[card], card in event) for card in suit]
            for suit in setup.only.by_suit()
        ],
    )
