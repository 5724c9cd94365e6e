"""All that decides a table, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.domain import STANDARD_CARDS, Card, Deck
from app.selection.chosen import Selection
from app.selection.event import Event
from app.selection.mix import Mix
from app.selection.values import Values
from app.table.scoring import POKER, Score

MAX_CARDS = 1040
LONG_GAME = 400  # In moves.


class WholeClass(NamedTuple):
    names: tuple[str, ...]
    absent: tuple[int, ...]  # Places in `names`.


def whole_class(present: Sequence[str], away: Sequence[tuple[int, str]]) -> WholeClass:
    """Put the absent back in their places among those who are here."""
    names, absent = list(present), []
    for place, name in sorted(away):
        absent.append(min(place, len(names)))
        names.insert(place, name)
    return WholeClass(tuple(names), tuple(absent))


@dataclass(frozen=True)
class DeckSetup:
    """Which cards there are, how they are shuffled, and how they look."""

    only: Selection
    mix: Mix | None
    decks: int
    style: str
    colors: str
    event: Event | None
    answer: str
    title: str | None
    lesson: str | None  # Which question of a ready lesson is on the wall.
    seed: str | None

    @property
    def one_deck(self) -> tuple[Card, ...]:
        return (self.mix or self.only).cards

    @property
    def deck_size(self) -> int:
        return len(self.one_deck) * self.decks

    @property
    def kinds(self) -> Selection:
        """One of each card that the deck has."""
        cards = set(self.one_deck)
        return Selection("", tuple(card for card in STANDARD_CARDS if card in cards))

    @property
    def event_cards(self) -> frozenset[Card]:
        return self.event.matches if self.event else frozenset()

    @property
    def ruled_out(self) -> frozenset[Card]:
        return self.event.ruled_out if self.event else frozenset()

    def new_deck(self) -> Deck:
        """The chosen cards in order, as often as there are decks."""
        return Deck(self.one_deck * self.decks)


@dataclass(frozen=True)
class HandSetup(DeckSetup):
    """What a table and its trials share: a deck, and the size and the score of a hand from it."""

    n: int
    score: Score
    values: Values | None
    mystery: bool
    revealed: str | None  # It is set once a mystery deck has been revealed.

    @property
    def hides_deck(self) -> bool:
        return self.mystery and not self.revealed


@dataclass(frozen=True)
class Setup(HandSetup):
    """A deck, who is dealt what from it, and the moves that follow."""

    players: tuple[str, ...]
    away: tuple[tuple[int, str], ...]  # The absent, with their places in the whole class.
    hands: tuple[tuple[Card, ...], ...]  # For the first seats. An empty one is dealt as usual.
    top: tuple[Card, ...]
    sorted: str
    facedown: bool
    row: bool
    best: bool
    rounds: bool
    moving: str | None  # It is set while a click picks a card up, and does not play it.
    panel: str
    move: tuple[str, ...]
    since: str | None  # How many moves had been made when a lesson's question opened.
    at: int | None  # How many of the moves have been made, if not all.

    @property
    def is_costly(self) -> bool:
        return len(self.move) > LONG_GAME or bool(self.event and self.event.question.is_hard)

    @property
    def whole_class(self) -> WholeClass:
        return whole_class(self.players, self.away)

    @property
    def hides_scores(self) -> bool:
        """Whether the scores are among the answers that `answer=hidden` hides."""
        return self.best or self.score.needs_event or self.score is POKER

    @property
    def is_stacked(self) -> bool:
        return bool(self.hands or self.top)

    @property
    def dealt_to(self) -> list[int]:
        """The seats that have no cards named."""
        named = {seat for seat, hand in enumerate(self.hands) if hand}
        return [seat for seat in range(len(self.players)) if seat not in named]

    def names_to_deal_to(self) -> list[str]:
        """Return the players' names, without any whose hand the teacher chose."""
        return [self.players[seat] for seat in self.dealt_to]

    def cards_to_shuffle(self) -> list[Card]:
        """Return the deck's cards in order, without any that the teacher chose.

        Taking a card's first copy out after the shuffle would leave its other copies too far down.
        """
        cards = list(self.one_deck * self.decks)
        for chosen in [*self.hands, self.top]:
            for card in chosen:
                cards.remove(card)
        # A table with several decks tells two queens of hearts apart, so each is its own object.
        return [Card(card.rank, card.suit) for card in cards]

    @property
    def cards_to_deal(self) -> int:
        """How many cards the deck has, besides those that are named."""
        return self.deck_size - sum(map(len, self.hands)) - len(self.top)

    @property
    def largest_hand(self) -> int:
        return max([self.n if self.dealt_to else 0, *map(len, self.hands)])

    @property
    def made(self) -> tuple[str, ...]:
        return self.move[: self.at]

    @property
    def waiting(self) -> tuple[str, ...]:
        """The moves that were undone, or are prepared. Nothing checks one until it is made."""
        return self.move[len(self.made) :]
