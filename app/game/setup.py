"""All that decides a table, as plain data."""

from dataclasses import dataclass

from app.domain import Card, Deck
from app.game.scoring import Score
from app.selection.chosen import Selection


@dataclass(frozen=True)
class DeckSetup:
    """Which cards there are, how they are shuffled, and how they look."""

    only: Selection
    decks: int
    style: str
    colors: str
    event: Selection | None
    answer: str
    seed: str | None

    @property
    def deck_size(self) -> int:
        return len(self.only.cards) * self.decks

    @property
    def event_cards(self) -> frozenset[Card]:
        return frozenset(self.event.cards if self.event else ())

    @property
    def ruled_out(self) -> frozenset[Card]:
        """The cards that an event's condition leaves out."""
        given = self.event.given if self.event else None
        return frozenset(self.only.cards).difference(given.cards) if given else frozenset()

    def new_deck(self) -> Deck:
        """The chosen cards in standard order, as often as there are decks."""
        return Deck(self.only.cards * self.decks)


@dataclass(frozen=True)
class Setup(DeckSetup):
    """A deck, who is dealt what from it, and the moves that follow."""

    players: tuple[str, ...]
    n: int
    facedown: bool
    score: Score
    panel: str
    move: tuple[str, ...]
    at: int | None  # How many of the moves have been made, if not all.

    @property
    def made(self) -> tuple[str, ...]:
        return self.move[: self.at]

    @property
    def waiting(self) -> tuple[str, ...]:
        """The moves that were undone, or are prepared. Nothing checks one until it is made."""
        return self.move[len(self.made) :]
