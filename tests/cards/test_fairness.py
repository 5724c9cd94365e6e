"""A small, seeded run of the benchmark's tests of fairness."""

import pytest

pytest.importorskip("scipy", reason="pip install -r requirements-test.txt")

from tools.harness.fairness import OURS, SIGNIFICANCE, poker_p, position_p, tally


@pytest.mark.parametrize("name", OURS)
def test_our_dealers_are_fair(seeded_chance, name):
    seeded_chance.seed(1)  # Even a fair dealer fails with about one seed in 500.
    result = tally(OURS[name], 10_000)
    assert position_p(result) > SIGNIFICANCE
    assert poker_p(result) > SIGNIFICANCE
