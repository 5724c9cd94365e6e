"""How ranks and suits are written: by us, and by people."""

import re
import unicodedata
from collections.abc import Sequence

RANK_NAMES = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
RANK_CODES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUIT_NAMES = {"c": "Clubs", "d": "Diamonds", "h": "Hearts", "s": "Spades"}
SUIT_ICONS = {"c": "&clubs;", "d": "&diams;", "h": "&hearts;", "s": "&spades;"}

# What people write for each rank and suit.
RANK_WORDS = {
    1: ["a", "ace"],
    2: ["2", "two"],
    3: ["3", "three"],
    4: ["4", "four"],
    5: ["5", "five"],
    6: ["6", "six"],
    7: ["7", "seven"],
    8: ["8", "eight"],
    9: ["9", "nine"],
    10: ["10", "t", "0", "ten"],
    11: ["j", "jack"],
    12: ["q", "queen"],
    13: ["k", "king"],
}
SUIT_WORDS = {
    "c": ["c", "♣", "♧", "club", "clubs"],
    "d": ["d", "♦", "♢", "diamond", "diamonds"],
    "h": ["h", "♥", "♡", "❤", "heart", "hearts"],
    "s": ["s", "♠", "♤", "spade", "spades"],
}


RANK_OF = {word: rank for rank, words in RANK_WORDS.items() for word in words}
SUIT_OF = {word: suit for suit, words in SUIT_WORDS.items() for word in words}
RANK = f"(?P<rank>{'|'.join(RANK_OF)})"
SUIT = f"(?P<suit>{'|'.join(SUIT_OF)})"
RANK_FIRST = re.compile(f"{RANK}(?: of | )?{SUIT}")
SUIT_FIRST = re.compile(f"{SUIT} ?{RANK}")  # As bridge players write it.


def read_card(text: str) -> tuple[int, str]:
    """The rank and the suit of a card as people write it."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str such as 'QH', not {text!r}")
    # A phone puts a variation selector after a symbol, to choose how it is drawn.
    words = " ".join(re.sub("[\ufe0e\ufe0f]", "", text).replace("_", " ").lower().split())
    if len(words) == 1:  # Unicode has a character for each card, and names it in English.
        words = unicodedata.name(words, "").lower().removeprefix("playing card ")
    found = RANK_FIRST.fullmatch(words) or SUIT_FIRST.fullmatch(words)
    # 'kings' is not the king of spades.
    if not found or (len(found["rank"]) > 2 and words == found["rank"] + "s"):
        raise ValueError(f"{text!r} is not a card; write it like 'QH' or 'queen of hearts'")
    return RANK_OF[found["rank"]], SUIT_OF[found["suit"]]


def in_brief(codes: Sequence[str]) -> str:
    """Cards' codes on one short line. A bridge hand is the longest that is given whole."""
    return " ".join(codes if len(codes) <= 13 else [*codes[:10], "...", *codes[-2:]]) or "No Cards"
