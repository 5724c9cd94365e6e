"""Find the steps at which a clicker stops, and the calls and loops that can be skipped."""

from itertools import pairwise
from typing import NamedTuple

from app.replay.recording import Recording

LARGE_DECK = 20

Cards = dict[int, str]  # The letters in each place that has some.


class Span(NamedTuple):
    """The steps of one call, or of one run of a loop."""

    first: int
    last: int


class OpenSpan(NamedTuple):
    first: int
    depth: int
    file: int
    lines: range | None  # For a loop. A call ends with the next step of its caller.


def find_spans(recording: Recording) -> list[Span]:
    spans: list[Span] = []
    running: list[OpenSpan] = []
    for number, step in enumerate(recording.steps):
        while running and step.depth <= running[-1].depth:
            top = running[-1]
            is_same_code = (step.depth, step.file) == (top.depth, top.file)
            if is_same_code and top.lines and step.line in top.lines:
                break
            is_back_from_call = is_same_code and not top.lines
            spans.append(Span(running.pop().first, number if is_back_from_call else number - 1))
        for lines in recording.sources[step.file].loops:
            is_running = (
                one.lines == lines and one.depth == step.depth for one in reversed(running)
            )
            if step.line in lines and not any(is_running):
                running.append(OpenSpan(number, step.depth, step.file, lines))
        if step.is_calling:
            running.append(OpenSpan(number, step.depth, step.file, None))
    spans += [Span(one.first, len(recording.steps) - 1) for one in running]
    return sorted(spans, key=lambda span: (span.first, -span.last))


def has_moved(before: Cards, after: Cards, emptied: bool) -> bool:
    """Tell whether a collection's cards changed. A list that only got a new name has not."""
    gone = [letters for place, letters in before.items() if place not in after]
    return emptied or any(
        letters != before[place] if place in before else letters not in gone
        for place, letters in after.items()
    )


def only_makes_a_deck(before: Cards, after: Cards) -> bool:
    """Tell whether the one change is that a large deck was built or shuffled."""
    changed = [place for place in after if after[place] != before.get(place)]
    gone = [letters for place, letters in before.items() if place not in after]
    if not changed or any(len(letters) < LARGE_DECK for letters in gone):
        return False
    if len({"".join(sorted(after[place])) for place in changed}) > 1:
        return False
    old, new = before.get(changed[0], ""), after[changed[0]]
    return len(new) >= LARGE_DECK and (not old or sorted(old) == sorted(new))


def find_moves(recording: Recording, cards: list[Cards]) -> set[int]:
    moves = set()
    for number, (before, after) in enumerate(pairwise(cards), 1):
        if before != after:
            table = recording.tables.things[recording.steps[number].table]
            places = {recording.holdings.things[holding].place for holding in table}
            emptied = any(place in places and place not in after for place in before)
            if has_moved(before, after, emptied):
                moves.add(number)
    return moves


def find_stops(recording: Recording, spans: list[Span]) -> list[int]:
    steps = recording.steps
    cards = [recording.collections(step) for step in steps]
    moves = find_moves(recording, cards)
    folded_to = 0
    for first, last in spans:
        start = max(first - 1, 0)
        is_silent = steps[start].printed == steps[last].printed
        if first > folded_to and is_silent and only_makes_a_deck(cards[start], cards[last]):
            inside = moves.intersection(range(first, last + 1))
            moves = (moves - inside) | {last} if inside else moves
            folded_to = last

    stops, latest_print = {0, len(steps) - 1, *moves}, 0
    for number in range(1, len(steps)):
        if number in moves:
            stops.add(latest_print)
        elif steps[number].printed > steps[number - 1].printed:
            latest_print = number
    # The end shows all that the last print does, unless the cards have changed hands since.
    if cards[latest_print] != cards[-1]:
        stops.add(latest_print)
    return sorted(stops)


def keep_the_last_cards(recording: Recording) -> None:
    """Leave the last cards on the table, if they went when a function such as main() returned."""
    steps = recording.steps
    cards = [recording.collections(step) for step in steps]
    newest: set[int] = set()
    last_seen = 0
    for number, (before, after) in enumerate(pairwise(cards), 1):
        newest = {place for place in after if after[place] != before.get(place)} or newest
        if newest.intersection(after):
            last_seen = number
    if not set("".join(cards[last_seen].values())) <= set("".join(cards[-1].values())):
        table = steps[last_seen].table
        steps[last_seen + 1 :] = [step._replace(table=table) for step in steps[last_seen + 1 :]]
