"""The chance that the next card is one of a kind: matching cards over unseen cards.

A card that has never been face up is unseen. It is as likely to be any unseen card as the top
of the deck is, so the fraction is exact, and gives nothing away.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import perm, prod
from typing import NamedTuple

from app.domain import Card, Hand
from app.game.scoring import Score
from app.game.table import Table
from app.lessons import draws
from app.selection.chosen import Selection
from app.selection.reading import read_cards
from app.wording import quoted

COMMON_EVENTS = [
    read_cards(words) for words in "clubs diamonds hearts spades red black face".split()
]
MOST_PATHS = 2  # Of the working. With more, it would not fit the panel.


class Chance(NamedTuple):
    """So many matching cards among so many unseen."""

    matching: int
    unseen: int

    @property
    def reduced(self) -> Fraction:
        return Fraction(self.matching, self.unseen)

    @property
    def percent(self) -> str:
        """The percentage to a tenth, halves rounded up, after '=' if it is exact or else '≈'.

        One that is nearly 0 or 100 gets more places, so that it never looks impossible or certain.
        """
        exact, places = self.reduced * 100, 1
        while 0 < min(exact, 100 - exact) * 10**places < 1:
            places += 1
        rounded = Fraction(int(exact * 10**places + Fraction(1, 2)), 10**places)
        digits = f"{float(rounded):.{places}f}".rstrip("0").rstrip(".")
        return f"{'=' if rounded == exact else '≈'} {digits}%"


class Cell(NamedTuple):
    """One card of the map, with how many of its copies are still unseen."""

    card: Card
    unseen: int
    matches: bool
    is_ruled_out: bool


class Panel(NamedTuple):
    why_none: str  # Why there is no fraction, if there is none.
    answer: Chance | None
    common: dict[str, Chance]
    working: list[list[draws.Factor]]
    tree: list[draws.Branch]
    map: list[list[Cell]]  # Every card that the deck began with, a suit to a row.

    @property
    def lights_some(self) -> bool:
        return any(cell.matches for row in self.map for cell in row)


def chance(event: Selection, unseen: Sequence[Card]) -> Chance:
    """Count an event among the unseen cards.

    With a condition, only the cards that meet it are counted. With several draws, orders are.
    """
    if event.draws:
        count = len(event.draws)
        orders = len(unseen) ** count if event.replaces else perm(len(unseen), count)
        paths = draws.paths(event, unseen) if orders else []
        return Chance(sum(prod(factor.matching for factor in path) for path in paths), orders)
    matching, possible = set(event.cards), set(event.given.cards if event.given else unseen)
    return Chance(
        sum(card in matching for card in unseen), sum(card in possible for card in unseen)
    )


def is_given_away(table: Table) -> bool:
    """Tell whether an unseen card lies in a sorted hand, where its place hints at what it is."""
    return table.setup.sorted != "no" and bool(table.unseen_in_hands())


def odds(event: Selection, table: Table) -> Chance | None:
    """Return the chance of an event at a table, or None if counting would not give it.

    That is so with replacement while a card is face down: the face-down card is never drawn, so a
    card that is put back would be likelier than a count says.
    """
    if is_given_away(table) or (event.replaces and table.unseen_in_hands()):
        return None
    if event.draws and len(table.deck) < (1 if event.replaces else len(event.draws)):
        return Chance(0, 0)
    return chance(event, table.unseen())


def bust_chance(score: Score, hand: Hand, unseen: list[Card]) -> Chance:
    """The chance that one more card makes a hand go bust."""
    return Chance(len(score.busting(hand, unseen)), len(unseen))


def panel(table: Table) -> Panel:
    event, unseen = table.setup.event, table.unseen()
    answer = odds(event, table) if event else None
    why_none = why_no_fraction(table, event, answer)
    common = {} if event else {each.text: chance(each, unseen) for each in COMMON_EVENTS}
    if not (event and event.draws):
        return Panel(why_none, answer, common, [], [], deck_map(table))
    paths = [] if why_none else draws.paths(event, unseen)
    tree = draws.tree(event, unseen) if paths and len(event.draws) == 2 else []
    return Panel(why_none, answer, common, paths if len(paths) <= MOST_PATHS else [], tree, [])


def why_no_fraction(table: Table, event: Selection | None, answer: Chance | None) -> str:
    if not table.deck:
        return "The deck is empty, so there is no next card."
    if is_given_away(table):
        return "A sorted hand gives its cards away, so there are no odds until all are seen."
    if not event or (answer and answer.unseen):
        return ""
    if not answer:
        return (
            "With replacement, there are no odds while an unseen card is face down. Show it first."
        )
    if event.given:
        return f"No unseen card is {quoted(event.given.text)}, so there are no odds."
    return f"The deck has too few cards for {len(event.draws)} draws."


def deck_map(table: Table) -> list[list[Cell]]:
    setup, copies = table.setup, Counter(table.unseen())
    lit, ruled_out = setup.event_cards, setup.ruled_out
    return [
        [Cell(card, copies[card], card in lit, card in ruled_out) for card in suit]
        for suit in setup.kinds.by_suit()
    ]
