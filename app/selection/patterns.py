"""Conditions that compare the drawn cards with each other. Such a one must be the only one."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from app.cards.poker import NAMES, name_of
from app.domain import Card
from app.selection.errors import SelectionError

# Each test, and the attribute of a Card that it compares.
LIKENESSES = {
    "same suit": "suit",
    "same color": "color",
    "same rank": "rank",
    "different suits": "suit",
    "different colors": "color",
    "different ranks": "rank",
}
SPLITS = {"suits split": "suit", "ranks split": "rank"}
# Each test, and the name that poker gives it.
POKER_HANDS = {
    name.lower() if re.match("High|Two|Three|Four|Five", name) else f"a {name.lower()}": name
    for name in NAMES
}
PATTERNS = [*LIKENESSES, *SPLITS, *POKER_HANDS]


@dataclass(frozen=True)
class Likeness:
    """The cards are all alike in something, or all different, as in 'same suit'."""

    test: str
    words = ""

    @property
    def attribute(self) -> str:
        return LIKENESSES[self.test]

    @property
    def is_same(self) -> bool:
        return self.test.startswith("same")

    def holds(self, hand: Sequence[Card]) -> bool:
        different = len({getattr(card, self.attribute) for card in hand})
        return different == (1 if self.is_same else len(hand))


@dataclass(frozen=True)
class Split:
    """The suits or the ranks have some counts, in any order, as in 'suits split 4-4-3-2'."""

    test: str
    counts: tuple[int, ...]  # The largest first.

    @property
    def attribute(self) -> str:
        return SPLITS[self.test]

    @property
    def words(self) -> str:
        return "-".join(map(str, self.counts))

    def holds(self, hand: Sequence[Card]) -> bool:
        counts = Counter(getattr(card, self.attribute) for card in hand).values()
        return tuple(sorted(counts, reverse=True)) == self.counts


@dataclass(frozen=True)
class PokerName:
    """The hand has one of poker's names, as in 'two pair'."""

    test: str
    words = ""

    @property
    def name(self) -> str:
        return POKER_HANDS[self.test]

    def holds(self, hand: Sequence[Card]) -> bool:
        return name_of([card.high_rank for card in hand], [card.suit for card in hand]) == self.name


Pattern = Likeness | Split | PokerName


def pattern_of(test: str, words: str, size: int, replaces: bool) -> Pattern:
    if test in SPLITS:
        return Split(test, counts_in(words, size))
    if words:
        raise SelectionError(f"{test!r} takes no cards; empty this, or choose 'all are'")
    if test in LIKENESSES:
        return Likeness(test)
    if size != 5 or replaces:
        raise SelectionError(f"{test!r} is a poker hand, so it needs 5 cards and no replacement")
    return PokerName(test)


def counts_in(words: str, size: int) -> tuple[int, ...]:
    if not re.fullmatch(r"\d{1,2}(( ?[-–,] ?| )\d{1,2})*", words, re.ASCII):
        raise SelectionError("a split is some counts with hyphens between, such as 4-4-3-2")
    counts = sorted(filter(None, map(int, re.findall(r"\d+", words))), reverse=True)
    if sum(counts) != size:
        raise SelectionError(f"the split {words} adds up to {sum(counts)}, and not to {size} cards")
    return tuple(counts)


def poker_test_in(text: str) -> str:
    """Return the test that some words name, such as 'two pair' for '2 Pairs', or else ''."""
    return next((test for test in POKER_HANDS if main_words(test) == main_words(text)), "")


def main_words(text: str) -> list[str]:
    numbers = {"2": "two", "3": "three", "4": "four", "5": "five"}
    words = [numbers.get(word, word) for word in re.findall(r"[^\W_]+", text.lower())]
    return [word.removesuffix("s") for word in words if word not in ("a", "one", "1")]
