"""In how many equally likely ways each outcome can come, in whole numbers."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from app.domain import Card, with_soft_ace
from app.table.scoring import BLACKJACK, Sum
from app.teaching.odds.counting import ordered_chance
from app.teaching.odds.totals import poker, totals
from app.teaching.trials.experiment import Experiment


def ways_to_each_outcome(experiment: Experiment, deck: list[Card]) -> Counter[int] | None:
    """Return the number of ways to each outcome, or None if we cannot count."""
    score, n, replace = experiment.score, experiment.n, experiment.replace
    if experiment.until:
        return waits(len(deck), experiment.matching_cards, n)
    if experiment.question:
        yes, every = ordered_chance(experiment.question, deck)
        return +Counter({0: every - yes, 1: yes})  # The plus drops an answer that cannot happen.
    if isinstance(score, Sum):
        return sums([score.worth(card, experiment.event_cards) for card in deck], n, replace)
    if score is BLACKJACK:
        return blackjack([card.bj_value() for card in deck], n, replace)
    return poker(deck, replace) if experiment.is_poker and n == 5 else None


def waits(size: int, matching: int, n: int) -> Counter[int]:
    """Count the ways to lay the matching cards in the deck, by the place of the nth of them."""
    places = range(n, size - matching + n + 1)
    return Counter({at: comb(at - 1, n - 1) * comb(size - at, matching - n) for at in places})


def sums(worths: Sequence[int], n: int, replace: bool) -> Counter[int]:
    piles = Counter(sorted(worths))  # Smallest first keeps the totals few for longest.
    if replace:
        return sums_with_replacement(piles, n)
    return totals(piles, n, replace, lambda worth, count: worth * count)


def sums_with_replacement(piles: Counter[int], n: int) -> Counter[int]:
    """Every draw is from the same piles, so the totals can be counted a draw at a time."""
    ways = Counter({0: 1})
    for _ in range(n):
        before, ways = ways, Counter()
        for total, count in before.items():
            for worth, size in piles.items():
                ways[total + worth] += count * size
    return ways


def blackjack(worths: Sequence[int], n: int, replace: bool) -> Counter[int]:
    """Count the ways to each blackjack total.

    The hands with an ace are all the hands, less those from a deck with no aces.
    """
    ways = sums([worth for worth in worths if worth != 1], n, replace)
    for total, count in (sums(worths, n, replace) - ways).items():
        ways[with_soft_ace(total)] += count
    return ways
