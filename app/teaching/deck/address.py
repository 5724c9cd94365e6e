"""The address of the whole deck, spread out."""

from dataclasses import dataclass
from typing import Any

from app.address.deck import check_deck
from app.address.kinds import YesOrNo
from app.address.parameters import (
    ANSWER,
    COLORS,
    DECKS,
    EVENT,
    LESSON,
    MIX,
    ONLY,
    SEED,
    STYLE,
    TITLE,
)
from app.domain import Card
from app.table.setup import DeckSetup
from app.teaching.lessons.signature import LessonSignature
from app.wording import quoted

SHUFFLE = YesOrNo("shuffle", "Order", False, {True: "Shuffled", False: "In order"})
ROW = 13


@dataclass(frozen=True)
class SpreadDeck(DeckSetup):
    shuffle: bool

    def rows(self) -> list[list[Card]]:
        """Return a row of cards for each suit or, if they are mixed or shuffled, rows of 13."""
        if not (self.seed or self.mix):
            return self.only.by_suit() * self.decks
        deck = self.new_deck()
        if self.seed:
            deck.shuffle(self.seed)
        cards = list(deck)
        return [cards[start : start + ROW] for start in range(0, len(cards), ROW)]


def checked_spread(**values: Any) -> SpreadDeck:
    spread = SpreadDeck(**values)
    check_deck(spread)
    if spread.event and spread.event.question.size > 1:
        raise EVENT.refusal(
            f"is {quoted(spread.event.text)}, but this page only lights up cards. "
            "Ask about several cards in a table's odds panel."
        )
    return spread


DECK = LessonSignature(
    [ONLY, MIX, DECKS, STYLE, COLORS, EVENT, ANSWER, TITLE, LESSON, SEED, SHUFFLE], checked_spread
)
