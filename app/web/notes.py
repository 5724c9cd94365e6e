"""The line above the cards that says how the teacher's words were read, or asks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.game.scoring import NO_SCORE, POKER
from app.game.setup import DeckSetup, Setup
from app.questions.counting import Chance, chance
from app.questions.english import as_text, in_english
from app.questions.event import Event
from app.selection.chosen import WHOLE_DECK, Selection
from app.wording import counted


class Reading(NamedTuple):
    """A meaning that one click takes."""

    words: str
    tally: str
    link: str


class Note(NamedTuple):
    text: str
    answer: str = ""  # It stands before the text, and can be hidden.
    readings: Sequence[Reading] = ()  # Of the event.
    other_decks: Sequence[Reading] = ()
    reveal_deck: str = ""  # The link that ends a mystery.


def deck_notes(setup: DeckSetup, link_to_deck: Callable[[str], str | None]) -> list[Note]:
    """Say how many cards the words made. `link_to_deck` leads to other words, if they will do."""
    notes, only = [], setup.only
    if only != WHOLE_DECK:
        as_read = next((reading for reading in only.readings if reading == only), only)
        others = [
            Reading(reading.text, counted(len(reading.cards), "card"), link)
            for reading in only.readings
            if reading != only and (link := link_to_deck(reading.text))
        ]
        text = f"{counted(len(only.cards), 'card')}: {with_ranks(as_read)}"
        notes.append(Note(text, other_decks=others))
    if setup.mix:
        parts = ", ".join(f"{size} {with_ranks(of)}" for size, of in setup.mix.parts)
        notes.append(Note(f"{counted(setup.mix.size, 'card')}: {parts}"))
    if setup.decks > 1:
        notes.append(Note(f"{setup.decks} decks, {setup.deck_size:,} cards in all"))
    return notes


def table_notes(setup: Setup) -> list[Note]:
    notes = []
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
        parts.append("the next draws" if setup.top[1:] else "the next draw")
    return " and ".join(parts)


def event_notes(setup: DeckSetup, link_to_event: Callable[[str], str]) -> list[Note]:
    """Say how much of the whole deck matches the event, since a wrong count teaches wrongly."""
    event, cards = setup.event, list(setup.new_deck())
    if not event:
        return []
    if event.readings:
        return [which_is_meant(event.readings, setup, link_to_event)]
    tally = count_of(chance(event.question, cards))
    if event.is_strict:
        return [Note(f"in a full deck: {as_text(in_english(event.question))}", tally)]
    return [Note(f"match: {with_ranks(event)}", tally)]


def which_is_meant(events: Sequence[Event], setup: DeckSetup, link: Callable[[str], str]) -> Note:
    cards = list(setup.new_deck())
    offered = readings(events, lambda one: chance(one.question, cards), link)
    return Note("Which do you mean?", readings=offered)


def readings(
    events: Sequence[Event], odds_of: Callable[[Event], Chance | None], link: Callable[[str], str]
) -> list[Reading]:
    return [Reading(one.text, count_of(odds_of(one)), link(one.text)) for one in events]


def count_of(odds: Chance | None) -> str:
    return f"{odds.matching:,} of {odds.unseen:,}" if odds else ""


def with_ranks(selection: Selection | Event) -> str:
    return f"{selection} ({'; '.join(selection.counted)})" if selection.counted else selection.text
