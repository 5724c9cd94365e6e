"""List every variable of the program and of each call, with a short value."""

from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Any

from app.teaching.replay.reading.objects import PLAIN_VALUES, attributes_of, base_of, entries_of
from app.teaching.replay.reading.plain import is_a_card_word
from app.teaching.replay.reading.values import short_value
from app.teaching.replay.recording.record import Value
from app.teaching.replay.recording.table import CurrentTable
from app.teaching.replay.secrecy import PASSWORD, names_a_secret

MOST_PARTS = 12  # A list with more items than this is one value, whatever it holds.
MOST_VALUES, DEEPEST = 80, 3  # For one frame; and from a variable to an attribute.


class Lister:
    """Lists the frames of one step. An object that lies inside others is listed only once."""

    def __init__(self, table: CurrentTable) -> None:
        self.table, self.finder, self.recording = table, table.finder, table.recording
        self.listed: set[int] = set()

    def frame(self, name: str, variables: Mapping[str, Any]) -> int:
        named = [(one, thing) for one, thing in list(variables.items()) if is_a_value(one, thing)]
        self.listed.update(id(thing) for _, thing in named)
        values = [value for one, thing in named for value in self.values_of(one, thing, depth=0)]
        return self.recording.number_frame(name, values[:MOST_VALUES])

    def values_of(self, name: str, thing: Any, depth: int) -> Iterator[Value]:
        self.note_if_secret(name, thing)
        place = self.table.place_by_id.get(id(thing))
        if place and place.kind in ("holder", "card") and self.finder.has_real_cards:
            if id(thing) in self.table.filled:
                return  # It is sure to be drawn. Plain cards may yet turn out to be just numbers.
        elif depth < DEEPEST and (parts := self.parts_of(name, thing)):
            if depth == 0 or id(thing) not in self.listed:
                self.listed.add(id(thing))
                for part_name, part in parts:
                    yield from self.values_of(part_name, part, depth + 1)
            return
        number = self.recording.number_place(place) if place else None
        yield Value(name, short_value(thing), number)

    def parts_of(self, name: str, thing: Any) -> list[tuple[str, Any]]:
        """Return an object's attributes, or the items of a short list that has objects or cards."""
        kind = type(thing)
        if kind in PLAIN_VALUES:
            return []
        if not base_of(kind):
            attributes = attributes_of(thing) if self.finder.looks_into(kind) else {}
            return [(f"{name}.{key}", one) for key, one in attributes.items() if not callable(one)]
        entries = entries_of(thing, MOST_PARTS + 1)
        for key, item in entries:
            if type(key) is str:
                self.note_if_secret(key, item)
        if len(entries) > MOST_PARTS or not any(self.has_parts(item) for _, item in entries):
            return []
        return [(f"{name}[{short_value(key)}]", item) for key, item in entries]

    def has_parts(self, item: object) -> bool:
        place = self.table.place_by_id.get(id(item))
        return bool(place and place.kind != "group") or self.finder.looks_into(type(item))

    def note_if_secret(self, name: str, thing: Any) -> None:
        """A game's `secret_suit` or `secret_number` is no password, and must not be hidden."""
        if type(thing) not in (str, int) or not names_a_secret(name):
            return
        if type(thing) is int and thing.bit_length() > 1000:
            return
        is_of_the_game = type(thing) is int or is_a_card_word(thing) or self.finder.face_of(thing)
        if names_a_secret(name, (PASSWORD,)) or not is_of_the_game:
            self.recording.output.secrets.add(str(thing))


def is_a_value(name: str, thing: object) -> bool:
    """Tell a value from a function, a class, a module, and Python's own variables."""
    return not (name.startswith(("__", ".")) or callable(thing) or type(thing) is ModuleType)
