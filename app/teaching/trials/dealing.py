"""Each trial's cards. A trial has a seed of its own, so adding more changes none."""

from collections.abc import Iterator
from itertools import compress
from math import sqrt
from struct import Struct

from app.cards.shuffle import key_bytes, keys
from app.domain import Card
from app.teaching.trials.experiment import Experiment


def trial_seed(seed: str, trial: int) -> str:
    return f"{seed}/{trial}"


def deal_trials(experiment: Experiment, deck: list[Card], seed: str) -> list[list[int]]:
    """Return each trial's cards, as their positions in the deck before it is shuffled."""
    seeds = [trial_seed(seed, trial) for trial in range(1, experiment.trials + 1)]
    size, n = len(deck), experiment.n
    if experiment.until:
        matching = [at for at, card in enumerate(deck) if card in experiment.event_cards]
        return [top_until(size, matching, n, each) for each in seeds]
    if experiment.replace:
        as_numbers = Struct(f">{n}Q").unpack
        return [[key % size for key in as_numbers(key_bytes(n, each))] for each in seeds]
    return list(top_cards(size, n, seeds))


def top_until(size: int, matching: list[int], n: int, seed: str) -> list[int]:
    """The top of a shuffle, down to the nth of the matching cards. Low keys come first."""
    all_keys = keys(size, seed)
    last = sorted(map(all_keys.__getitem__, matching))[n - 1]
    dealt = [at for at, key in enumerate(all_keys) if key <= last]
    return sorted(dealt, key=all_keys.__getitem__)


def top_cards(size: int, n: int, seeds: list[str]) -> Iterator[list[int]]:
    """What a shuffle with each seed would put on top, without shuffling the whole deck.

    The top cards have the lowest keys, so only keys that begin with a low byte need be sorted.
    Now and then there are too few of those, and all are.
    """
    low = 256 * (n + 2 * sqrt(n)) / size
    is_low = bytes(byte < low for byte in range(256))
    everywhere, unpack = list(range(size)), Struct("8s" * size).unpack
    for seed in seeds:
        stream = key_bytes(size, seed)
        likely = list(compress(everywhere, stream[::8].translate(is_low)))
        key_at = list(unpack(stream)).__getitem__
        yield sorted(likely if len(likely) >= n else everywhere, key=key_at)[:n]
