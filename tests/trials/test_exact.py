from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtable import Hand, poker_hand
from tests.cards.test_poker import PUBLISHED
from tests.helpers import address, cards

SCORES = {
    "points": Hand.total_points,
    "blackjack": Hand.bj_total,
    "tens": lambda hand: sum(card.bj_value() for card in hand),
    "matches": lambda hand: sum(card.color == "red" for card in hand),
    "poker": lambda hand: poker_hand(hand).name,
}


def exact(client, **parameters):
    answer = client.get(address("/api/trials", trials=0, **parameters)).json
    return {outcome["value"]: Fraction(outcome["exact"]) for outcome in answer["outcomes"]}


def check_by_enumeration(client, codes, n, score, replace):
    deck = cards(" ".join(codes))
    hands = product(deck, repeat=n) if replace else permutations(deck, n)
    ways = Counter(SCORES[score](Hand(hand)) for hand in hands)
    mix = ", ".join(f"1 {code}" for code in codes)
    found = exact(client, mix=mix, n=n, score=score, event="red", replace=replace)
    assert found == {value: Fraction(count, ways.total()) for value, count in ways.items()}


@given(
    st.lists(st.sampled_from("AH AS 2C 5D 9H 10C KD".split()), min_size=4, max_size=7),
    st.integers(1, 4),
    st.sampled_from(["points", "blackjack", "tens", "matches"]),
    st.booleans(),
)
@settings(max_examples=60)
def test_totals_against_every_hand_of_a_small_deck(client, codes, n, score, replace):
    check_by_enumeration(client, codes, n, score, replace)


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize(
    "deck",
    ["AH 2H 3H 4H 5H 5C 6H", "KH KH KH KH KH QH QS", "AS KS QS JS 10S 10S 2S", "2C 2D 3C 3C 9H"],
)
def test_poker_against_every_hand_of_a_small_deck(client, deck, replace):
    check_by_enumeration(client, deck.split(), 5, "poker", replace)


def test_published_figures(client):
    poker = exact(client, n=5, score="poker")
    assert {name: chance * 2_598_960 for name, chance in poker.items()} == PUBLISHED
    assert exact(client, n=2, score="blackjack")[21] == Fraction(32, 663)
    assert exact(client, n=2, score="blackjack", decks=6)[21] == Fraction(192, 4043)
    red = exact(client, n=24, mix="35 red, 13 black", event="red")
    assert round(float(sum(red[count] for count in range(21, 25))), 4) == 0.0245


@pytest.mark.parametrize("replace", ["no", "yes"])
def test_the_largest_hand_from_the_largest_deck(client, replace):
    chances = exact(client, n=40, decks=20, replace=replace)
    assert list(chances) == list(range(40, 521))
    assert sum(chances.values()) == 1
    assert sum(value * chance for value, chance in chances.items()) == 7 * 40
