"""A Player at the table, and how each card lies there."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from app.domain import Card, Hand, Player


@dataclass
class LaidCard:
    """A card on the table, face up or face down. A Card itself does not know that."""

    card: Card
    number: int  # It lets a page follow the card about without giving the card away.
    face_up: bool
    seen: bool  # Whether it has ever been face up, so that the class knows it.

    def turn_up(self) -> None:
        self.face_up = True
        self.seen = True

    def __str__(self) -> str:
        return f"the {self.card}" if self.face_up else "a face-down card"


class LaidCards:
    """How each card that is out of the deck lies.

    Two queens of hearts are equal, but one may lie face up and the other face down. So a card is
    looked up by its `id`, which differs for each object.
    """

    def __init__(self, arrive_face_up: bool) -> None:
        self._arrive_face_up = arrive_face_up
        self._by_id: dict[int, LaidCard] = {}
        self._numbers = count()

    def of(self, card: Card) -> LaidCard:
        """Return how a card lies. One that has just left the deck is laid now."""
        laid = self._by_id.get(id(card))
        if laid is None:
            face_up = self._arrive_face_up
            laid = LaidCard(card, next(self._numbers), face_up, seen=face_up)
            self._by_id[id(card)] = laid
        return laid

    def __iter__(self) -> Iterator[LaidCard]:
        return iter(self._by_id.values())

    def forget(self, card: Card) -> None:
        """Forget a card that goes back into the deck."""
        del self._by_id[id(card)]


class Seat:
    """A Player at the table. The player's Hand is the one record of the cards and their order."""

    def __init__(self, player: Player, laid_cards: LaidCards) -> None:
        self.player = player
        self._laid_cards = laid_cards
        self.as_dealt = True  # This holds until a card comes or goes.
        self.tally = 0  # Its points from rounds.

    @property
    def name(self) -> str:
        return self.player.name

    @property
    def hand(self) -> Hand:
        return self.player.hand

    @property
    def laid_cards(self) -> list[LaidCard]:
        """How each card of the hand lies, in the hand's order."""
        return [self._laid_cards.of(card) for card in self.hand]

    def laid_at(self, index: int) -> LaidCard:
        return self._laid_cards.of(self.hand[index])

    @property
    def all_face_up(self) -> bool:
        return all(laid.face_up for laid in self.laid_cards)

    def give_card(self, card: Card) -> None:
        self.player.give_card(card)
        self._laid_cards.of(card)  # This lays a card that comes from the deck.
        self.as_dealt = False

    def play_card(self, index: int) -> Card:
        self.as_dealt = False
        return self.player.hand.play_card(index)
