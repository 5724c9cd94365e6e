"""A table as it is dealt, and what can be seen of it. Moves change it."""

from typing import NamedTuple

from app.domain import Card, Deck, Player
from app.table import stacking
from app.table.scoring import HandValue
from app.table.seat import LaidCard, LaidCards, Seat
from app.table.setup import Setup
from app.table.unseen import Unseen

MAX_MOVES = 1000


class MadeMove(NamedTuple):
    """A move that was made, as a dealer would announce it and as Python would do it."""

    said: str
    python: list[str]
    uses_pile: bool = False


class Table:
    """A deck that has been dealt from, a seat for each player, and a pile for played cards."""

    def __init__(self, setup: Setup, seed: str, deck: Deck, players: list[Player]) -> None:
        """Seat the players who were dealt to, and add any cards that the teacher chose."""
        players = stacking.with_chosen_hands(setup, players)
        stacking.put_chosen_cards_on_top(setup, deck)
        self.setup = setup
        self.seed = seed
        self.deck = deck
        self.laid_cards = LaidCards(arrive_face_up=not setup.facedown)
        self.seats = [Seat(player, self.laid_cards) for player in players]
        self.pile: list[Card] = []
        self.moves_made: list[MadeMove] = []
        self.turn = 0  # The seat that draws next.
        self.named_seats: list[int] = []  # The seats that the moves' Python last called face_up.
        self.looks = 0
        self.swaps = 0
        self.round = 1
        self.lay_out_hands()

    def lay_out_hands(self) -> None:
        """Sort the hands that have just been dealt, if the setup asks for that."""
        for seat in self.seats:
            if self.setup.sorted != "no":
                seat.hand.sort(self.setup.sorted)
            for card in seat.hand:
                self.laid_cards.of(card)  # This numbers the cards in the order in which they lie.
            seat.as_dealt = True

    @property
    def in_play(self) -> bool:
        return len(self.moves_made) < MAX_MOVES

    def in_hands(self) -> list[LaidCard]:
        return [laid for seat in self.seats for laid in seat.laid_cards]

    def face_down(self) -> list[LaidCard]:
        """These are all in hands, since a card is turned up as it goes to the pile."""
        return [laid for laid in self.laid_cards if not laid.face_up]

    def face_up_seats(self) -> list[int]:
        """Return the number of each seat that has no card face down."""
        down = {id(laid.card) for laid in self.face_down()}
        return [at for at, seat in enumerate(self.seats) if down.isdisjoint(map(id, seat.hand))]

    def unseen(self) -> Unseen:
        """The cards that the class has not seen: those in the deck, or never yet face up."""
        in_hands = [laid.card for laid in self.in_hands() if not laid.seen]
        return Unseen(list(self.deck), in_hands, hands_are_sorted=self.setup.sorted != "no")

    def score(self, seat: Seat) -> HandValue | None:
        """A hand's score, which is hidden while it has a card face down."""
        setup = self.setup
        return setup.score.value(seat.hand, setup.event_cards) if seat.all_face_up else None

    def badge(self, seat: Seat) -> str | None:
        return self.setup.score.badge(seat.hand, seat.as_dealt) if seat.all_face_up else None

    def best(self) -> list[Seat]:
        """The seats with the highest score, if the table marks them and every card is face up."""
        if not self.setup.best or self.face_down():
            return []
        running = [seat for seat in self.seats if seat.hand and self.badge(seat) != "bust"]
        scores = {seat: score for seat in running if (score := self.score(seat)) is not None}
        highest = max(scores.values(), default=None)
        tied = [seat for seat, score in scores.items() if score == highest]
        return [seat for seat in tied if self.badge(seat) == "blackjack"] or tied

    def has_stacked_card_next(self) -> bool:
        return bool(self.deck) and any(self.deck[0] is card for card in self.setup.top)

    def has_cards_for_a_round(self) -> bool:
        return len(self.deck) >= self.setup.n * len(self.seats)
