"""The line above the cards that says what the teacher's words matched."""

from app.game.setup import DeckSetup
from app.lessons.odds import chance
from app.selection.chosen import WHOLE_DECK
from app.wording import counted


def deck_notes(setup: DeckSetup) -> list[str]:
    """Say how many cards each selection has, since a wrong count teaches wrongly."""
    notes = []
    if setup.only != WHOLE_DECK:
        notes.append(f"{counted(len(setup.only.cards), 'card')}: {setup.only}")
    if setup.decks > 1:
        notes.append(f"{setup.decks} decks, {setup.deck_size:,} cards in all")
    if setup.event:
        matching = chance(setup.event_cards, setup.only.cards).matching * setup.decks
        notes.append(f"{matching} of {setup.deck_size} match: {setup.event}")
    return notes
