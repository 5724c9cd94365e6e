"""The vocabulary of selections, and how text is split into it."""

import re
import unicodedata
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from ..cards.spelling import RANK_WORDS, SUIT_OF
from ..domain import STANDARD_CARDS, Card

Cards = frozenset[Card]
ALL = frozenset(STANDARD_CARDS)


class TermKind(Enum):
    RANK = auto()  # 'king', '2 to 9', 'face'
    QUALITY = auto()  # 'even': an adjective of rank.
    COMPARISON = auto()  # 'less than 6'
    SUIT = auto()
    COLOR = auto()
    WHOLE = auto()  # A card, or something in brackets: nothing reaches into it.


def of_ranks(ranks: Collection[int]) -> Cards:
    return frozenset(card for card in STANDARD_CARDS if card.rank in ranks)


def of_suits(suits: str) -> Cards:
    return frozenset(card for card in STANDARD_CARDS if card.suit in suits)


def sign(number: int) -> int:
    if number == 0:
        return 0
    return 1 if number > 0 else -1


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else RANK_WORDS[rank][-1] + "s"


def terms(words: str, kind: TermKind, cards: Cards) -> dict[str, tuple[TermKind, Cards]]:
    return dict.fromkeys(words.split(), (kind, cards))


# '0' is ten only in a card's code, such as 0H.
RANKS = {
    word: rank
    for rank, words in RANK_WORDS.items()
    for word in [*words, plural(rank), f"{words[0]}'s"]
    if word != "0"
}
# Books differ on these, so a page says which ranks it counted.
DISPUTED = {
    **terms("number numbers numbered", TermKind.QUALITY, of_ranks(range(2, 11))),
    **terms("even evens", TermKind.QUALITY, of_ranks([2, 4, 6, 8, 10])),
    **terms("odd odds", TermKind.QUALITY, of_ranks([3, 5, 7, 9])),
    **terms("prime primes", TermKind.QUALITY, of_ranks([2, 3, 5, 7])),
}
TERMS = {
    **{word: (TermKind.RANK, of_ranks([rank])) for word, rank in RANKS.items()},
    **{word: (TermKind.SUIT, of_suits(suit)) for word, suit in SUIT_OF.items()},
    **terms("red reds", TermKind.COLOR, of_suits("dh")),
    **terms("black blacks", TermKind.COLOR, of_suits("cs")),
    **terms("face faces picture pictures court courts", TermKind.RANK, of_ranks(range(11, 14))),
    **terms("all any anything everything", TermKind.WHOLE, ALL),
    **DISPUTED,
}

LESS, MORE = ["less", "lower", "smaller"], ["greater", "higher", "more", "bigger", "larger"]
# Each phrase, and the signs of (a card's rank - the rank named) that it takes in.
BEFORE_A_RANK = {
    **dict.fromkeys([f"{word} than or equal to" for word in LESS], (-1, 0)),
    **dict.fromkeys([f"{word} than or equal to" for word in MORE], (0, 1)),
    **dict.fromkeys(
        [f"no {word} than" for word in MORE] + ["at most", "up to", "<=", "≤"], (-1, 0)
    ),
    **dict.fromkeys([f"no {word} than" for word in LESS] + ["at least", ">=", "≥"], (0, 1)),
    **dict.fromkeys([f"{word} than" for word in LESS] + ["below", "under", "<"], (-1,)),
    **dict.fromkeys([f"{word} than" for word in MORE] + ["above", "over", ">"], (1,)),
}
AFTER_A_RANK = {
    f"{link} {word}": signs
    for link in ("or", "and")
    for words, signs in [
        ([*LESS, "below", "under"], (-1, 0)),
        ([*MORE, "above", "over", "up", "better"], (0, 1)),
    ]
    for word in words
}

RANGE = ("-", "to", "through")
EXCEPT = ("but not", "except for", "except", "excluding", "other than", "apart from")

ARTICLES = ("a", "an", "the")
RELATIVES = ("that", "which")
NOUNS = "card cards suit suits color colour colored coloured".split()
# The grammar skips these, so a word belongs here only if it never changes what is meant.
FILLERS = [*NOUNS, *RELATIVES, "is", "are", "in", "value", "rank"]
# These end a term, so that the 'A' before one is an ace, and no article.
ENDINGS = ") nor but except excluding other apart".split()
LINKS = (",", "or", "and", "of", "not")
VOCABULARY = {
    *TERMS,
    *FILLERS,
    *ARTICLES,
    *LINKS,
    *"( ) nor either neither both non between strictly inclusive exclusive from".split(),
    *" ".join([*BEFORE_A_RANK, *AFTER_A_RANK, *RANGE, *EXCEPT]).split(),
}


class Word(NamedTuple):
    """A word that says something, in lower case, and where it is among those that were typed."""

    text: str
    at: int


def split_words(text: str) -> list[str]:
    """Split into words and marks, less the decoration that typing and pasting add."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    text = text.replace("∪", " or ").replace("∩", " and ")
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", text)
    text = re.sub(r",\s*(?=or\b)", " ", text, flags=re.IGNORECASE)
    text = text.strip().strip("\"'“”‘").rstrip(",.? ")
    text = re.sub(r"^[Pp] ?\((.*)\)$", r"\1", text)
    text = re.sub(r"\b1(?= ?- ?\w| to | through )", "A", text)  # As in '1-10'.
    return re.findall(r"[<>]=?|[,()|≤≥-]|[^\s,()|<>≤≥-]+", text)


def join_words(words: list[str]) -> str:
    text = " ".join(words)
    return text.replace(" ,", ",").replace(" - ", "-").replace("( ", "(").replace(" )", ")")


def telling_words(typed: list[str]) -> list[Word]:
    """Drop the words that say nothing, such as 'card' and the 'a' of 'a heart'.

    The 'A' of 'A or K' is kept, since it is an ace.
    """
    lower = [word.lower() for word in typed]
    no_article_before = ("", *LINKS, *RANGE, *ENDINGS, *RELATIVES)
    return [
        Word(word, at)
        for at, (word, following) in enumerate(zip(lower, [*lower[1:], ""], strict=False))
        if word not in FILLERS and not (word in ARTICLES and following not in no_article_before)
    ]


def is_plural(word: str) -> bool:
    return len(word) > 2 and word.endswith("s") and not word[0].isdigit()
