"""The cards of a program that has no real ones: numbers, ranks and short words, in lists."""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from app.cards.spelling import RANK_CODES, SUIT_OF
from app.teaching.replay.reading.faces import LONGEST_RANK, NUMBERS, RANK_WORDS, Face, FaceKind

Row = list[str]  # What a list holds at some step, in lower case.

MOST_ITEMS = 520
SMALLEST_DECK = 12
LONGEST_ANSWER = 4  # In words, such as a row and a column twice. More are cards that were typed.
LONGEST_WORD = 10  # In a pair such as ('Yellow', 'Reverse').
FEWEST_TILES = 14  # In a list of so many pairs or short strings, each is one plain card.
FEWEST_PAIRS = 3  # So is each in a list that has just two of everything, as Memory's does.
PLACEHOLDER = re.compile(r"[*?#_Xx .-]{1,3}")  # It stands for a card that is face down, or gone.


def is_a_rank(item: object) -> bool:
    return type(item) is int or (type(item) is str and item[:20].lower() in (*RANK_WORDS, *NUMBERS))


def is_blank(item: object) -> bool:
    """Tell whether an item only keeps the place of a card that has been taken."""
    return item is None or (type(item) is str and not item[:20].strip())


def blank_face(item: object) -> Face:
    return Face(FaceKind.BLANK, "None" if item is None else "")


def is_a_card_word(text: str) -> bool:
    return is_a_rank(text) or text[:20].lower() in SUIT_OF or bool(PLACEHOLDER.fullmatch(text))


def as_a_tile(thing: Any) -> str:
    """Write a pair such as (3, 12) as '3,12', and 'Red 7' as 'Red,7'. Anything else is ''."""
    if type(thing) is str:
        parts: list[Any] = thing[:40].split()
    else:
        parts = list(thing) if type(thing) in (list, tuple) and len(thing) == 2 else []
        parts = [part for part in parts if type(part) is not bool]
    for part in parts:
        is_small = type(part) is int and 0 <= part < 100
        if not is_small and not (type(part) is str and 0 < len(part) <= LONGEST_WORD):
            return ""
    return ",".join(map(str, parts)) if len(parts) <= 3 else ""


def plain_faces(items: list[Any], tiles: set[str]) -> list[Face] | None:
    """Return a face for each item, or None. `tiles` has, and gains, the words of a long list."""
    if len(items) > MOST_ITEMS or all(map(is_blank, items)):
        return None
    if len(items) >= 2 * FEWEST_PAIRS and all(map(as_a_tile, items)):
        copies = Counter(map(as_a_tile, items))
        are_pairs = len(copies) >= FEWEST_PAIRS and set(copies.values()) == {2}
        tiles.update(copies if are_pairs or len(items) >= FEWEST_TILES else ())
    faces = []
    for item in items:
        if type(item) is float or (type(item) is int and not 0 <= item < 10**LONGEST_RANK):
            faces.append(Face(FaceKind.AMOUNT))
        elif is_blank(item):
            faces.append(blank_face(item))
        elif type(item) is int or (type(item) is str and is_a_card_word(item)):
            faces.append(Face(FaceKind.BARE, str(item)))
        elif as_a_tile(item) in tiles:
            faces.append(Face(FaceKind.BARE, as_a_tile(item)))
        else:
            return None
    return faces


def is_a_deck(history: list[Row]) -> bool:
    """Tell whether a long list is ever shuffled or dealt from."""
    return any(
        len(old) >= SMALLEST_DECK and new[: len(old)] != old for old, new in pairwise(history)
    )


def are_no_cards(history: list[Row], in_a_deck: set[str], is_typed: bool) -> bool:
    """Tell whether a list is a table of names, a tally, an answer, or numbers from no deck."""
    first = history[0]
    are_suits = all(text in SUIT_OF for text in first)
    are_ranks = sorted(RANK_WORDS.get(text, text) for text in first) == sorted(RANK_CODES)
    strangers = [text for text in first if text.isdigit() and text not in in_a_deck]
    return (
        ((are_suits or are_ranks) and all(row == first for row in history))
        or (len(first) > 1 and set(first) == {"0"})
        or (is_typed and len(first) <= LONGEST_ANSWER)
        or (bool(in_a_deck) and 2 * len(strangers) >= len(first))
    )
