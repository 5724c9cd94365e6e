"""The ways to score a hand. To add one, write its class and list it in SCORES."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from app.cards.poker import PokerHand, poker_hand
from app.domain import Card, Hand
from app.selection.values import Values

HandValue = int | PokerHand  # Two values of the same score can be compared.


class Score:
    """A way to score a hand. This base class is no score at all; the others override it."""

    key = "none"  # As an address spells it.
    title = "None"  # As the form offers it.
    label = ""  # As it stands before the value, at a seat.
    noun = ""  # As a chart of trials names it.
    width = 0.0  # The room that label and value need there, in ems.
    python = ""  # Its value for `hand`, with the event's cards in `wanted`.
    imports: tuple[str, ...] = ()  # What that needs from cardtable.
    needs_event = False
    can_bust = False

    def value(self, hand: Hand, event: Collection[Card]) -> HandValue | None:
        return None

    def printing(self) -> list[str]:
        """The lines that print it as a seat shows it."""
        return [f"print({self.label!r}, {self.python})"] if self.label else []

    def badge(self, hand: Hand, as_dealt: bool) -> str | None:
        """A word that takes the label's place, and is the seat's class."""
        return None

    def stands(self, hand: Hand) -> str | None:
        """Why the clicker draws no card for such a hand, if it does not."""
        return None

    def busting(self, hand: Hand, cards: list[Card]) -> list[Card]:
        """Those of the cards that would each take the hand past the limit."""
        return []

    def __str__(self) -> str:
        return self.key


class Sum(Score, ABC):
    """A score to which each card adds its own worth."""

    width = 4.9

    @abstractmethod
    def worth(self, card: Card, event: Collection[Card]) -> int: ...

    def value(self, hand: Iterable[Card], event: Collection[Card]) -> int:
        return sum([self.worth(card, event) for card in hand])


class Points(Sum):
    key = noun = "points"
    title = label = "Points"
    python = "hand.total_points()"

    def worth(self, card: Card, event: Collection[Card]) -> int:
        return card.value


class Tens(Sum):
    key = "tens"
    title = "Faces are 10"
    noun = "points (faces are 10)"
    label = "Total"
    python = "sum(card.bj_value() for card in hand)"

    def worth(self, card: Card, event: Collection[Card]) -> int:
        return card.bj_value()


class Matches(Sum):
    key = "matches"
    title = label = "Matches"
    width = 5.4
    imports = ("select",)
    needs_event = True
    python = "sum(card in wanted for card in hand)"

    def worth(self, card: Card, event: Collection[Card]) -> int:
        return int(card in event)


@dataclass(frozen=True)
class OwnValues(Sum):
    """The teacher says what each card is worth.

    SCORES has one with no values, so that a form can offer it. `score_with` gives it hers.
    """

    values: Values = field(default_factory=lambda: Values("", (), 0))

    key = "values"
    title = "My values"
    noun = "total value"
    label = "Total"
    width = 6.0
    imports = ("select",)
    python = "sum(worth[card] for card in hand)"

    def worth(self, card: Card, event: Collection[Card]) -> int:
        return self.values.by_card[card]


class Blackjack(Score):
    key = "blackjack"
    title = "Blackjack"
    noun = "blackjack total"
    label = "Total"
    width = 4.9
    can_bust = True
    python = "hand.bj_total()"

    def value(self, hand: Hand, event: Collection[Card]) -> int:
        return hand.bj_total()

    def printing(self) -> list[str]:
        return ["total = hand.bj_total()", "print('Bust' if total > 21 else 'Total', total)"]

    def badge(self, hand: Hand, as_dealt: bool) -> str | None:
        total = hand.bj_total()
        if total > 21:
            return "bust"
        return "blackjack" if total == 21 and len(hand) == 2 and as_dealt else None

    def stands(self, hand: Hand) -> str | None:
        return "has 17 or more" if hand.bj_total() >= 17 else None

    def busting(self, hand: Hand, cards: list[Card]) -> list[Card]:
        room = 21 - sum(card.bj_value() for card in hand)  # With every ace counted as 1.
        return [card for card in cards if card.bj_value() > room]


class Poker(Score):
    key = "poker"
    title = "Poker"
    noun = "poker hand"
    width = 7.4
    imports = ("poker_hand",)
    python = "poker_hand(hand).name"

    def value(self, hand: Hand, event: Collection[Card]) -> PokerHand | None:
        return poker_hand(hand) if hand else None

    def printing(self) -> list[str]:
        return ["if hand:", "    print(poker_hand(hand).name)"]


POINTS, MATCHES, BLACKJACK, POKER, NO_SCORE = Points(), Matches(), Blackjack(), Poker(), Score()
OWN_VALUES = OwnValues()
SCORES = [POINTS, BLACKJACK, NO_SCORE, Tens(), MATCHES, POKER, OWN_VALUES]
