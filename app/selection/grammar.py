"""The words that select cards, and how they combine. Saved links deal by these rules."""

import re
import unicodedata
from collections.abc import Callable, Sequence

from app.cards.spelling import RANK_CODES, RANK_FIRST, RANK_OF, RANK_WORDS, SUIT_OF
from app.domain import STANDARD_CARDS, Card

Cards = frozenset[Card]


def where(test: Callable[[Card], bool]) -> Cards:
    return frozenset(filter(test, STANDARD_CARDS))


def of_ranks(low: int, high: int) -> Cards:
    return where(lambda card: low <= card.rank <= high)


def of_suits(suits: str) -> Cards:
    return where(lambda card: card.suit in suits)


def plural(rank: int) -> str:
    return "sixes" if rank == 6 else RANK_WORDS[rank][-1] + "s"


ALL = frozenset(STANDARD_CARDS)
# '0' is ten only in a card's code, such as 0H.
RANKS = {
    word: rank
    for rank, words in RANK_WORDS.items()
    for word in [*words, plural(rank), f"{words[0]}'s"]
    if word != "0"
}
TERMS = {
    **{word: of_ranks(rank, rank) for word, rank in RANKS.items()},
    **{word: of_suits(suit) for word, suit in SUIT_OF.items()},
    **dict.fromkeys(["red", "reds"], of_suits("dh")),
    **dict.fromkeys(["black", "blacks"], of_suits("cs")),
    **dict.fromkeys(["face", "faces"], of_ranks(11, 13)),
    **dict.fromkeys(["all", "any"], ALL),
}
UNITE = (",", "or")
INTERSECT = ("and", "of")
RANGE = ("-", "to")
NOUNS = ("card", "cards")
ARTICLES = ("a", "an", "the")
KEYWORDS = (*UNITE, *INTERSECT, *RANGE, "not")
EXAMPLES = "'hearts', 'red face', 'A-10', 'QH' or 'kings or queens'"


class SelectionError(ValueError):
    """Words that select nothing for certain. `wordings` are whole texts to try in their place."""

    def __init__(self, message: str, wordings: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.wordings = wordings


def select(text: str) -> list[Card]:
    """Return the cards that the words describe, in standard order.

    >>> [card.code for card in select("red kings or the ace of clubs")]
    ['AC', 'KD', 'KH']
    """
    chosen = Reader(text).union()
    return [card for card in STANDARD_CARDS if card in chosen]


def split_words(text: str) -> list[str]:
    """Split into words, commas and dashes, less the decoration that typing and pasting add."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", text)
    text = re.sub(r",\s*(?=or\b)", " ", text, flags=re.IGNORECASE)
    return re.findall(r"[,-]|[^\s,-]+", text.strip().strip("\"'“”‘").rstrip(",.? "))


class Reader:
    """Reads from left to right, with a method for each level of the grammar.

    union        = intersection, then more after ',' or 'or'
    intersection = term, then more after a space, 'and' or 'of'
    term         = 'not' term | rank '-' rank | rank 'of' suit | a word such as 'red' | a card
    """

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise TypeError(f"text must be a str such as 'red kings', not {text!r}")
        typed = split_words(text)
        self.words = [
            word
            for word, following in zip(typed, [*typed[1:], ""], strict=False)
            if not is_filler(word.lower(), following.lower())
        ]
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        """The word to come, in lower case; '' at the end."""
        position = self.at + ahead
        return self.words[position].lower() if position < len(self.words) else ""

    def skip(self, words: Sequence[str]) -> bool:
        found = self.peek() in words
        if found:
            self.at += 1
        return found

    def reworded(self, start: int, end: int, *replacement: str) -> str:
        """The whole text, with some of its words replaced."""
        text = " ".join([*self.words[:start], *replacement, *self.words[end:]])
        return text.replace(" ,", ",").replace(" - ", "-")

    def union(self) -> Cards:
        cards = self.intersection()
        while self.skip(UNITE):
            cards |= self.intersection()
        return cards

    def intersection(self) -> Cards:
        cards = self.term()
        while self.peek() not in ("", *UNITE):
            joint = self.at
            self.skip(INTERSECT)
            start = self.at
            cards &= self.term()
            if not cards:
                wording = self.reworded(joint, start, "or")
                raise SelectionError(
                    f"no card is all of these at once; for either kind, write {wording!r}",
                    [wording],
                )
        return cards

    def term(self) -> Cards:
        negated = False
        while self.skip(["not"]):
            negated = not negated
        cards = self.plain_term()
        if negated and cards == ALL:
            raise SelectionError(f"that leaves no card; try {EXAMPLES}")
        return ALL - cards if negated else cards

    def plain_term(self) -> Cards:
        word, link, last = self.peek(), self.peek(1), self.peek(2)
        if word in RANKS and link in RANGE:
            return self.rank_range()
        # One term, so that 'not the queen of spades' is the other 51.
        if word in RANKS and link == "of" and last in SUIT_OF:
            self.at += 3
            return TERMS[word] & TERMS[last]
        if word in ("", *KEYWORDS):
            place = f"before {word!r}" if word else "at the end"
            raise SelectionError(f"a term is missing {place}; try {EXAMPLES}")
        cards = TERMS[word] if word in TERMS else frozenset([self.card()])
        self.at += 1
        return cards

    def rank_range(self) -> Cards:
        if self.peek(2) not in RANKS:
            raise SelectionError("a range needs a rank at each end, as in 'A-10' or '2 to 9'")
        low, high = RANKS[self.peek()], RANKS[self.peek(2)]
        if low > high:
            first, last = RANK_CODES[low - 1], RANK_CODES[high - 1]
            ranges = [f"{last}-{first}", *([f"{first}-K or A"] if high == 1 else [])]
            raise SelectionError(
                f"'{first}-{last}' runs backward, as aces are low and kings high; "
                f"write {' or '.join(map(repr, ranges))}",
                # With other terms beside it, the 'or' would change what they apply to.
                ranges if len(self.words) == 3 else [],
            )
        self.at += 3
        return of_ranks(low, high)

    def card(self) -> Card:
        word = self.words[self.at]
        # Not all that Card.parse reads: a slip such as 'ha' must not pass for the ace of hearts.
        found = RANK_FIRST.fullmatch(word.lower())
        if not found:
            raise SelectionError(f"{word!r} is an unknown word; try {EXAMPLES}")
        card = Card(RANK_OF[found["rank"]], SUIT_OF[found["suit"]])
        if word.endswith("s") and word[:-1].lower() in RANK_WORDS[card.rank]:
            meanings = [plural(card.rank), card.code]
            raise SelectionError(
                f"{word!r} could be all the {meanings[0]} or the {card}; "
                f"write {meanings[0]!r} or {meanings[1]!r}",
                [self.reworded(self.at, self.at + 1, meaning) for meaning in meanings],
            )
        return card


def is_filler(word: str, following: str) -> bool:
    """'card' says nothing, nor does the 'a' of 'a heart'. The 'A' of 'A or K' is an ace."""
    return word in NOUNS or (word in ARTICLES and following not in ("", *KEYWORDS))
