"""A short text for any value, made without running any of the program's code."""

from enum import Enum
from typing import Any

from app.teaching.replay.reading.objects import PLAIN_VALUES, base_of, entries_of, stored

LONGEST_VALUE, MOST_ITEMS = 40, 13
BRACKETS = {tuple: "(%s)", set: "{%s}", frozenset: "{%s}", dict: "{%s}"}
SAFE_MODULES = ("datetime", "decimal", "fractions")  # Their objects print as a class would expect.


def short_value(thing: Any, room: int = LONGEST_VALUE) -> str:
    kind, base = type(thing), base_of(type(thing))
    if kind is int and thing.bit_length() > 1000:
        text = "a huge number"
    elif kind is float:
        text = repr(round(thing, 6))
    elif kind in PLAIN_VALUES or kind is range:
        text = repr(thing[:room] if kind in (str, bytes) else thing)
    elif issubclass(kind, Enum):
        text = f"{kind.__name__}.{stored(thing).get('_name_')}"
    elif base:
        return BRACKETS.get(base, "[%s]") % short_items(thing, room - 2)
    else:
        text = str(thing) if kind.__module__ in SAFE_MODULES else f"<{kind.__name__}>"
    return text if len(text) <= room else f"{text[: room - 1]}…"


def short_items(collection: Any, room: int) -> str:
    texts: list[str] = []
    for key, item in entries_of(collection, MOST_ITEMS + 1):
        if room < 4 or len(texts) == MOST_ITEMS:
            return ", ".join([*texts, "…"])
        start = f"{short_value(key, room)}: " if base_of(type(collection)) is dict else ""
        texts.append(start + short_value(item, max(room - len(start), 4)))
        room -= len(texts[-1]) + 2
    return ", ".join(texts)
