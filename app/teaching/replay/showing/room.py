"""Decide how much room each holder gets, from all that it does in a run."""

from dataclasses import dataclass

from app.teaching.replay.reading.holders import LARGE, Place
from app.teaching.replay.recording.record import Recording

WIDEST = 7  # In cards. A holder that has more draws them smaller.
DECK, DECK_LEFT, DECK_WIDTH = 40, 14, 4  # A deck that is never dealt out gets less room.


@dataclass
class History:
    letters: str = ""  # What it holds now.
    most: int = 0
    has_changed: bool = False  # Building it, card by card, is no change.
    has_lost_cards: bool = False
    peaks_later: bool = False  # It has its most cards after it has lost some, as no deck does.
    losses_at_first: int = 0  # How often any holder had lost cards, when this one was first seen.
    emptied_at: int = 0
    is_compared: bool = False

    @property
    def is_unused(self) -> bool:
        return self.most >= LARGE and not self.has_changed and not self.is_compared


def histories_of(recording: Recording) -> dict[int, History]:
    histories: dict[int, History] = {}
    losses, table = 0, -1
    for number, step in enumerate(recording.steps):
        if step.table != table:
            table = step.table
            changed = []
            for place, letters, _, _ in recording.holdings_at(table):
                history = histories.setdefault(place, History(losses_at_first=losses))
                if letters != history.letters:
                    changed.append((history, letters))
            losses += sum(len(letters) < len(history.letters) for history, letters in changed)
            for history, letters in changed:
                # Cards that arrive while another holder loses some are being dealt.
                is_dealt = bool(history.letters) and losses > history.losses_at_first
                history.has_changed |= is_dealt or not letters.startswith(history.letters)
                history.peaks_later |= history.has_lost_cards and len(letters) > history.most
                history.has_lost_cards |= len(letters) < len(history.letters)
                history.letters, history.most = letters, max(history.most, len(letters))
                history.emptied_at = number
        for place, _, text in recording.labels.things[step.labels] if step.is_comparing else ():
            if not text and place in histories:
                histories[place].is_compared = True
    return histories


def width_of(place: Place, history: History, filled: int) -> int:
    """Return a place's width in cards. `filled` is how many places ever hold any."""
    is_never_dealt_out = (
        history.most >= DECK and len(history.letters) >= DECK_LEFT and not history.peaks_later
    )
    if is_never_dealt_out and filled > 3:
        return DECK_WIDTH
    is_a_pile = place.kind == "holder" and place.owner is not None and place.owner.kind == "group"
    if filled and is_a_pile:  # An empty pile is drawn as an outline.
        return min(max(history.most, 1), WIDEST)
    return min(history.most, WIDEST)


def folded_once_empty(history: History, stops: list[int]) -> int | None:
    """A deck that is dealt out early would keep an empty row for the whole game."""
    if history.most < LARGE or history.letters:
        return None
    later_stops = [stop for stop in stops if stop > history.emptied_at]
    return later_stops[0] if len(later_stops) > max(len(stops) / 2, 2) else None


def rooms_of(recording: Recording, stops: list[int]) -> list[tuple[int, int | None]]:
    """Return each place's width in cards, and the step from which it is folded, if there is one.

    A place with no width is never drawn.
    """
    histories = histories_of(recording)
    filled = [history for history in histories.values() if history.most]
    has_used_cards = not all(history.is_unused for history in filled)
    # When the class plays against a program, an open deck would show them the next card.
    is_played = any(line.asks for source in recording.sources for line in source.lines.values())
    rooms: list[tuple[int, int | None]] = []
    for number, place in enumerate(recording.places.things):
        if not (history := histories.get(number)):
            rooms.append((0, None))
            continue
        is_secret = is_played and "deck" in place.name.lower() and history.most >= LARGE
        starts_folded = is_secret or (history.is_unused and has_used_cards)
        folded_from = 0 if starts_folded else folded_once_empty(history, stops)
        rooms.append((width_of(place, history, len(filled)), folded_from))
    return rooms
