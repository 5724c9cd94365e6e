"""Find the steps at which a clicker stops, and the calls and loops that can be skipped."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from app.teaching.replay.recording.record import Recording, Step
from app.teaching.replay.recording.source import Line

MOST_STOPS = 8  # In a call or a loop that prints nothing and compares no cards.
FEW_STOPS = 4  # If a program's cards have no more stops than this, its shuffle is all it does.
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


def comparisons_to_show(recording: Recording, moves: set[int], spans: list[Span]) -> list[int]:
    """A test for equality in a loop within a loop is a search. Only its last turn is shown."""
    starts = sorted(span.first for span in spans if span.is_loop)
    ends = sorted(span.last for span in spans if span.is_loop)
    shown: list[int] = []
    is_searching = False
    for number, (before, step) in enumerate(pairwise(recording.steps), 1):
        if number in moves or step.printed > before.printed:
            is_searching = False
        if step.is_comparing:
            running_loops = bisect_right(starts, number) - bisect_left(ends, number)
            is_a_search = running_loops > 1 and not line_of(recording, step).tests_order
            if is_searching and is_a_search:
                shown.pop()
            shown.append(number)
            is_searching = is_a_search
    return shown


def is_silent(recording: Recording, span: Span) -> bool:
    return recording.steps[max(span.first - 1, 0)].printed == recording.steps[span.last].printed


def beyond_a_deal(recording: Recording, moves: list[int], shows_swaps: bool) -> list[int]:
    """Return the moves from the first that does more than build a row, or deal from one."""
    sources = set()
    for index, move in enumerate(moves):
        after = recording.cards_at(move)
        for place, old in recording.cards_at(move - 1).items():
            new = after.get(place, "")
            if recording.places.things[place].kind == "holder" and len(new) == len(old) - 1:
                sources.add(place)
            is_woven = len(new) == len(old) + 1 and old not in new
            is_swapped = len(new) == len(old) > 1 and new != old
            if len(sources) > 1 or is_woven or (is_swapped and shows_swaps):
                return moves[index:]
    return []


def stops_for_cards(recording: Recording, moves: list[int], spans: list[Span]) -> list[int]:
    """Stop where cards move or are compared, but pass over long stretches with nothing to see."""
    compared = list(accumulate(step.is_comparing for step in recording.steps))
    dull = [
        span
        for span in spans
        if is_silent(recording, span) and compared[max(span.first - 1, 0)] == compared[span.last]
    ]
    # Loops come first. So a call that builds a deck, shuffles it and deals has those three stops.
    stops = folded(moves, [span for span in dull if span.is_loop])
    stops = folded(stops, [span for span in dull if not span.is_loop])
    # A shuffle is one press, unless it is the whole program.
    shows_swaps = len(stops) <= FEW_STOPS
    openings: list[int] = []  # The first moves of each stretch that was passed over.
    passed_over = sorted(set(moves) - set(stops))
    for _, stretch in groupby(passed_over, key=lambda move: bisect_left(stops, move)):
        openings += beyond_a_deal(recording, list(stretch), shows_swaps)[:MOST_STOPS]
    return [*stops, *openings, *comparisons_to_show(recording, {*stops, *openings}, spans)]


def find_stops(recording: Recording, moves: list[int], spans: list[Span]) -> list[int]:
    """Return the stops for the cards, for each answer, and for the end of each run of prints."""
    steps = recording.steps
    prints = [at for at in range(1, len(steps)) if steps[at].printed > steps[at - 1].printed]
    answers = [at for at in prints if line_of(recording, steps[at]).asks]
    stops = sorted({0, *stops_for_cards(recording, moves, spans), *answers})

    other_prints = sorted(set(prints) - set(stops))
    ends_of_runs = []
    for this, following in pairwise([*other_prints, len(steps)]):
        has_a_stop_between = bisect_left(stops, this) < bisect_left(stops, following)
        if following == len(steps):
            # The end shows all that the last print does, unless the cards have changed since.
            is_an_end = recording.cards_at(this) != recording.cards_at(-1)
        else:
            is_an_end = not moves and following - this >= PRINTS_APART
        if has_a_stop_between or is_an_end:
            ends_of_runs.append(this)
    return sorted({*stops, *ends_of_runs, len(steps) - 1})


def keep_the_last_cards(recording: Recording, last_move: int) -> None:
    """If the cards that moved last went when a call such as main() returned, end on them.

    Only rows of cards with suits count. Anything else may be just what a call was working with.
    """
    steps, before = recording.steps, recording.cards_at(last_move - 1)
    after = recording.cards_at(last_move)
    holders = [place for place in after if recording.places.things[place].kind == "holder"]
    rows = [after[place] for place in holders if after[place] != before.get(place)]
    moved = {letter for row in rows for letter in row if recording.faces[letter].suit}

    def shows_them(step: int) -> bool:
        on_show = set("".join(recording.cards_at(step).values()))
        return bool(on_show) and moved <= on_show

    last_seen = next(filter(shows_them, reversed(range(last_move, len(steps)))), last_move)
    if steps[last_seen].depth > steps[-1].depth:
        steps[-1] = steps[-1]._replace(table=steps[last_seen].table, stack=steps[last_seen].stack)
