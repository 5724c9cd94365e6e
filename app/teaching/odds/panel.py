"""The chances at a table, counted among the cards that the class has not seen.

A card that has never been face up is unseen. It is as likely to be any unseen card as the top
of the deck is, so the fraction is exact, and gives nothing away.
"""

from collections import Counter
from typing import NamedTuple

from app.domain import Card, Hand
from app.selection.chosen import Selection
from app.selection.event import Event, read_event
from app.table.scoring import Score
from app.table.unseen import Unseen
from app.teaching.odds import draws
from app.teaching.odds.counting import Chance, chance
from app.teaching.odds.working import Working, draws_in_order, working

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


def is_deck_too_short(event: Event, unseen: Unseen) -> bool:
    question = event.question
    if question.size == 1 and not event.is_strict:  # It can still be about a face-down card.
        return False
    return len(unseen.in_deck) < (1 if question.replaces else question.size)


def odds(event: Event, unseen: Unseen) -> Chance | None:
    """Return the chance of an event at a table, or None if counting would not give it.

    That is so with replacement while a card is face down: the face-down card is never drawn, so a
    card that is put back would be likelier than a count says.
    """
    if unseen.is_given_away or (event.question.replaces and unseen.in_hands):
        return None
    if is_deck_too_short(event, unseen):
        return Chance(0, 0)
    return chance(event.question, unseen.cards)


def panel(event: Event | None, unseen: Unseen, kinds: Selection) -> Panel:
    """Return what the panel shows. `kinds` has one of each card that the deck began with."""
    if not event:
        common = {each.text: chance(each.question, unseen.cards) for each in COMMON_EVENTS}
        return Panel(why_no_odds(unseen), common=common, map=deck_map(event, unseen, kinds))
    question, answer = event.question, odds(event, unseen)
    why_none = why_no_odds(unseen) or why_no_fraction(event, unseen, answer)
    if question.size == 1:
        return Panel(why_none, answer, map=deck_map(event, unseen, kinds))
    if why_none:
        return Panel(why_none)
    in_order, tree = draws_in_order(question), None
    if len(in_order) == question.size == 2:
        tree = draws.tree(in_order, question.replaces, unseen.cards)
    steps = working(question, unseen.cards)
    if answer and steps and steps.denominator:
        # A class that multiplies 4/52 by 3/51 expects to see 12/2,652, and not 6/1,326.
        answer = answer.over(steps.denominator)
    return Panel(answer=answer, working=steps, tree=tree)


def why_no_odds(unseen: Unseen) -> str:
    if not unseen.in_deck:
        return "The deck is empty, so there is no next card."
    if unseen.is_given_away:
        return "A sorted hand gives its cards away, so there are no odds until all are seen."
    return ""


def why_no_fraction(event: Event, unseen: Unseen, answer: Chance | None) -> str:
    if not answer:
        return (
            "With replacement, there are no odds while an unseen card is face down. Show it first."
        )
    if is_deck_too_short(event, unseen):
        return f"The deck has too few cards for {event.question.size} draws."
    if not answer.possible:
        return "What is given cannot happen with the unseen cards, so there are no odds."
    return ""


def deck_map(event: Event | None, unseen: Unseen, kinds: Selection) -> list[list[Cell]]:
    copies = Counter(unseen.cards)
    lit, ruled_out = (event.matches, event.ruled_out) if event else ((), ())
    return [
        [Cell(card, copies[card], card in lit, card in ruled_out) for card in suit]
        for suit in kinds.by_suit()
    ]


def bust_chance(score: Score, hand: Hand, unseen: list[Card]) -> Chance:
    """Return the chance that one more card makes a hand go bust."""
    return Chance(len(score.busting(hand, unseen)), len(unseen))
