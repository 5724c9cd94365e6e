"""The ways in which programs write a card.

A recording writes each of the 52 cards as one letter, in standard order, so a hand is a short word.
"""

import re
from enum import Enum
from functools import lru_cache
from string import ascii_letters

from app.cards.spelling import RANK_OF, SUIT, SUIT_NAMES, SUIT_OF
from app.replay.objects import PLAIN_VALUES, stored

LETTERS = ascii_letters
NO_CARD = "?"
RANKS = RANK_OF | {"1": 1, "one": 1, "11": 11, "12": 12, "13": 13, "14": 1}
RANK = f"(?P<rank>{'|'.join(RANKS)})"
# Any text after the name starts with punctuation, as in 'King of Spades : 13 points'.
NAMES = [
    re.compile(rf"\W*?(?:the )?{name}\s*(?:$|[^\w\s])")
    for name in (f"{RANK}(?: of |[ -]*){SUIT}", f"{SUIT}[ -]*{RANK}")
]
DECORATION = re.compile("\x1b\\[[0-9;]*m|[\ufe0e\ufe0f]")  # A terminal's colors, and emoji marks.
RANK_ATTRIBUTES = ["rank", "face", "number", "val", "value"]  # A king's value may be just 10.


def letter_of(rank: int, suit: str) -> str:
    return LETTERS[list(SUIT_NAMES).index(suit) * 13 + rank - 1]


@lru_cache(maxsize=4096)
def card_in_text(text: str) -> str | None:
    words = DECORATION.sub("", text[:200]).replace("_", " ").lower()
    for name in NAMES:
        found = name.match(words)
        # 'Kings' is not the king of spades.
        if found and not (len(found["rank"]) > 2 and f"{found['rank']}s" in found[0]):
            return letter_of(RANKS[found["rank"]], SUIT_OF[found["suit"]])
    return None


def word_for(part: object) -> str:
    """Return a rank or a suit as text, whether it is a string, a number or an Enum's member."""
    if issubclass(type(part), Enum):
        part = stored(part).get("_name_")
    elif type(part) not in PLAIN_VALUES:
        part = stored(part).get("name")
    if type(part) is int and 1 <= part <= 14:
        return str(part)
    return DECORATION.sub("", part[:20]).strip().lower() if type(part) is str else ""


def card_in_pair(first: object, second: object) -> str | None:
    for rank, suit in [(word_for(first), word_for(second)), (word_for(second), word_for(first))]:
        if rank in RANKS and suit in SUIT_OF:
            return letter_of(RANKS[rank], SUIT_OF[suit])
    return None


def card_in_attributes(attributes: dict[str, object]) -> str | None:
    plain = {name.lstrip("_").lower(): value for name, value in attributes.items()}
    suit = plain.get("suit", plain.get("suite"))
    cards = (card_in_pair(plain[name], suit) for name in RANK_ATTRIBUTES if name in plain)
    return next(filter(None, cards), None)
