"""How ranks and suits are written: by us, and by people."""

import re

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


def read_card(text: str) -> tuple[int, str]:
    """The rank and the suit of a card as people write it."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str such as 'QH', not {text!r}")
    # A phone puts a variation selector after a suit, to choose how it is drawn.
    tidy = " ".join(re.sub("[\ufe0e\ufe0f]", "", text).lower().split())
    for suit, suit_words in SUIT_WORDS.items():
        for word in filter(tidy.endswith, suit_words):
            rank_word = tidy.removesuffix(word).removesuffix(" of ").strip()
            for rank, rank_words in RANK_WORDS.items():
                if rank_word in rank_words:
                    return rank, suit
    raise ValueError(f"{text!r} is not a card; write it like 'QH' or 'queen of hearts'")
