"""A recording as plain data for the page. static/js/replay/data.js describes each field."""

from typing import Any

from app.teaching.replay.reading.faces import FaceKind, code_of
from app.teaching.replay.recording.record import Recording
from app.teaching.replay.secrecy import ENOUGH_TO_TELL, NOT_SHOWN, pattern_of
from app.teaching.replay.showing.covering import known_cards
from app.teaching.replay.showing.room import Rooms
from app.teaching.replay.showing.stops import (
    find_moves,
    find_spans,
    find_stops,
    keep_the_last_cards,
)


def replay_of(recording: Recording) -> dict[str, Any]:
    line = recording.steps[0].line if recording.steps else 1
    recording.steps.insert(0, recording.step_with_nothing(line))  # The replay opens there.
    recording.gaps = [gap + 1 for gap in recording.gaps]
    moves, spans = find_moves(recording), find_spans(recording)
    known = known_cards(recording, moves)
    if moves and not recording.error:
        keep_the_last_cards(recording, moves[-1])
    stops = find_stops(recording, moves, spans)
    rooms, places = Rooms(recording, stops), recording.places

    secrets = pattern_of(recording.output.secrets)
    starts_of_secrets = pattern_of(recording.output.secrets, ENOUGH_TO_TELL)
    their_letters = set(map(repr, "".join(recording.output.secrets).lower()))

    def without_secrets(text: str) -> str:
        return secrets.sub(NOT_SHOWN, text)

    def short_text(text: str) -> str:
        joined = text.replace("', '", "")  # It may be a list of a password's letters.
        tells = starts_of_secrets.search(f"{text} {joined}") or text.lower() in their_letters
        return NOT_SHOWN if tells else text

    faces = {
        letter: face if face.kind is FaceKind.NAMED else face._replace(rank=short_text(face.rank))
        for letter, face in recording.faces.items()
    }
    return {
        "files": [{"name": source.name, "text": source.text} for source in recording.sources],
        "places": [
            place._replace(name=without_secrets(place.name), owner=None)._asdict()
            | {"owner": places.numbers[place.owner] if place.owner else None}
            | rooms.room_of(number)
            for number, place in enumerate(places.things)
        ],
        "codes": {letter: code_of(face) for letter, face in faces.items()},
        "plain": [
            (letter, face.rank, face.suit)
            for letter, face in faces.items()
            if code_of(face)[0] == "["
        ],
        "blanks": "".join(letter for letter in faces if faces[letter].kind is FaceKind.BLANK),
        "holdings": [
            one._replace(aliases=tuple(map(short_text, one.aliases)))
            for one in recording.holdings.things
        ],
        "tables": recording.tables.things,
        "labels": recording.labels.things,
        "values": [
            (without_secrets(name) if "[" in name else name, short_text(text), place)
            for name, text, place in recording.values.things
        ],
        "frames": recording.frames.things,
        "stacks": recording.stacks.things,
        "steps": [
            (one.file, one.line, one.table, one.labels, one.stack, one.printed, one.came_to)
            for one in recording.steps
        ],
        "stops": stops,
        "spans": [(span.first, span.last) for span in spans],
        "known": known,
        "output": list(map(without_secrets, recording.output.pieces)),
        "error": without_secrets(recording.error),
        "notice": recording.notice or recording.part,
        "asks": recording.asks,
        "needs": "",
    }
