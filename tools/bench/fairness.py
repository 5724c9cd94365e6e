"""Our dealers pass the tests of fairness, and three that are known to be unfair fail them."""

import random
from functools import cmp_to_key

from tools.bench.report import report
from tools.harness.fairness import OURS, SIGNIFICANCE, Dealer, poker_p, position_p, tally

TRIALS = 1_000_000


def swap_with_any(trial: int) -> list[int]:
    dice, cards = random.Random(trial), list(range(52))
    for i in range(52):
        j = dice.randrange(52)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def sattolo(trial: int) -> list[int]:
    dice, cards = random.Random(trial), list(range(52))
    for i in range(51, 0, -1):
        j = dice.randrange(i)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def random_comparison(trial: int) -> list[int]:
    dice = random.Random(trial)
    return sorted(range(52), key=cmp_to_key(lambda a, b: 1 if dice.random() < 0.5 else -1))


UNFAIR: dict[str, Dealer] = {
    "swap with any position": swap_with_any,
    "Sattolo's": sattolo,
    "random comparison": random_comparison,
}


def run() -> None:
    for name, dealer in (OURS | UNFAIR).items():
        result = tally(dealer, TRIALS)
        positions, poker = position_p(result), poker_p(result)
        fair = min(positions, poker) > SIGNIFICANCE
        figure = f"positions p = {positions:.2g}, poker p = {poker:.2g}"
        report(name, f"{figure}: {'fair' if fair else 'unfair'}", fair == (name in OURS))
