"""A player at the table, and how each card of the hand lies."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from app.domain import Card, Hand, Player

CARD, FACE_UP = attrgetter("card"), attrgetter("face_up")
ORDERS = {
    "rank": attrgetter("card.rank", "card.suit"),
    "suit": attrgetter("card.suit", "card.rank"),
}


@dataclass(slots=True)
class Place:
    """A card as it lies. Its number follows it about, and gives nothing away."""

    card: Card
    number: int
    face_up: bool
    seen: bool  # It has been face up, so the class knows it.

    def turn_up(self) -> None:
        self.face_up = self.seen = True

    def __str__(self) -> str:
        return f"the {self.card}" if self.face_up else "a face-down card"


class Seat:
    def __init__(self, player: Player, lay: Callable[[Card], Place]) -> None:
        self.name = player.name
        self.places = [lay(card) for card in player.hand]
        self.as_dealt = True  # Until a card comes or goes.

    @property
    def hand(self) -> Hand:
        return Hand(map(CARD, self.places))

    @property
    def all_face_up(self) -> bool:
        return all(map(FACE_UP, self.places))

    def receive(self, place: Place) -> None:
        self.places.append(place)
        self.as_dealt = False

    def give_up(self, index: int) -> Place:
        self.as_dealt = False
        return self.places.pop(index)

    def swap(self, one: int, other: int) -> None:
        places = self.places
        places[one], places[other] = places[other], places[one]

    def sort(self, by: str) -> None:
        """As `Hand.sort` does."""
        self.places.sort(key=ORDERS[by])
