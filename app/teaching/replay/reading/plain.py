"""The cards of a program that has no real ones: numbers, ranks and short words, in lists."""

import re
from typing import Any

from app.cards.spelling import SUIT_OF
from app.teaching.replay.reading.faces import LONGEST_RANK, NUMBERS, RANK_WORDS, Face, FaceKind

MOST_ITEMS = 520
LONGEST_WORD = 10  # In a pair such as ('Yellow', 'Reverse').
FEWEST_TILES = 14  # In a list of so many pairs or short strings, each is one plain card.
PLACEHOLDER = re.compile(r"[*?#_Xx .-]{1,3}")  # It stands for a card that is face down, or gone.


def is_a_rank(item: object) -> bool:
    return type(item) is int or (type(item) is str and item[:20].lower() in (*RANK_WORDS, *NUMBERS))


def is_a_card_word(text: str) -> bool:
    return is_a_rank(text) or text[:20].lower() in SUIT_OF or bool(PLACEHOLDER.fullmatch(text))


def as_a_tile(thing: Any) -> str:
    """Write a pair such as (3, 12) as '3,12', and 'Red 7' as 'Red,7'. Anything else is ''."""
    if type(thing) is str:
        parts: list[Any] = thing[:40].split()
    else:
        parts = list(thing) if type(thing) in (list, tuple) and len(thing) == 2 else []
    for part in parts:
        is_small = type(part) is int and 0 <= part < 100
        if not is_small and not (type(part) is str and 0 < len(part) <= LONGEST_WORD):
            return ""
    return ",".join(map(str, parts)) if len(parts) <= 3 else ""


def plain_faces(items: list[Any], tiles: set[str]) -> list[Face] | None:
    """Return a face for each item, or None. `tiles` has, and gains, the words of a long list."""
    if len(items) > MOST_ITEMS or all(item is None for item in items):
        return None
    if len(items) >= FEWEST_TILES and all(map(as_a_tile, items)):
        tiles.update(map(as_a_tile, items))
    faces = []
    for item in items:
        if type(item) is float or (type(item) is int and not 0 <= item < 10**LONGEST_RANK):
            faces.append(Face(FaceKind.AMOUNT))
        elif item is None or type(item) is int or (type(item) is str and is_a_card_word(item)):
            faces.append(Face(FaceKind.BARE, str(item)))
        elif as_a_tile(item) in tiles:
            faces.append(Face(FaceKind.BARE, as_a_tile(item)))
        else:
            return None
    return faces
