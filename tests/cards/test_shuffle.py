import re

import pytest

from app.domain import Deck
from app.table.seeds import fresh_seed
from tests.helpers import cases, codes


@pytest.mark.parametrize("case", cases("seeded-deals"), ids=lambda case: ascii(case["seed"]))
def test_a_seed_deals_the_same_for_good(case):
    deck = Deck(list(Deck()) * case["decks"])
    deck.shuffle(case["seed"])
    assert codes(deck) == case["order"]


@pytest.mark.parametrize(("one", "other"), [(42, "42"), (0, "0"), ("E\u0301TE", "éte")])
def test_seeds_that_deal_alike(one, other):
    first, second = Deck(), Deck()
    first.shuffle(one)
    second.shuffle(other)
    assert codes(first) == codes(second)


@pytest.mark.parametrize("seed", [1.0, True, b"monday"])
def test_other_seeds_are_refused(seed):
    with pytest.raises(TypeError, match="str or an int"):
        Deck().shuffle(seed)


def test_with_no_seed_nothing_repeats():
    first, second = Deck(), Deck()
    first.shuffle()
    second.shuffle()
    assert codes(first) != codes(second)
    assert len({Deck().getCard() for _ in range(50)}) > 5
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) == 50
    assert all(re.fullmatch(r"\w{4}-\w{4}-\w{4}", seed) for seed in seeds)
    assert set("".join(seeds)).isdisjoint("01ilo")
