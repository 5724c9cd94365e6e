"""Look inside a program's objects without running any of its code.

A property may deal a card, and `__iter__` may move a cursor. So these functions read only what an
object has stored, and loop only with the methods of Python's own types.
"""

import gc
import operator
import re
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import islice
from types import MemberDescriptorType
from typing import Any, TypeVar

Answer = TypeVar("Answer")

COLLECTIONS = (list, tuple, deque, set, frozenset)
PLAIN_VALUES = frozenset([int, float, bool, str, bytes, complex, type(None)])
MANGLED = re.compile(r"^_[A-Za-z]\w*?(?=__\w)")  # The '_Deck' of '_Deck__cards'.


def once_for_each_class(function: Callable[[type], Answer]) -> Callable[[type], Answer]:
    return cache(function)


@once_for_each_class
def base_of(kind: type) -> Any:
    """Return the built-in collection or dict that a class is, or None. A named tuple is neither."""
    if issubclass(kind, tuple) and fields_of(kind):
        return None
    return next((base for base in (*COLLECTIONS, dict) if issubclass(kind, base)), None)


def fields_of(kind: type) -> tuple[str, ...]:
    return next((vars(base)["_fields"] for base in kind.__mro__ if "_fields" in vars(base)), ())


@once_for_each_class
def is_our_card_list(kind: type) -> bool:
    """Tell whether a class is our Deck or Hand. The program has its own copy of that module."""
    return any(
        base.__name__ == "CardList" and base.__module__.endswith(".domain") for base in kind.__mro__
    )


def items_of(thing: Any, most: int) -> list[Any]:
    """Return the first items of a collection, or the first values of a dict."""
    if type(thing) is list:
        return thing[:most]
    base = base_of(type(thing))
    if is_our_card_list(type(thing)):
        return list(stored(thing).get("_cards", [])[:most])
    if base is None:
        return []
    return list(islice(base.values(thing) if base is dict else base.__iter__(thing), most))


def is_being_sorted(thing: Any) -> bool:
    """Tell whether `sort` is at work on a list, which Python marks by making it oddly small."""
    return type(thing) is list and thing.__sizeof__() < [].__sizeof__()


def entries_of(thing: Any, most: int) -> list[tuple[Any, Any]]:
    """Return the first items of a collection or a dict, each with its index or key."""
    if base_of(type(thing)) is dict:
        return list(islice(dict.items(thing), most))
    return list(enumerate(items_of(thing, most)))


@once_for_each_class
def slots_of(kind: type) -> dict[str, MemberDescriptorType]:
    return {
        name: slot
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, slot in vars(base).items()
        if type(slot) is MemberDescriptorType
    }


@once_for_each_class
def has_a_dict(kind: type) -> bool:
    return kind.__dictoffset__ != 0


def stored(thing: Any) -> dict[str, Any]:
    """Return the attributes that an object has stored, under their real names."""
    kind = type(thing)
    if issubclass(kind, tuple):
        return dict(zip(fields_of(kind), tuple.__iter__(thing), strict=False))
    found = {}
    if has_a_dict(kind):
        found.update(object.__getattribute__(thing, "__dict__"))
    for name, slot in slots_of(kind).items():
        with suppress(AttributeError):
            found[name] = slot.__get__(thing)
    return found


@cache
def as_written(name: str) -> str:
    return MANGLED.sub("", str(name))


def attributes_of(thing: object) -> dict[str, Any]:
    """Return an object's attributes, under the names that the program writes."""
    return {as_written(name): value for name, value in stored(thing).items()}


def copy_of(thing: Any) -> object:
    """Return a copy with lists and dicts of its own, made without asking the object's class."""
    kind = type(thing)
    if issubclass(kind, tuple):
        return tuple.__new__(kind, tuple.__iter__(thing))
    twin = object.__new__(kind)
    for name, value in stored(thing).items():
        if type(value) in (list, dict, set, deque):
            value = value.copy()
        if name in slots_of(kind):
            slots_of(kind)[name].__set__(twin, value)
        else:
            object.__getattribute__(twin, "__dict__")[name] = value
    return twin


def are_the_same(some: list[Any], others: list[Any]) -> bool:
    """Tell whether two lists hold the very same objects. `==` would run the program's code."""
    return len(some) == len(others) and all(map(operator.is_, some, others))


class Snapshot:
    """What some objects hold just now. To see whether that has changed is very quick."""

    def __init__(self) -> None:
        self.watched: list[object] = []
        self.contents: list[object] = []
        self.is_plain = True  # Whether all that can change is a number or a string, as in a card.

    def add(self, thing: object) -> None:
        watched = [thing]
        if has_a_dict(type(thing)):
            watched.append(object.__getattribute__(thing, "__dict__"))
        if base_of(type(thing)):  # A divider, so that no item can slip unseen into the next list.
            watched.append((None,))
        parts = items_of(thing, sys.maxsize) + list(stored(thing).values())
        self.is_plain = self.is_plain and PLAIN_VALUES.issuperset(map(type, parts))
        self.watched += watched
        self.contents += gc.get_referents(*watched)

    def add_class(self, kind: object) -> None:
        self.add(*gc.get_referents(vars(kind)))  # This is the dict behind the class's attributes.

    def has_changed(self) -> bool:
        contents = gc.get_referents(*self.watched)
        if not self.is_plain:
            return not are_the_same(contents, self.contents)
        try:
            return contents != self.contents  # This is several times quicker.
        except Exception:  # A number has made way for an object that cannot be compared with it.
            return True
