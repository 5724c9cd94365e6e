"""Check a replay that has come from the sandbox, where the program could have written anything."""

import json
import re
from typing import Any

from app.cards.spelling import RANK_CODES

CODE = re.compile(rf"\?|(?:{'|'.join(RANK_CODES)})[CDHS]|\[.{{0,60}}\]", re.DOTALL)
# A list stands for any number of its item, a tuple for just those items, and a set for a choice.
PLACE = {
    "kind": str,
    "name": str,
    "function": str,
    "depth": int,
    "class_name": str,
    "owner": {int, type(None)},
    "width": int,
    "most": int,
    "steps": (int, int),
    "absences": [(int, int)],
    "foldedFrom": {int, type(None)},
    "isGrid": bool,
}
SHAPE = {
    "places": [PLACE],
    "holdings": [(int, str, [str], [str])],
    "tables": [[int]],
    "labels": [[(int, int, str)]],
    "values": [(str, str, {int, type(None)})],
    "frames": [(str, [int])],
    "stacks": [[int]],
    "steps": [(int, int, int, int, int, int, {bool, type(None)})],
    "known": [(int, str)],
    "plain": [(str, str, str)],
    "blanks": str,
    "stops": [int],
    "spans": [(int, int)],
    "output": [str],
    "codes": dict,
    "error": str,
    "notice": str,
    "asks": bool,
    "needs": str,
}


def checked_replay(message: str) -> dict[str, Any] | None:
    """Return the replay in a message, or None if the page's script could not draw it."""
    try:
        sent = json.loads(message)
        replay = {key: sent[key] for key in SHAPE}
    except (KeyError, RecursionError, TypeError, ValueError):
        return None
    return replay if has_shape(replay, SHAPE) and holds_together(replay) else None


def has_shape(value: Any, shape: Any) -> bool:
    if isinstance(shape, list):
        return type(value) is list and all(has_shape(item, shape[0]) for item in value)
    if isinstance(shape, tuple):
        is_as_long = type(value) is list and len(value) == len(shape)
        return is_as_long and all(map(has_shape, value, shape))
    if isinstance(shape, dict):
        has_the_keys = type(value) is dict and value.keys() == shape.keys()
        return has_the_keys and all(has_shape(value[key], shape[key]) for key in shape)
    return type(value) in shape if isinstance(shape, set) else type(value) is shape


def holds_together(replay: dict[str, Any]) -> bool:
    """Tell whether each number and each letter stands for something that the replay has."""
    places, codes, steps = replay["places"], replay["codes"], replay["steps"]
    references = [
        (places, [holding[0] for holding in replay["holdings"]]),
        (places, [label[0] for labels in replay["labels"] for label in labels]),
        (replay["holdings"], [number for table in replay["tables"] for number in table]),
        ([0], [step[0] for step in steps]),  # It has one file.
        (replay["tables"], [step[2] for step in steps]),
        (replay["labels"], [step[3] for step in steps]),
        (replay["stacks"], [step[4] for step in steps]),
        (replay["frames"], [number for stack in replay["stacks"] for number in stack]),
        (replay["values"], [number for _, frame in replay["frames"] for number in frame]),
        ([0, *replay["output"]], [step[5] for step in steps]),
        (steps, [0, *replay["stops"], *(end for span in replay["spans"] for end in span)]),
    ]
    return (
        all(0 <= number < len(things) for things, numbers in references for number in numbers)
        and all(place["kind"] in ("holder", "card", "box", "group") for place in places)
        and all(one["owner"] is None or 0 <= one["owner"] < at for at, one in enumerate(places))
        and all(type(code) is str and CODE.fullmatch(code) for code in codes.values())
        and all(suit in ("", "C", "D", "H", "S") for _, _, suit in replay["plain"])
        and {one for one in codes if codes[one][0] == "["} == {one[0] for one in replay["plain"]}
        and set(replay["blanks"]) <= codes.keys()
        and set("".join(holding[1] for holding in replay["holdings"])) <= codes.keys()
    )
