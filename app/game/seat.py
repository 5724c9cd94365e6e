"""A player at the table, and how each card of the hand lies."""

from collections.abc import Callable
from dataclasses import dataclass

from app.domain import Card, Player


@dataclass(slots=True)
class Place:
    """A card as it lies in a hand. Its number follows it about, and gives nothing away."""

    card: Card
    number: int
    face_up: bool


class Seat:
    """The hand and its places hold the same cards in the same order. Only the seat changes them."""

    def __init__(self, player: Player, lay: Callable[[Card], Place]) -> None:
        self.player = player
        self.places = tuple(lay(card) for card in player.hand)
        self.as_dealt = True  # Until a card comes or goes.

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def all_face_up(self) -> bool:
        return all(place.face_up for place in self.places)

    def receive(self, place: Place) -> None:
        self.player.give_card(place.card)
        self.places += (place,)
        self.as_dealt = False

    def give_up(self, index: int) -> Card:
        self.places = self.places[:index] + self.places[index + 1 :]
        self.as_dealt = False
        return self.player.hand.play_card(index)

    def sort(self, by: str) -> None:
        self.player.hand.sort(by)
        position = {card: index for index, card in enumerate(self.player.hand)}
        self.places = tuple(sorted(self.places, key=lambda place: position[place.card]))
