"""Find the steps at which a clicker stops, and the calls and loops that can be skipped."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, pairwise
from typing import NamedTuple

from app.teaching.replay.recording.record import Recording, Step
from app.teaching.replay.recording.source import Line

MOST_STOPS = 8  # In a call or a loop that prints nothing and compares no cards.
PRINTS_APART = 3  # In steps. Where no cards move, prints that lie so far apart are two stops.


class Span(NamedTuple):
    """The steps of one call, or of one run of a loop."""

    first: int
    last: int
    is_loop: bool


class OpenSpan(NamedTuple):
    first: int
    depth: int
    file: int
    lines: range | None  # For a loop. A call ends with the next step of its caller.


def find_spans(recording: Recording) -> list[Span]:
    """Return the spans in the order in which they start, with an outer one before those inside."""
    spans: list[Span] = []
    running: list[OpenSpan] = []
    for number, step in enumerate(recording.steps):
        while running and step.depth <= running[-1].depth:
            top = running[-1]
            is_same_code = (step.depth, step.file) == (top.depth, top.file)
            if is_same_code and top.lines and step.line in top.lines:
                break
            is_back_from_call = is_same_code and not top.lines
            last = number if is_back_from_call else number - 1
            spans.append(Span(running.pop().first, last, is_loop=bool(top.lines)))
        loops = line_of(recording, step).loops
        begun = [
            one.lines
            for one in running[len(running) - min(len(loops), len(running)) :]
            if one.depth == step.depth
        ]
        running += [
            OpenSpan(number, step.depth, step.file, one) for one in loops if one not in begun
        ]
        if step.is_calling:
            running.append(OpenSpan(number, step.depth, step.file, None))
    spans += [Span(one.first, len(recording.steps) - 1, bool(one.lines)) for one in running]
    return sorted(spans, key=lambda span: (span.first, -span.last))


def has_moved(recording: Recording, old_table: int, new_table: int) -> bool:
    """Tell whether any cards changed. A list or a card that only got a new name has not."""
    before = {one.place: one.letters for one in recording.holdings_at(old_table)}
    after = {one.place: one.letters for one in recording.holdings_at(new_table)}
    gone = [letters for place, letters in before.items() if place not in after]
    for place, letters in after.items():
        if recording.places.things[place].kind == "card":
            if not any(letters in old for old in before.values()):
                return True
        elif letters != before.get(place, "") and (place in before or letters not in gone):
            return True
    return False


def find_moves(recording: Recording) -> list[int]:
    return [
        number
        for number, (before, step) in enumerate(pairwise(recording.steps), 1)
        if before.table != step.table and has_moved(recording, before.table, step.table)
    ]


def folded(moves: list[int], spans: list[Span]) -> list[int]:
    """Return the moves, with one in place of all those in a span that has too many."""
    kept, done = [], 0
    for span in spans:
        start, end = bisect_left(moves, span.first), bisect_right(moves, span.last)
        if start >= done and end - start > MOST_STOPS:
            kept += [*moves[done:start], span.last]
            done = end
    return kept + moves[done:]


def line_of(recording: Recording, step: Step) -> Line:
    return recording.sources[step.file].lines[step.line]


def comparisons_to_show(recording: Recording, moves: set[int]) -> list[int]:
    """A test for equality in a loop within a loop is a search. Only its last turn is shown."""
    shown: list[int] = []
    is_searching = False
    for number, (before, step) in enumerate(pairwise(recording.steps), 1):
        if number in moves or step.printed > before.printed:
            is_searching = False
        if step.is_comparing:
            line = line_of(recording, step)
            is_a_search = len(line.loops) > 1 and not line.tests_order
            if is_searching and is_a_search:
                shown.pop()
            shown.append(number)
            is_searching = is_a_search
    return shown


def is_a_chore(recording: Recording, span: Span) -> bool:
    """Tell whether a silent call is made on each turn of a game that asks for input."""
    first, last = recording.steps[span.first], recording.steps[span.last]
    if span.is_loop or first.printed != last.printed:
        return False
    lines = recording.sources[first.file].lines
    return any(lines[number].asks for loop in lines[first.line].loops[:1] for number in loop)


def find_stops(recording: Recording, moves: list[int], spans: list[Span]) -> list[int]:
    steps = recording.steps
    comparisons = list(accumulate(step.is_comparing for step in steps))

    def is_silent(span: Span) -> bool:
        start = max(span.first - 1, 0)
        return (
            steps[start].printed == steps[span.last].printed
            and comparisons[start] == comparisons[span.last]
        )

    # Loops come first. So a call that builds a deck, shuffles it and deals has those three stops.
    silent = list(filter(is_silent, spans))
    moves = folded(moves, [span for span in silent if span.is_loop])
    moves = folded(moves, [span for span in silent if not span.is_loop])
    chores = [span for span in spans if is_a_chore(recording, span)]
    events = set(folded(sorted({*moves, *comparisons_to_show(recording, set(moves))}), chores))

    stops, latest_print = {0, len(steps) - 1, *events}, 0
    for number in range(1, len(steps)):
        if number in events:
            stops.add(latest_print)
        elif steps[number].printed > steps[number - 1].printed:
            if line_of(recording, steps[number]).asks:
                stops.update([latest_print, number])
            elif not moves and number - latest_print >= PRINTS_APART:
                stops.add(latest_print)
            latest_print = number
    # The end shows all that the last print does, unless the cards have changed hands since.
    if cards_at(recording, latest_print) != cards_at(recording, -1):
        stops.add(latest_print)
    return sorted(stops)


def cards_at(recording: Recording, step: int) -> dict[int, str]:
    """Return the letters in each place that has some."""
    holdings = recording.holdings_at(recording.steps[step].table)
    return {holding.place: holding.letters for holding in holdings if holding.letters}


def keep_the_last_cards(recording: Recording, moves: list[int]) -> None:
    """Leave the last cards on the table, if they went when a function such as main() returned."""
    steps = recording.steps
    if not moves:
        return
    before, after = cards_at(recording, moves[-1] - 1), cards_at(recording, moves[-1])
    newest = {place for place in after if after[place] != before.get(place)} or set(after)
    last_seen = moves[-1]
    while last_seen + 1 < len(steps) and newest.intersection(cards_at(recording, last_seen + 1)):
        last_seen += 1
    on_show, at_the_end = cards_at(recording, last_seen), cards_at(recording, -1)
    have_gone = not set("".join(on_show.values())) <= set("".join(at_the_end.values()))
    is_still_true = all(
        cards_at(recording, later).items() <= on_show.items()
        for later in range(last_seen + 1, len(steps))
    )
    if have_gone and is_still_true and steps[last_seen].depth > 1:
        table = steps[last_seen].table
        steps[last_seen + 1 :] = [step._replace(table=table) for step in steps[last_seen + 1 :]]
