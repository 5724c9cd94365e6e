"""Is every card as likely in every position, and do poker hands come as often as they should?"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from scipy import stats

from app.domain import Deck
from app.table.seeds import fresh_seed

# A fair dealer fails one check in a thousand by chance.
SIGNIFICANCE = 0.001
POKER_HANDS = {
    "straight flush": 40,
    "four of a kind": 624,
    "full house": 3_744,
    "flush": 5_108,
    "straight": 10_200,
    "three of a kind": 54_912,
    "two pair": 123_552,
    "pair": 1_098_240,
    "high card": 1_302_540,
}
BY_REPEATS = {
    (4, 1): "four of a kind",
    (3, 2): "full house",
    (3, 1, 1): "three of a kind",
    (2, 2, 1): "two pair",
    (2, 1, 1, 1): "pair",
}

# It takes the number of the trial, and returns the cards' places in a new deck, top first.
Dealer = Callable[[int], list[int]]

PLACES = {id(card): place for place, card in enumerate(Deck())}


def with_seed(seed: str | int | None) -> list[int]:
    deck = Deck()
    deck.shuffle(seed)
    return [PLACES[id(card)] for card in deck]


def at_random(_: int) -> list[int]:
    deck = Deck()
    return [PLACES[id(deck.deal_random())] for _ in range(52)]


OURS: dict[str, Dealer] = {
    "Deck.shuffle()": lambda _: with_seed(None),
    "deal_random()": at_random,
    "seeds that pages make": lambda _: with_seed(fresh_seed()),
    "seeds 1, 2, 3...": with_seed,
}


class Tally(NamedTuple):
    trials: int
    positions: list[list[int]]  # How often each card, by row, came in each position.
    hands: Counter[str]  # Of the top five cards.


def poker_hand(cards: list[int]) -> str:
    ranks = Counter(card % 13 for card in cards)
    if len(ranks) < 5:
        return BY_REPEATS[tuple(sorted(ranks.values(), reverse=True))]
    flush = len({card // 13 for card in cards}) == 1
    if max(ranks) - min(ranks) == 4 or set(ranks) == {0, 9, 10, 11, 12}:
        return "straight flush" if flush else "straight"
    return "flush" if flush else "high card"


def tally(dealer: Dealer, trials: int) -> Tally:
    result = Tally(trials, [[0] * 52 for _ in range(52)], Counter())
    for trial in range(1, trials + 1):
        order = dealer(trial)
        for position, card in enumerate(order):
            result.positions[card][position] += 1
        result.hands[poker_hand(order[:5])] += 1
    return result


def position_p(result: Tally) -> float:
    """Return the p-value of the test that every card is as likely in every position.

    A shuffle fills each row and column once, which makes Pearson's sum 52/51 too large.
    """
    pearson = stats.chisquare([count for row in result.positions for count in row]).statistic
    return float(stats.chi2.sf(pearson * 51 / 52, df=51 * 51))


def poker_p(result: Tally) -> float:
    all_hands = sum(POKER_HANDS.values())
    seen = [result.hands[hand] for hand in POKER_HANDS]
    expected = [result.trials * ways / all_hands for ways in POKER_HANDS.values()]
    while expected[0] < 5:  # Too rare for the test on their own, so pool them with the next.
        seen[:2], expected[:2] = [sum(seen[:2])], [sum(expected[:2])]
    return float(stats.chisquare(seen, expected).pvalue)
