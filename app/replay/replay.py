"""A recording as plain data for static/js/replay.js, which describes each field."""

from typing import Any

from app.replay.recording import Recording, Step
from app.replay.stops import find_spans, find_stops, keep_the_last_cards


def replay_of(recording: Recording) -> dict[str, Any]:
    # The replay opens before anything has run.
    start = Step(
        file=0,
        line=recording.steps[0].line if recording.steps else 1,
        depth=1,
        is_calling=False,
        table=recording.tables.number(()),
        labels=recording.labels.number(()),
        values=recording.sets_of_values.number(()),
        printed=0,
    )
    recording.steps.insert(0, start)
    if not recording.error:
        keep_the_last_cards(recording)
    spans, places = find_spans(recording), recording.places
    return {
        "files": [{"name": source.name, "text": source.text} for source in recording.sources],
        "places": [
            place._replace(owner=None)._asdict()
            | {"owner": places.numbers[place.owner] if place.owner else None}
            for place in places.things
        ],
        "holdings": recording.holdings.things,
        "tables": recording.tables.things,
        "labels": recording.labels.things,
        "values": recording.values.things,
        "setsOfValues": recording.sets_of_values.things,
        "steps": [
            (step.file, step.line, step.table, step.labels, step.values, step.printed)
            for step in recording.steps
        ],
        "stops": find_stops(recording, spans),
        "spans": spans,
        "output": recording.output.pieces,
        "error": recording.error,
        "notice": recording.notice,
    }
