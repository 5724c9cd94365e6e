"""A table as it is dealt, and what can be seen of it. Moves change it."""

from itertools import count
from typing import NamedTuple

from app.domain import Card, Deck, Player
from app.game.scoring import Value
from app.game.seat import Place, Seat
from app.game.seeds import fresh_seed
from app.game.setup import Setup

MAX_MOVES = 1000


class Step(NamedTuple):
    """A move that was made, as a dealer would announce it and as Python would do it."""

    said: str
    python: list[str]
    uses_pile: bool = False


def deal(setup: Setup, seed: str) -> tuple[Deck, list[Player]]:
    """Named cards come out before the shuffle: after it, taking the first copy would be a bias."""
    deck = setup.new_deck()
    players = [Player(name) for name in setup.players]
    for player, cards in zip(players, setup.hands, strict=False):
        for card in cards:
            player.give_card(deck.remove(card))
    top = [deck.remove(card) for card in setup.top]
    deck.shuffle(seed)
    deck.deal([players[seat] for seat in setup.dealt_to], setup.n)
    for card in reversed(top):
        deck.put_on_top(card)
    if setup.sorted != "no":
        for player in players:
            player.hand.sort(setup.sorted)
    return deck, players


class Table:
    """Seats, a deck and a pile. The same setup with the same seed always deals the same table."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.seed = setup.seed or fresh_seed()
        self.deck, players = deal(setup, self.seed)
        self._numbers = count()
        self.seats = [Seat(player, self.lay) for player in players]
        self.pile: list[Place] = []
        self.steps: list[Step] = []
        self.turn = 0  # The seat that draws next.
        self.named_seats: list[int] = []  # Those that the steps' Python last called face_up.
        self.looks = self.swaps = 0

    def lay(self, card: Card) -> Place:
        """A place for a card that comes off the deck."""
        face_up = not self.setup.facedown
        return Place(card, next(self._numbers), face_up, seen=face_up)

    @property
    def in_play(self) -> bool:
        return len(self.steps) < MAX_MOVES

    def in_hands(self) -> list[Place]:
        return [place for seat in self.seats for place in seat.places]

    def face_down(self) -> list[Place]:
        return [place for place in self.in_hands() if not place.face_up]

    def unseen_in_hands(self) -> list[Card]:
        return [place.card for place in self.in_hands() if not place.seen]

    def unseen(self) -> list[Card]:
        """The cards that the class has not seen: those in the deck, or never yet face up."""
        return [*self.deck, *self.unseen_in_hands()]

    def score(self, seat: Seat) -> Value | None:
        """A hand's score, which is hidden while it has a card face down."""
        setup = self.setup
        return setup.score.value(seat.hand, setup.event_cards) if seat.all_face_up else None

    def badge(self, seat: Seat) -> str | None:
        return self.setup.score.badge(seat.hand, seat.as_dealt) if seat.all_face_up else None

    def best(self) -> list[Seat]:
        """The seats with the highest score, if the table marks them and every card is face up."""
        if not self.setup.best or self.face_down():
            return []
        running = [seat for seat in self.seats if seat.places and self.badge(seat) != "bust"]
        scores = {seat: score for seat in running if (score := self.score(seat)) is not None}
        highest = max(scores.values(), default=None)
        return [seat for seat, score in scores.items() if score == highest]
