"""A small, seeded run of bench/fairness.py."""

import random
import secrets

import pytest

from bench.dealers import OURS, UNFAIR

pytest.importorskip("scipy", reason="pip install -r requirements-test.txt")

from bench.fairness import SIGNIFICANCE, poker_hand, poker_p, position_p, tally

TRIALS = 10_000


@pytest.mark.parametrize("name", OURS)
def test_our_dealers_are_fair(monkeypatch, name):
    dice = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)
    result = tally(OURS[name], TRIALS)
    assert position_p(result) > SIGNIFICANCE
    assert poker_p(result) > SIGNIFICANCE


@pytest.mark.parametrize("name", UNFAIR)
def test_unfair_dealers_are_caught(name):
    assert position_p(tally(UNFAIR[name], TRIALS)) < SIGNIFICANCE


@pytest.mark.parametrize(
    ("places", "name"),
    [
        ([0, 9, 10, 11, 12], "straight flush"),
        ([13, 1, 2, 3, 4], "straight"),
        ([11, 12, 0, 1, 2], "flush"),
        ([0, 13, 26, 1, 14], "full house"),
        ([0, 13, 2, 3, 4], "pair"),
    ],
)
def test_poker_hands(places, name):
    assert poker_hand(places) == name
