"""Decide how much room each holder gets, and when, from all that it does in a run."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from app.teaching.replay.reading.holders import LARGE, Place
from app.teaching.replay.recording.record import Recording
from app.teaching.replay.showing.stops import line_of

WIDEST = 7  # In cards. A holder that has more draws them smaller.
DECK, DECK_WIDTH = 40, 4  # Among many holders, or in a game, a deck gets less room.
NEARLY_THE_END = 4  # In stops. A card's room that would go so late is kept, so that nothing shifts.
LONG_AWAY = 10  # In stops. So is the room of a small holder that comes back sooner than this.


@dataclass
class History:
    first: int  # These two are the steps between which it is ever on show.
    last: int = 0
    absences: tuple[tuple[int, int], ...] = ()  # The steps before and after each long one.
    letters: str = ""  # What it holds now.
    most: int = 0
    built: int = 0  # How many cards it had when it came into play.
    changed_at: int = 0
    touched_at: int = 0  # When it last changed, was compared, or was known to a call by a name.
    is_in_play: bool = False  # It is compared, or changes in some way other than being built.


def histories_of(recording: Recording, stops: list[int]) -> dict[int, History]:
    histories: dict[int, History] = {}
    latest_loss = -1  # The latest step at which any holder lost cards.
    for number, step in enumerate(recording.steps):
        for place, letters, _, aliases in recording.holdings_at(step.table):
            history = histories.get(place) or histories.setdefault(place, History(number, number))
            stops_away = bisect_left(stops, number) - bisect_left(stops, history.last)
            if stops_away > (LONG_AWAY if history.most < LARGE else 1):
                history.absences += ((history.last, number),)
            history.last = number
            if aliases or letters != history.letters:
                history.touched_at = number
            if letters != history.letters:
                # Cards that arrive while another holder loses some are being dealt.
                is_dealt = bool(history.letters) and latest_loss >= history.first
                history.is_in_play |= is_dealt or not letters.startswith(history.letters)
                latest_loss = number if len(letters) < len(history.letters) else latest_loss
                history.letters, history.changed_at = letters, number
                history.most = max(history.most, len(letters))
                history.built = history.built if history.is_in_play else len(letters)
        for place, _, text in recording.labels.things[step.labels]:
            if not text and place in histories:
                histories[place].is_in_play, histories[place].touched_at = True, number
    return histories


class Rooms:
    def __init__(self, recording: Recording, stops: list[int]) -> None:
        self.recording, self.stops = recording, stops
        self.places, self.histories = recording.places.things, histories_of(recording, stops)
        sizes = [one.most for at, one in self.histories.items() if self.places[at].kind == "holder"]
        self.has_hands = any(0 < size < LARGE for size in sizes)
        self.filled = sum(bool(history.most) for history in self.histories.values())
        self.lines = [line_of(recording, step) for step in recording.steps]
        self.last_use = {name: at for at, line in enumerate(self.lines) for name in line.names}
        self.cards_at_stops = [recording.cards_at(stop) for stop in stops]
        self.copies = recording.copies_of_each()

    def room_of(self, number: int) -> dict[str, Any]:
        """Return the fields of a place that static/js/replay/data.js describes."""
        history = self.histories.get(number, History(0))
        lasts = history.last >= self.stops[-NEARLY_THE_END:][0] and history.most == 1
        return {
            "width": self.width_of(self.places[number], history) if history.last else 0,
            "most": history.most,
            "steps": (history.first, self.stops[-1] if lasts else history.last),
            "absences": history.absences,
            "foldedFrom": self.folded_from(number, history) if history.most else None,
            "isGrid": self.places[number].kind == "group" and self.is_a_grid(self.places[number]),
        }

    def width_of(self, place: Place, history: History) -> int:
        is_still_a_deck = history.built >= DECK and 3 * len(history.letters) >= DECK
        if is_still_a_deck and self.has_hands and (self.filled > 3 or self.recording.asks):
            return DECK_WIDTH
        is_a_pile = place.kind == "holder" and place.owner and place.owner.kind == "group"
        least = 1 if is_a_pile and self.filled else 0  # An empty pile is drawn as an outline.
        return min(max(history.most, least), WIDEST)

    def folded_from(self, number: int, history: History) -> int | None:
        """Return the step from which a holder gives up its room, if it ever does."""
        if history.most >= LARGE and not history.is_in_play and self.has_hands:
            return 0  # It is a table to look things up in, or a deck that is only sampled.
        names = re.findall(r"[^\W\d]\w*", self.places[number].name) if history.letters else []
        last_use = max([history.touched_at, *(self.last_use.get(name, 0) for name in names)])
        later = [stop for stop in self.stops if stop > last_use]
        if history.most >= LARGE and self.filled > 1 and len(later) > max(len(self.stops) / 2, 2):
            return later[0]  # It is a deck that is not needed once it has been dealt from.
        return None if self.places[number].owner else self.left_behind_from(history, last_use)

    def left_behind_from(self, history: History, last_use: int) -> int | None:
        """Find a stop after a variable's last use at which newer holders have all its cards."""
        newer = [at for at, one in self.histories.items() if one.changed_at > history.changed_at]
        for stop, cards in zip(self.stops, self.cards_at_stops, strict=True):
            may_come_round = set(self.lines[stop].loops) & set(self.lines[last_use].loops)
            if last_use < stop < history.last and history.letters and not may_come_round:
                elsewhere = "".join(cards.get(place, "") for place in newer)
                # A card's twin is not that card, so every copy must be there.
                if all(elsewhere.count(one) >= self.copies[one] for one in history.letters):
                    return stop
        return None

    def is_a_grid(self, group: Place) -> bool:
        """Tell whether a list has lists of cards that are equally long at every stop."""
        rows = {at for at, place in enumerate(self.places) if place.owner == group}
        lengths = defaultdict(list)
        for stop in self.stops:
            for holding in self.recording.holdings_at(self.recording.steps[stop].table):
                if holding.place in rows:
                    lengths[stop].append(len(holding.letters))
        are_rows = all(self.places[row].kind == "holder" for row in rows)
        are_alike = all(len(set(some)) == 1 for some in lengths.values())
        return (
            are_rows
            and are_alike
            and any(len(some) > 1 and some[0] > 1 for some in lengths.values())
        )
