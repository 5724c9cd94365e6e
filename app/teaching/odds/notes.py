"""The note above the cards that says how much of the whole deck matches an event."""

from app.common.notes import Note, with_ranks
from app.selection.event import Event
from app.table.setup import DeckSetup
from app.teaching.odds.counting import chance
from app.teaching.odds.english import as_text, in_english


def event_notes(setup: DeckSetup) -> list[Note]:
    """Say how much of the whole deck matches the event, since a wrong count teaches wrongly."""
    event = setup.event
    if not event:
        return []
    if event.is_strict:
        return [Note(f"in a full deck: {as_text(in_english(event.question))}", tally(event, setup))]
    return [Note(f"match: {with_ranks(event)}", tally(event, setup))]


def tally(event: Event, setup: DeckSetup) -> str:
    odds = chance(event.question, list(setup.new_deck()))
    return f"{odds.matching:,} of {odds.possible:,}"
