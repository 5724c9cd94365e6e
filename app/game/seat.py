"""A player at the table, and how each card of the hand lies."""

from collections.abc import Callable
from dataclasses import dataclass

from app.domain import Card, Player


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
    """The hand and its places hold the same cards in the same order. Only the seat changes them."""

    def __init__(self, player: Player, lay: Callable[[Card], Place]) -> None:
        self.player = player
        self.places = [lay(card) for card in player.hand]
        self.as_dealt = True  # Until a card comes or goes.

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def all_face_up(self) -> bool:
        return all(place.face_up for place in self.places)

    def receive(self, place: Place) -> None:
        self.player.give_card(place.card)
        self.places.append(place)
        self.as_dealt = False

    def give_up(self, index: int) -> Place:
        self.player.hand.play_card(index)
        self.as_dealt = False
        return self.places.pop(index)

    def swap(self, one: int, other: int) -> None:
        hand, places = self.player.hand, self.places
        hand[one], hand[other] = hand[other], hand[one]
        places[one], places[other] = places[other], places[one]

    def sort(self, by: str) -> None:
        self.player.hand.sort(by)
        position = {card: index for index, card in enumerate(self.player.hand)}
        self.places.sort(key=lambda place: position[place.card])
