"""The table that a Setup describes: the deal, then each move in turn."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from app.address.parameters import MAX_MOVES, WHOLE_DECK
from app.address.refusal import Fix, Refusal, counted, quoted
from app.address.setup import Setup
from app.domain import Card, Deck, Player
from app.game.seeds import fresh_seed


class ImpossibleMove(Exception):
    """Says why a move cannot be made."""


@dataclass
class Place:
    """A card as it lies in a hand. Its number follows it about, and gives nothing away."""

    card: Card
    number: int
    face_up: bool


class Step(NamedTuple):
    """A move that was made: its verb, what it acted on, and how a dealer would announce it."""

    verb: str
    said: str
    seats: tuple[int, ...] = ()
    card_index: int | None = None
    detail: str = ""  # What a sort is by, or the seed of a return.


class Seat:
    """A player, and how each card of the hand lies."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.places: list[Place] = []

    @property
    def all_face_up(self) -> bool:
        return all(place.face_up for place in self.places)

    def score(self, scoring: str) -> int | None:
        """The hand's score, unless there is none to show."""
        if scoring == "none" or not self.all_face_up:
            return None
        hand = self.player.hand
        return hand.bj_total() if scoring == "blackjack" else hand.total_points()

    def sort(self, by: str) -> None:
        self.player.hand.sort(by)
        position = {card: index for index, card in enumerate(self.player.hand)}
        self.places.sort(key=lambda place: position[place.card])


class Table:
    """Seats, a deck and a pile. The same setup with the same seed always makes the same table."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.seed = setup.seed or fresh_seed()
        self.deck = new_deck(setup)
        self.deck.shuffle(self.seed)
        self.seats = [Seat(Player(name)) for name in setup.players]
        self.pile: list[Card] = []
        self.steps: list[Step] = []
        self.turn = 0  # The seat that draws next.
        self.numbers: Iterator[int] = count()

        self.deck.deal([seat.player for seat in self.seats], setup.n)
        for seat in self.seats:
            seat.places = [self.place(card) for card in seat.player.hand]
        for index, move in enumerate(setup.move):
            try:
                self.steps.append(self.make(move))
            except ImpossibleMove as reason:
                raise Refusal(
                    "move",
                    f"move {index + 1}, {quoted(move)}, cannot be made: {reason}.",
                    [Fix(f"See the table before move {index + 1}", {"move": setup.move[:index]})],
                ) from None

    def query(self) -> dict[str, list[str]]:
        """The query that replays this very table, even if its seed was a fresh one."""
        return self.setup._replace(seed=self.seed).query()

    def place(self, card: Card) -> Place:
        return Place(card, next(self.numbers), face_up=not self.setup.facedown)

    # What can be seen, and what can be done next.

    def face_down(self) -> list[Place]:
        return [place for seat in self.seats for place in seat.places if not place.face_up]

    def unseen(self) -> list[Card]:
        """The cards that the class has not seen: those in the deck or face down."""
        return [*self.deck, *(place.card for place in self.face_down())]

    @property
    def in_play(self) -> bool:
        return len(self.steps) < MAX_MOVES

    def next_move(self) -> str | None:
        """What a clicker does next: show the first face-down card, or else draw in turn."""
        if not self.in_play:
            return None
        for number, seat in enumerate(self.seats):
            for index, place in enumerate(seat.places):
                if not place.face_up:
                    return f"show.{number}.{index}"
        return f"draw.{self.turn}" if self.deck else None

    def table_moves(self) -> list[str]:
        """The verbs of those moves of the whole table that can be made now."""
        if not self.in_play:
            return []
        moves = []
        if self.face_down():
            moves.append("show")
        elif self.pile:
            moves.append("return")
        if any(len(seat.places) > 1 and seat.all_face_up for seat in self.seats):
            moves.append("sort")
        return moves

    # The moves.

    def make(self, move: str) -> Step:
        match [int(part) if re.fullmatch("[0-9]{1,9}", part) else part for part in move.split(".")]:
            case ["draw", int(seat)]:
                return self.draw(seat)
            case ["play", int(seat), int(index)]:
                return self.play(seat, index)
            case ["show", int(seat), int(index)]:
                return self.show(seat, index)
            case ["show"]:
                return self.show_all()
            case ["sort", "rank" | "suit" as by]:
                return self.sort(str(by))
            case ["return"]:
                return self.return_pile()
        raise ImpossibleMove(
            "a move is draw.S, play.S.I, show.S.I, show, sort.rank, sort.suit or return, "
            "with seat S and card I counted from 0"
        )

    def seat(self, number: int, index: int | None = None) -> Seat:
        """Find a seat, and make sure that it has a card at the index, if one is given."""
        if number >= len(self.seats):
            raise ImpossibleMove(f"there is no seat {number}; the last is {len(self.seats) - 1}")
        seat = self.seats[number]
        if index is not None and index >= len(seat.places):
            held = counted(len(seat.places), "card")
            raise ImpossibleMove(f"there is no card {index}; seat {number} holds {held}, from 0")
        return seat

    def draw(self, number: int) -> Step:
        seat = self.seat(number)
        if not self.deck:
            raise ImpossibleMove("the deck is empty")
        place = self.place(self.deck.deal_card())
        seat.player.give_card(place.card)
        seat.places.append(place)
        self.turn = (number + 1) % len(self.seats)
        drawn = f"the {place.card}" if place.face_up else "a card, face down"
        return Step("draw", f"{seat.player.name} draws {drawn}.", (number,))

    def play(self, number: int, index: int) -> Step:
        seat = self.seat(number, index)
        card = seat.player.hand.play_card(index)
        del seat.places[index]
        self.pile.append(card)
        return Step("play", f"{seat.player.name} plays the {card}.", (number,), index)

    def show(self, number: int, index: int) -> Step:
        seat = self.seat(number, index)
        place = seat.places[index]
        place.face_up = True
        return Step("show", f"{seat.player.name} shows the {place.card}.", (number,), index)

    def show_all(self) -> Step:
        for place in self.face_down():
            place.face_up = True
        return Step("show", "All cards are face up.")

    def sort(self, by: str) -> Step:
        numbers = tuple(number for number, seat in enumerate(self.seats) if seat.all_face_up)
        for number in numbers:
            self.seats[number].sort(by)
        return Step("sort", f"Face-up hands are sorted by {by}.", numbers, detail=by)

    def return_pile(self) -> Step:
        if not self.pile:
            raise ImpossibleMove("the pile is empty")
        # The class knows that no returned card is face down, so the odds would not be a count.
        if self.face_down():
            raise ImpossibleMove("a card is face down; show all cards first")
        for card in self.pile:
            self.deck.add_card(card)
        self.pile.clear()
        seed = f"{self.seed}/{len(self.steps)}"
        self.deck.shuffle(seed)
        return Step("return", "The pile is shuffled back into the deck.", detail=seed)


def new_deck(setup: Setup) -> Deck:
    """The chosen cards in standard order, as often as there are decks."""
    if setup.only is WHOLE_DECK and setup.decks == 1:
        return Deck()  # The usual deck is quicker made this way: its cards need no checking.
    return Deck(setup.only.cards * setup.decks)
