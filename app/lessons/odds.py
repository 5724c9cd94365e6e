"""The chances at a table, counted among the cards that the class has not seen.

A card that has never been face up is unseen. It is as likely to be any unseen card as the top
of the deck is, so the fraction is exact, and gives nothing away.
"""

from collections import Counter
from typing import NamedTuple

from app.domain import Card, Hand
from app.game.scoring import Score
from app.game.table import Table
from app.questions import draws
from app.questions.counting import Chance, chance
from app.questions.event import Event, read_event
from app.questions.working import Working, draws_in_order, working

COMMON_EVENTS = [
    read_event(words) for words in "clubs diamonds hearts spades red black face".split()
]


class Cell(NamedTuple):
    """One card of the map, with how many of its copies are still unseen."""

    card: Card
    unseen: int
    matches: bool
    is_ruled_out: bool


class Panel(NamedTuple):
    why_none: str = ""  # Why there is no fraction, if there is none.
    answer: Chance | None = None
    common: dict[str, Chance] | None = None  # These stand in for a question, if none is asked.
    working: Working | None = None
    tree: list[draws.Branch] | None = None
    map: list[list[Cell]] | None = None  # Every card that the deck began with, a suit to a row.

    @property
    def lights_some(self) -> bool:
        return any(cell.matches for row in self.map or [] for cell in row)


def is_given_away(table: Table) -> bool:
    """Tell whether an unseen card lies in a sorted hand, where its place hints at what it is."""
    return table.setup.sorted != "no" and bool(table.unseen_in_hands())


def is_deck_too_short(event: Event, table: Table) -> bool:
    question = event.question
    if question.size == 1 and not event.is_strict:  # It can still be about a face-down card.
        return False
    return len(table.deck) < (1 if question.replaces else question.size)


def odds(event: Event, table: Table) -> Chance | None:
    """Return the chance of an event at a table, or None if counting would not give it.

    That is so with replacement while a card is face down: the face-down card is never drawn, so a
    card that is put back would be likelier than a count says.
    """
    if is_given_away(table) or (event.question.replaces and table.unseen_in_hands()):
        return None
    if is_deck_too_short(event, table):
        return Chance(0, 0)
    return chance(event.question, table.unseen())


def bust_chance(score: Score, hand: Hand, unseen: list[Card]) -> Chance:
    """The chance that one more card makes a hand go bust."""
    return Chance(len(score.busting(hand, unseen)), len(unseen))


def panel(table: Table) -> Panel:
    event, unseen = table.setup.event, table.unseen()
    if not event:
        common = {each.text: chance(each.question, unseen) for each in COMMON_EVENTS}
        return Panel(why_no_odds(table), common=common, map=deck_map(table))
    question, answer = event.question, odds(event, table)
    why_none = why_no_odds(table) or why_no_fraction(event, table, answer)
    if question.size == 1:
        return Panel(why_none, answer, map=deck_map(table))
    if why_none:
        return Panel(why_none)
    in_order, tree = draws_in_order(question), None
    if len(in_order) == question.size == 2:
        tree = draws.tree(in_order, question.replaces, unseen)
    steps = working(question, unseen)
    if answer and steps and steps.denominator:
        # A class that multiplies 4/52 by 3/51 expects to see 12/2,652, and not 6/1,326.
        answer = answer.over(steps.denominator)
    return Panel(answer=answer, working=steps, tree=tree)


def why_no_odds(table: Table) -> str:
    if not table.deck:
        return "The deck is empty, so there is no next card."
    if is_given_away(table):
        return "A sorted hand gives its cards away, so there are no odds until all are seen."
    return ""


def why_no_fraction(event: Event, table: Table, answer: Chance | None) -> str:
    if not answer:
        return (
            "With replacement, there are no odds while an unseen card is face down. Show it first."
        )
    if is_deck_too_short(event, table):
        return f"The deck has too few cards for {event.question.size} draws."
    if not answer.unseen:
        return "What is given cannot happen with the unseen cards, so there are no odds."
    return ""


def deck_map(table: Table) -> list[list[Cell]]:
    setup, copies = table.setup, Counter(table.unseen())
    lit, ruled_out = setup.event_cards, setup.ruled_out
    return [
        [Cell(card, copies[card], card in lit, card in ruled_out) for card in suit]
        for suit in setup.kinds.by_suit()
    ]
