"""Poker hands: what each is called, and which beats which."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..domain import Card, check_card
from .arguments import check_list

NAMES = [
    "High card",
    "Pair",
    "Two pair",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
    "Five of a kind",
]
ACE = 14


@dataclass(frozen=True, order=True)
class PokerHand:
    """Two of these compare by strength, and then rank by rank."""

    strength: int  # The place of its name in NAMES.
    ranks: tuple[int, ...]  # Of the cards that count, the most telling first.

    @property
    def name(self) -> str:
        return NAMES[self.strength]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}: {' '.join(map(str, self.ranks))}>"


def poker_hand(cards: Iterable[Card]) -> PokerHand:
    """The best hand of up to five of the cards.

    >>> kings = poker_hand(Card.parse(code) for code in "KH KS 9D 4C 2C".split())
    >>> kings.name
    'Pair'
    >>> kings > poker_hand(Card.parse(code) for code in "KC KD 8H 7S 6S".split())
    True
    """
    check_list("cards", cards, "[Card(12, 'h'), Card.parse('AD')]")
    ranks, suits = [], []
    for card in cards:
        check_card(card, "in a poker hand")
        ranks.append(card.high_rank)
        suits.append(card.suit)
    if not ranks:
        raise ValueError("a poker hand needs at least one card; test `if hand:` first")
    name = name_of(ranks, suits)
    return PokerHand(NAMES.index(name), tuple(telling_ranks(name, ranks, suits)[:5]))


def name_of(ranks: list[int], suits: list[str]) -> str:
    """The highest name that applies to the cards with these ranks and suits."""
    alike = sorted(map(ranks.count, set(ranks)))  # Such as [1, 2, 2] for two pair.
    most, has_another_pair = alike[-1], len(alike) > 1 and alike[-2] >= 2
    if most >= 5:
        return "Five of a kind"
    suited = flushes(ranks, suits)
    if suited and any(map(straight, suited)):
        return "Straight flush"
    if most == 4:
        return "Four of a kind"
    if most == 3 and has_another_pair:
        return "Full house"
    if suited:
        return "Flush"
    if len(alike) >= 5 and straight(ranks):
        return "Straight"
    if most == 3:
        return "Three of a kind"
    if most == 2:
        return "Two pair" if has_another_pair else "Pair"
    return "High card"


def telling_ranks(name: str, ranks: list[int], suits: list[str]) -> list[int]:
    """The ranks that decide between two hands of one name, the most telling first."""
    if name == "Straight flush":
        return max(map(straight, flushes(ranks, suits)))
    if name == "Flush":
        return max(flushes(ranks, suits))
    if name == "Straight":
        return straight(ranks)
    alike, rest = commonest(sorted(ranks, reverse=True))
    if name in ("Full house", "Two pair"):
        pair = next(rank for rank in rest if rest.count(rank) >= 2)
        return alike + [pair, pair] + [rank for rank in rest if rank != pair]
    return alike + rest  # The highest of the rest are the kickers.


def commonest(ranks: list[int]) -> tuple[list[int], list[int]]:
    """The largest set of one rank, and the rest. Sets of five or more are all as large."""
    best = max(ranks, key=lambda rank: (min(ranks.count(rank), 5), rank))
    return [best] * ranks.count(best), [rank for rank in ranks if rank != best]


def straight(ranks: list[int]) -> list[int]:
    """The highest five ranks in a row, if there are any. An ace can also be a 1."""
    different = sorted({*ranks, 1} if ACE in ranks else {*ranks}, reverse=True)
    for start in range(len(different) - 4):
        if different[start] - different[start + 4] == 4:
            return different[start : start + 5]
    return []


def flushes(ranks: list[int], suits: list[str]) -> list[list[int]]:
    """For each suit that has five cards or more, its ranks, highest first."""
    found = []
    for suit in set(suits):
        if suits.count(suit) >= 5:
            in_suit = [rank for rank, its in zip(ranks, suits, strict=True) if its == suit]
            found.append(sorted(in_suit, reverse=True))
    return found
