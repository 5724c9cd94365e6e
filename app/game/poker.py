"""Poker hands: what each is called, and which beats which."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.cards.arguments import check_list
from app.domain import Card, check_card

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
    by_suit: dict[str, list[int]] = {}
    for card in cards:
        check_card(card, "in a poker hand")
        by_suit.setdefault(card.suit, []).append(card.high_rank)
    if not by_suit:
        raise ValueError("a poker hand needs at least one card; test `if hand:` first")

    ranks = sorted([rank for suit in by_suit.values() for rank in suit], reverse=True)
    hands = [of_a_kind(ranks)]
    if run := straight(ranks):
        hands.append(called("Straight", run))
    for suit in by_suit.values():
        if len(suit) >= 5:
            hands.append(flush(sorted(suit, reverse=True)))
    return max(hands)


# Each of these is given its ranks highest first.


def called(name: str, ranks: list[int]) -> PokerHand:
    return PokerHand(NAMES.index(name), tuple(ranks[:5]))


def of_a_kind(ranks: list[int]) -> PokerHand:
    """The best that can be made of ranks that are alike. The highest of the rest are kickers."""
    alike, rest = commonest(ranks)
    if len(alike) >= 5:
        return called("Five of a kind", alike)
    if len(alike) == 4:
        return called("Four of a kind", alike + rest)
    if len(alike) == 1:
        return called("High card", ranks)

    pairs = [rank for rank in rest if rest.count(rank) >= 2]
    if not pairs:
        return called("Three of a kind" if len(alike) == 3 else "Pair", alike + rest)
    kickers = [rank for rank in rest if rank != pairs[0]]
    return called("Full house" if len(alike) == 3 else "Two pair", alike + pairs[:2] + kickers)


def commonest(ranks: list[int]) -> tuple[list[int], list[int]]:
    """The largest set of one rank, and the rest. Sets of five or more are all as large."""
    best = max(ranks, key=lambda rank: min(ranks.count(rank), 5))  # Of equals, max takes the first.
    return [best] * ranks.count(best), [rank for rank in ranks if rank != best]


def straight(ranks: list[int]) -> list[int]:
    """The highest five ranks in a row, if there are any. An ace can also be a 1."""
    different = sorted({*ranks, 1} if ACE in ranks else {*ranks}, reverse=True)
    for start in range(len(different) - 4):
        if different[start] - different[start + 4] == 4:
            return different[start : start + 5]
    return []


def flush(ranks: list[int]) -> PokerHand:
    """The best of five or more cards of one suit."""
    if run := straight(ranks):
        return called("Straight flush", run)
    return called("Flush", ranks)
