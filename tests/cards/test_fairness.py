"""A small, seeded run of the benchmark's tests of fairness."""

import random
import secrets

import pytest

pytest.importorskip("scipy", reason="pip install -r requirements-test.txt")

from tools.harness.fairness import OURS, SIGNIFICANCE, poker_p, position_p, tally


@pytest.mark.parametrize("name", OURS)
def test_our_dealers_are_fair(monkeypatch, name):
    dice = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: dice.randbytes(size).hex())
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)
    monkeypatch.setattr(secrets, "choice", dice.choice)
    result = tally(OURS[name], 10_000)
    assert position_p(result) > SIGNIFICANCE
    assert poker_p(result) > SIGNIFICANCE
