"""Count the draws that give each total, or each poker hand.

Draws are counted in order, so the same counting serves with and without replacement.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import comb, factorial, perm, prod

from app.cards.poker import ACE, NAMES, name_of
from app.domain import Card

# Squaring the count of each rank in five cards, and adding, tells their shape: a full house makes
# 9 + 4 = 13, as nothing else does. Here is one hand of each shape, and one that is a straight.
UNPAIRED, STRAIGHT = 5, 0
EXAMPLES = {
    UNPAIRED: [2, 3, 4, 5, 9],
    7: [2, 2, 3, 4, 5],
    9: [2, 2, 3, 3, 4],
    11: [2, 2, 2, 3, 4],
    13: [2, 2, 2, 3, 3],
    17: [2, 2, 2, 2, 3],
    25: [2, 2, 2, 2, 2],
    STRAIGHT: [2, 3, 4, 5, 6],
}
STRAIGHTS = [[ACE, 2, 3, 4, 5], *(list(range(low, low + 5)) for low in range(2, 11))]


def ordered_draws(cards: int, size: int, replaces: bool) -> int:
    """Return the number of ways to draw some cards in order from so many."""
    return int(cards**size) if replaces else perm(cards, size)


def totals(
    piles: Mapping[int, int], n: int, replace: bool, adds: Callable[[int, int], int]
) -> Counter[int]:
    """The ways to each total, where drawing so many from a pile adds `adds(pile, so_many)`."""
    # There is one for each number of cards in hand. A defaultdict is quicker than a Counter.
    ways: list[dict[int, int]] = [defaultdict(int) for _ in range(n + 1)]
    ways[0][0] = 1
    for pile, size in piles.items():
        for held in reversed(range(n)):  # Largest first, so that no hand draws on a pile twice.
            for more in range(1, (n - held if replace else min(n - held, size)) + 1):
                orders = ordered_draws(size, more, replace) * comb(held + more, more)
                grown, added = ways[held + more], adds(pile, more)
                for total, count in ways[held].items():
                    grown[total + added] += count * orders
    return Counter(ways[n])


def poker(deck: Sequence[Card], replace: bool) -> Counter[int]:
    """Count the ways to each poker hand of five cards. Flushes are counted a suit at a time."""
    suited: Counter[int] = Counter()
    for suit in "cdhs":
        suited += shapes([card for card in deck if card.suit == suit], replace)
    unsuited = shapes(deck, replace) - suited

    ways: Counter[int] = Counter()
    for shape, count in suited.items():
        ways[outcome_of_shape(shape, is_one_suit=True)] += count
    for shape, count in unsuited.items():
        ways[outcome_of_shape(shape, is_one_suit=False)] += count
    return ways


def outcome_of_shape(shape: int, is_one_suit: bool) -> int:
    """Return the place in NAMES of a shape's poker name, by naming one hand of that shape."""
    suits = ["s", "s", "s", "s", "s" if is_one_suit else "h"]
    return NAMES.index(name_of(EXAMPLES[shape], suits))


def shapes(cards: Sequence[Card], replace: bool) -> Counter[int]:
    ranks = Counter(card.high_rank for card in cards)
    ways = totals(ranks, 5, replace, lambda rank, count: count * count)
    ways[STRAIGHT] = factorial(5) * sum(prod(ranks[rank] for rank in run) for run in STRAIGHTS)
    ways[UNPAIRED] -= ways[STRAIGHT]
    return ways
