"""The ways to score a hand. To add one, write its class and list it in SCORES."""

from app.domain import Card, Hand


class Score:
    """No score at all. Each real one overrides what it needs."""

    key = "none"  # As an address spells it.
    title = "None"  # As the form offers it.
    label = ""  # As it stands before the value, at a seat.
    width = 0.0  # The room that label and value need there, in ems.
    python: tuple[str, ...] = ()  # Prints it for `player`, in the listing.
    can_bust = False
    stands_on: int | None = None  # The clicker draws no card for a hand with this much.

    def value(self, hand: Hand) -> int | None:
        return None

    def badge(self, hand: Hand, as_dealt: bool) -> str | None:
        """A word that takes the label's place, and is the seat's class."""
        return None

    def busting(self, hand: Hand, cards: list[Card]) -> list[Card]:
        """Those of the cards that would each take the hand past the limit."""
        return []

    def __str__(self) -> str:
        return self.key


class Points(Score):
    key = "points"
    title = label = "Points"
    python = ("print('Points', player.hand.total_points())",)
    width = 4.9

    def value(self, hand: Hand) -> int:
        return hand.total_points()


class Blackjack(Score):
    key = "blackjack"
    title = "Blackjack"
    label = "Total"
    python = ("total = player.hand.bj_total()", "print('Bust' if total > 21 else 'Total', total)")
    width = 4.9
    can_bust = True
    stands_on = 17

    def value(self, hand: Hand) -> int:
        return hand.bj_total()

    def badge(self, hand: Hand, as_dealt: bool) -> str | None:
        total = hand.bj_total()
        if total > 21:
            return "bust"
        return "blackjack" if total == 21 and len(hand) == 2 and as_dealt else None

    def busting(self, hand: Hand, cards: list[Card]) -> list[Card]:
        room = 21 - sum(card.bj_value() for card in hand)  # With every ace counted as 1.
        return [card for card in cards if card.bj_value() > room]


POINTS = Points()
SCORES = [POINTS, Blackjack(), Score()]
