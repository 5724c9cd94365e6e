"""A recording as plain data for static/js/replay/replay.js, which describes each field."""

from typing import Any

from app.teaching.replay.recording.record import Recording, Step
from app.teaching.replay.showing.printed import add_printed_cards
from app.teaching.replay.showing.room import rooms_of
from app.teaching.replay.showing.stops import (
    find_moves,
    find_spans,
    find_stops,
    keep_the_last_cards,
)


def replay_of(recording: Recording) -> dict[str, Any]:
    # The replay opens before anything has run.
    start = Step(
        file=0,
        line=recording.steps[0].line if recording.steps else 1,
        depth=1,
        is_calling=False,
        is_comparing=False,
        table=0,  # The first table is always the empty one.
        labels=recording.labels.number(()),
        values=recording.values.number(()),
        printed=0,
    )
    recording.steps.insert(0, start)
    moves = find_moves(recording)
    if not recording.error:
        keep_the_last_cards(recording, moves)
    spans, places = find_spans(recording), recording.places
    stops = find_stops(recording, moves, spans)
    if not recording.has_real_cards:
        add_printed_cards(recording, stops)
    return {
        "files": [{"name": source.name, "text": source.text} for source in recording.sources],
        "places": [
            place._replace(owner=None)._asdict()
            | {"owner": places.numbers[place.owner] if place.owner else None}
            | {"width": width, "foldedFrom": folded_from}
            for place, (width, folded_from) in zip(
                places.things, rooms_of(recording, stops), strict=True
            )
        ],
        "codes": recording.codes,
        "holdings": recording.holdings.things,
        "tables": recording.tables.things,
        "labels": recording.labels.things,
        "values": recording.values.things,
        "steps": [
            (step.file, step.line, step.table, step.labels, step.values, step.printed)
            for step in recording.steps
        ],
        "stops": stops,
        "spans": [(span.first, span.last) for span in spans],
        "output": recording.output.pieces,
        "error": recording.error,
        "notice": recording.notice,
        "asks": False,
        "needs": "",
    }
