"""What the class knows of the cards."""

from typing import NamedTuple

from app.domain import Card


class Unseen(NamedTuple):
    """The cards that the class has not seen."""

    in_deck: list[Card]
    in_hands: list[Card]
    hands_are_sorted: bool

    @property
    def cards(self) -> list[Card]:
        return self.in_deck + self.in_hands

    @property
    def is_given_away(self) -> bool:
        """Whether one lies in a sorted hand, where its place hints at what it is."""
        return self.hands_are_sorted and bool(self.in_hands)
