"""A Setup is all that an address says about a table; it turns into an address again, too."""

from typing import NamedTuple

from app.address.names import write_names
from app.address.parameters import MAX_DECKS, WHOLE_DECK, Selection, read_parameters, spelled
from app.address.query import Query
from app.address.refusal import Fix, Refusal, counted, quoted
from app.domain import Card


class Setup(NamedTuple):
    """Each field is a parameter. Saved links leave out defaults, so these can never change."""

    players: tuple[str, ...] = ("Bob", "Sue")
    n: int = 3
    only: Selection = WHOLE_DECK
    decks: int = 1
    facedown: bool = False
    score: str = "points"
    style: str = "auto"
    colors: str = "2"
    panel: str = "none"
    event: Selection | None = None
    seed: str | None = None
    move: tuple[str, ...] = ()

    @property
    def deck_size(self) -> int:
        return len(self.only.cards) * self.decks

    @property
    def event_cards(self) -> frozenset[Card]:
        return frozenset(self.event.cards if self.event else ())

    def query(self) -> dict[str, list[str]]:
        """The tidy query that reads back as this setup."""
        query = {}
        for key, default in self._field_defaults.items():
            value = getattr(self, key)
            if value == default:
                continue
            if key == "players":
                query[key] = [write_names(value)]
            elif key == "move":
                query[key] = list(value)
            else:
                query[key] = [spelled(value)]
        return query


def read_setup(query: Query) -> Setup:
    """Read the address of a table."""
    setup = Setup(**read_parameters(query, Setup._fields))
    if setup.move and setup.seed is None:
        raise Refusal(
            "move",
            f"move {quoted(setup.move[0])} needs a seed, since without one each load "
            "deals other cards.",
            [Fix("Deal afresh, with no moves", {"move": []})],
        )
    check_enough_cards(setup)
    return setup


def read_deck_setup(query: Query) -> tuple[Setup, bool]:
    """Read the address of /deck: its setup, and whether to shuffle."""
    keys = ["only", "decks", "event", "style", "colors", "seed", "shuffle"]
    values = read_parameters(query, keys)
    shuffle = values.pop("shuffle", False) or "seed" in values
    return Setup(**values), shuffle


def check_enough_cards(setup: Setup) -> None:
    seats = len(setup.players)
    needed = seats * setup.n
    if needed <= setup.deck_size:
        return
    decks = -(-needed // len(setup.only.cards))
    each = setup.deck_size // seats
    fixes = []
    if decks <= MAX_DECKS:
        fixes.append(Fix(f"Use {decks} decks", {"decks": [str(decks)]}))
    if each:
        fixes.append(Fix(f"Deal {each} each", {"n": [str(each)]}))
    raise Refusal(
        "n",
        f"n is {setup.n}, which takes {counted(needed, 'card')} for {counted(seats, 'player')}, "
        f"but the deck has {setup.deck_size:,}. The most is {each} each.",
        fixes,
    )
