"""Ways to order a deck: ours, and three that are known to be unfair.

Each takes the number of the trial and returns the cards' places in a new deck, top first.
"""

import random
from collections.abc import Callable
from functools import cmp_to_key

from app.domain import Deck
from app.seeds import fresh_seed

Dealer = Callable[[int], list[int]]

PLACES = {id(card): place for place, card in enumerate(Deck())}


def with_seed(seed: str | int | None) -> list[int]:
    deck = Deck()
    deck.shuffle(seed)
    return [PLACES[id(card)] for card in deck]


def at_random(_: int) -> list[int]:
    deck = Deck()
    return [PLACES[id(deck.deal_random())] for _ in range(52)]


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


OURS: dict[str, Dealer] = {
    "Deck.shuffle()": lambda _: with_seed(None),
    "deal_random()": at_random,
    "seeds that pages make": lambda _: with_seed(fresh_seed()),
    "seeds 1, 2, 3...": with_seed,
}
UNFAIR: dict[str, Dealer] = {
    "swap with any position": swap_with_any,
    "Sattolo's": sattolo,
    "random comparison": random_comparison,
}
