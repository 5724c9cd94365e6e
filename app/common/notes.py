"""The line above the cards that says how the teacher's words were read, or asks."""

from collections.abc import Sequence
from typing import NamedTuple

from app.selection.chosen import WHOLE_DECK, Selection
from app.selection.event import Event
from app.selection.values import Values
from app.table.scoring import NO_SCORE, POKER
from app.table.setup import DeckSetup, Setup
from app.wording import counted


class Offer(NamedTuple):
    """Other words, which one click takes."""

    words: str
    link: str
    tally: str = ""


class Note(NamedTuple):
    text: str
    answer: str = ""  # It stands before the text, and can be hidden.
    offers: Sequence[Offer] | None = None  # It is set if the note asks about some words.
    reveal_deck: str = ""  # The link that ends a mystery.


def deck_notes(setup: DeckSetup) -> list[Note]:
    """Say how many cards the words made."""
    notes = []
    if setup.only != WHOLE_DECK:
        notes.append(Note(f"{counted(len(setup.only.cards), 'card')}: {with_ranks(setup.only)}"))
    if setup.mix:
        parts = ", ".join(f"{size} {with_ranks(of)}" for size, of in setup.mix.parts)
        notes.append(Note(f"{counted(setup.mix.size, 'card')}: {parts}"))
    if setup.decks > 1:
        notes.append(
            Note(f"{setup.decks} decks, {len(setup.one_deck) * setup.decks:,} cards in all")
        )
    return notes


def value_notes(values: Values | None) -> list[Note]:
    if not values:
        return []
    parts = [f"{worth} for {with_ranks(of)}" for worth, of in values.parts]
    has_others = sum(len(of.cards) for _, of in values.parts) < len(values.by_card)
    return [Note(", ".join([*parts, f"{values.rest} for the rest"] if has_others else parts))]


def table_notes(setup: Setup) -> list[Note]:
    notes = value_notes(setup.values)
    if setup.is_stacked and not setup.hides_deck:
        notes.append(Note(f"Stacked: {what_is_stacked(setup)}"))
    elif setup.revealed and setup.deck_size == len(setup.kinds.cards) == 52:
        notes.append(Note("An ordinary deck, fairly shuffled"))
    if setup.facedown and setup.sorted != "no":
        notes.append(Note(f"Sorted by {setup.sorted}, aces low"))
    if setup.best and setup.score is NO_SCORE:
        notes.append(Note("With no score, no hand is best"))
    elif setup.best and setup.answer == "hidden":
        notes.append(Note("Which hand is best?"))
    elif setup.score is POKER and setup.answer == "hidden":
        notes.append(Note("What is each hand called?"))
    return notes


def what_is_stacked(setup: Setup) -> str:
    chosen = len(setup.players) - len(setup.dealt_to)
    parts = [counted(chosen, "chosen hand")] if chosen else []
    if setup.top:
        which = "first" if setup.made else "next"
        parts.append(f"the {which} draws" if setup.top[1:] else f"the {which} draw")
    return " and ".join(parts)


def with_ranks(selection: Selection | Event) -> str:
    return f"{selection} ({'; '.join(selection.counted)})" if selection.counted else selection.text
