import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from cardtable import Deck, Hand, poker_hand
from tests.helpers import cards

PUBLISHED = {
    "High card": 1_302_540,
    "Pair": 1_098_240,
    "Two pair": 123_552,
    "Three of a kind": 54_912,
    "Straight": 10_200,
    "Flush": 5_108,
    "Full house": 3_744,
    "Four of a kind": 624,
    "Straight flush": 40,
}


@pytest.mark.sweep
def test_every_five_card_hand_against_the_published_counts():
    assert Counter(poker_hand(hand).name for hand in combinations(Deck(), 5)) == PUBLISHED


@pytest.mark.parametrize("deck", [list(Deck()), [c for c in Deck() if c.rank < 7]], ids=len)
def test_the_order_of_random_hands_against_treys(deck):
    treys = pytest.importorskip("treys")
    evaluator, dice = treys.Evaluator(), random.Random(1)

    def in_treys(hand):
        made = [treys.Card.new(card.code.replace("10", "T")[0] + card.suit) for card in hand]
        return -evaluator.evaluate(made[:2], made[2:])

    hands = sorted((dice.sample(deck, dice.randint(5, 7)) for _ in range(3000)), key=in_treys)
    for lower, higher in pairwise(hands):
        assert poker_hand(lower) <= poker_hand(higher)
        assert (poker_hand(lower) == poker_hand(higher)) == (in_treys(lower) == in_treys(higher))


def test_with_several_decks_it_is_the_best_of_any_five():
    dice, deck = random.Random(2), cards("AS 2S 3S 4S 5S KS AH 2H KH 5D") * 6
    for _ in range(200):
        hand = dice.sample(deck, dice.randint(6, 10))
        assert poker_hand(hand) == max(map(poker_hand, combinations(hand, 5)))


LADDER = [
    ("2C", "High card"),
    ("5H 4H 3H 2H", "High card"),
    ("KH AH 2C 3D 4S", "High card"),
    ("2C 2D", "Pair"),
    ("2C 2D 3C", "Pair"),
    ("3C 3D 2C 2D", "Two pair"),
    ("3C 3D 2C 2D 4C 4D", "Two pair"),
    ("2C 2C 2C", "Three of a kind"),
    ("AH 2C 3C 4C 5C", "Straight"),
    ("2H 3C 4C 5C 6C", "Straight"),
    ("AH KC QC JC 10C", "Straight"),
    ("KH KH KH 3H 2H", "Flush"),
    ("AH 9H 3H 3H 2H", "Flush"),
    ("AH 10H 4H 3H 2H", "Flush"),
    ("2H 2H 2H 3H 3H", "Full house"),
    ("2H 2H 2H 2H", "Four of a kind"),
    ("2H 2H 2H 2H 3H", "Four of a kind"),
    ("AH 2H 3H 4H 5H 6S", "Straight flush"),
    ("2H 2H 2H 2H 2H", "Five of a kind"),
    ("2H 2H 2H 2H 2H 2H 3C 3C 3C 3C 3S", "Five of a kind"),
]


def test_each_of_these_beats_the_one_before():
    hands = [poker_hand(Hand(cards(text))) for text, _ in LADDER]
    assert [hand.name for hand in hands] == [name for _, name in LADDER]
    assert all(lower < higher for lower, higher in pairwise(hands))


@pytest.mark.parametrize(
    ("wrong", "error"), [([], ValueError), ("AS", TypeError), ([1], TypeError)]
)
def test_what_is_no_hand(wrong, error):
    with pytest.raises(error, match="card"):
        poker_hand(wrong)
