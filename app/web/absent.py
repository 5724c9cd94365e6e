"""The absent stay in the class, on the way between a table, its groups and the setup form.

A table's `players` are those who are here, and its `away` has the others. Groups have the whole
class, and the places of the `absent`. The form lists the whole class, and `away` marks the absent.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress

from app.address.parameters import ABSENT, AWAY, PLAYERS
from app.address.query import Query
from app.address.refusal import Refusal
from app.table.setup import whole_class


def away_of(names: Sequence[str], absent: Collection[int]) -> list[str]:
    away = [(place, name) for place, name in enumerate(names) if place in absent]
    return AWAY.write(away) if away else []


def at_a_table(names: Sequence[str], absent: Collection[int]) -> Query:
    present = [name for place, name in enumerate(names) if place not in absent]
    return {"players": PLAYERS.write(present), "away": away_of(names, absent)}


def in_groups(names: Sequence[str], absent: Collection[int]) -> Query:
    places = ABSENT.write(sorted(absent)) if absent else []
    return {"players": PLAYERS.write(names), "absent": places}


def in_the_form(names: Sequence[str], absent: Collection[int]) -> Query:
    return {"players": PLAYERS.write(names), "away": away_of(names, absent)}


def class_for_the_form(query: Query) -> Query:
    """Return the form's fields for the class in a refused address, if that much can be read."""
    with suppress(Refusal):
        names = PLAYERS.read(query["players"]) if query.get("players") else PLAYERS.default
        if query.get("away"):
            return in_the_form(*whole_class(names, AWAY.read(query["away"])))
        if query.get("absent"):
            return in_the_form(names, ABSENT.read(query["absent"]))
    return {}


def places_now(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """Follow each student from a place in the old list to a place in the new one, if there is one.

    A new name is a correction if it stands where a name has gone, after the same neighbor.
    """
    places = {place: place for place, name in enumerate(old[: len(new)]) if new[place] == name}
    free = [place for place in range(len(new)) if place not in places]
    for place, name in enumerate(old):
        namesakes = [other for other in free if new[other] == name]
        if place not in places and namesakes:
            places[place] = namesakes[0]
            free.remove(namesakes[0])
    if 2 * len(places) < len(old):  # It is another class.
        return places
    for place in range(len(old)):
        same_spot = places.get(place - 1, place - 1) + 1
        if place not in places and same_spot in free:
            places[place] = same_spot
            free.remove(same_spot)
    return places


def absent_now(typed: Query, old: Sequence[str], new: Sequence[str]) -> set[int]:
    """Return the places of the absent, once the teacher has edited the form's list."""
    places = places_now(old, new)
    away = AWAY.read(typed["away"]) if typed.get("away") else ()
    absent = {places[place] for place, _ in away if place in places}
    return absent if len(absent) < len(new) else set()  # Nobody would be left to deal to.
