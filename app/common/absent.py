"""The absent stay in the class, on the way between a table, its groups and the setup form.

A table's `players` are those who are here, and its `away` has the others. Groups have the whole
class, and the places of the `absent`. The form lists the whole class, and `away` marks the absent.
"""

from collections.abc import Callable, Collection, Sequence
from difflib import SequenceMatcher

from app.address.names import MAX_NAME
from app.address.parameters import AWAY, PLAYERS
from app.address.query import Query

MOST_TO_COMPARE = 20  # Names that have changed. Comparing the spelling of more would be slow.


def away_of(names: Sequence[str], absent: Collection[int]) -> list[str]:
    away = [(place, name) for place, name in enumerate(names) if place in absent]
    return AWAY.write(away) if away else []


def at_a_table(names: Sequence[str], absent: Collection[int]) -> Query:
    present = [name for place, name in enumerate(names) if place not in absent]
    return {"players": PLAYERS.write(present), "away": away_of(names, absent)}


def in_the_form(names: Sequence[str], absent: Collection[int]) -> Query:
    return {"players": PLAYERS.write(names), "away": away_of(names, absent)}


def places_now(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """Follow each student from a place in the old list to a place in the new one, if there is one.

    A new name is a correction of one that has gone if it is spelled nearly alike, or else if it
    stands after the same neighbor.
    """
    old_words, new_words = list(map(words_in_order, old)), list(map(words_in_order, new))
    places = {place: place for place, name in enumerate(old[: len(new)]) if new[place] == name}

    def pair_the_rest(is_the_same: Callable[[int, int], bool]) -> None:
        free = sorted(set(range(len(new))) - set(places.values()))
        for before in sorted(set(range(len(old))) - set(places)):
            after = next((after for after in free if is_the_same(before, after)), None)
            if after is not None:
                places[before] = after
                free.remove(after)

    pair_the_rest(lambda before, after: old_words[before] == new_words[after])
    if 2 * len(places) < len(old):  # It is another class.
        return places
    if max(len(old), len(new)) - len(places) <= MOST_TO_COMPARE:
        pair_the_rest(lambda before, after: are_alike(old_words[before], new_words[after]))
    pair_the_rest(lambda before, after: after == places.get(before - 1, before - 1) + 1)
    return places


def words_in_order(name: str) -> str:
    """Return the same text for 'Wei Chen' and 'CHEN, Wei'."""
    return " ".join(sorted(name[:MAX_NAME].casefold().replace(",", " ").split()))


def are_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one, other).ratio() >= 0.8


def absent_now(typed: Query, old: Sequence[str], new: Sequence[str]) -> set[int]:
    """Return the places of the absent, once the teacher has edited the form's list."""
    places = places_now(old, new)
    away = AWAY.read(typed["away"]) if typed.get("away") else ()
    absent = {places[place] for place, _ in away if place in places}
    return absent if len(absent) < len(new) else set()  # Nobody would be left to deal to.
