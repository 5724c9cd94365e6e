"""A Player at the table, and how each card lies there."""

from dataclasses import dataclass
from itertools import count

from app.domain import Card, Hand, Player


@dataclass
class Place:
    """How a card lies: face up or face down. A Card itself does not know that."""

    card: Card
    number: int  # It lets a page follow the card about without giving the card away.
    face_up: bool
    seen: bool  # Whether it has ever been face up, so that the class knows it.

    def turn_up(self) -> None:
        self.face_up = True
        self.seen = True

    def __str__(self) -> str:
        return f"the {self.card}" if self.face_up else "a face-down card"


class Places:
    """The Place of each card that is out of the deck.

    Two queens of hearts are equal, but one may lie face up and the other face down. So a card is
    looked up by its `id`, which differs for each object.
    """

    def __init__(self, arrive_face_up: bool) -> None:
        self._arrive_face_up = arrive_face_up
        self._by_id: dict[int, Place] = {}
        self._numbers = count()

    def of(self, card: Card) -> Place:
        """Return a card's place. A card that has just left the deck gets a new one."""
        place = self._by_id.get(id(card))
        if place is None:
            face_up = self._arrive_face_up
            place = Place(card, next(self._numbers), face_up, seen=face_up)
            self._by_id[id(card)] = place
        return place

    def are_face_up(self, cards: Hand) -> bool:
        # A long game may ask this of every seat at each move, and a loop is quicker than `all`.
        for card in cards:  # noqa: SIM110
            if not self.of(card).face_up:
                return False
        return True

    def forget(self, card: Card) -> None:
        """Drop the place of a card that goes back into the deck."""
        del self._by_id[id(card)]


class Seat:
    """A Player at the table. The player's Hand is the one record of the cards and their order."""

    def __init__(self, player: Player, places: Places) -> None:
        self.player = player
        self._places = places
        self.as_dealt = True  # This holds until a card comes or goes.
        self.tally = 0  # Its points from rounds.

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def hand(self) -> Hand:
        return self.player.hand

    @property
    def places(self) -> list[Place]:
        """How each card of the hand lies, in the hand's order."""
        return [self._places.of(card) for card in self.hand]

    def place_at(self, index: int) -> Place:
        return self._places.of(self.hand[index])

    @property
    def all_face_up(self) -> bool:
        return self._places.are_face_up(self.player.hand)

    def give_card(self, card: Card) -> None:
        self.player.give_card(card)
        self.as_dealt = False

    def play_card(self, index: int) -> Card:
        self.as_dealt = False
        return self.player.hand.play_card(index)
