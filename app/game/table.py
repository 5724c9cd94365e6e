"""A table as it is dealt, and what can be seen of it. Moves change it."""

from itertools import count
from typing import NamedTuple

from app.domain import Card, Player
from app.game.seat import Place, Seat
from app.game.seeds import fresh_seed
from app.game.setup import Setup

MAX_MOVES = 1000


class Step(NamedTuple):
    """A move that was made, as a dealer would announce it and as Python would do it."""

    said: str
    python: list[str]
    uses_pile: bool = False


class Table:
    """Seats, a deck and a pile. The same setup with the same seed always deals the same table."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.seed = setup.seed or fresh_seed()
        self.deck = setup.new_deck()
        self.deck.shuffle(self.seed)
        players = [Player(name) for name in setup.players]
        self.deck.deal(players, setup.n)

        self._numbers = count()
        self.seats = [Seat(player, self.lay) for player in players]
        self.pile: list[Card] = []
        self.steps: list[Step] = []
        self.turn = 0  # The seat that draws next.

    def lay(self, card: Card) -> Place:
        """A place for a card that comes off the deck."""
        return Place(card, next(self._numbers), face_up=not self.setup.facedown)

    @property
    def in_play(self) -> bool:
        return len(self.steps) < MAX_MOVES

    def face_down(self) -> list[Place]:
        return [place for seat in self.seats for place in seat.places if not place.face_up]

    def unseen(self) -> list[Card]:
        """The cards that the class has not seen: those in the deck or face down."""
        return [*self.deck, *(place.card for place in self.face_down())]

    def score(self, seat: Seat) -> int | None:
        """A hand's score, which is hidden while it has a card face down."""
        return self.setup.score.value(seat.player.hand) if seat.all_face_up else None

    def badge(self, seat: Seat) -> str | None:
        return self.setup.score.badge(seat.player.hand, seat.as_dealt) if seat.all_face_up else None
