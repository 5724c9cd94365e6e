import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from app.domain import Card, Deck, Hand, Player
from tests.helpers import ROOT, any_card, cards, codes
from tests.model import DECK


def hand_of(text):
    hand = Hand()
    for card in cards(text):
        hand.addCard(card)
    return hand


def deck_of(text):
    return Deck(cards(text))


both = pytest.mark.parametrize("make", [deck_of, hand_of])


def test_a_new_deck_is_in_standard_order():
    deck = Deck()
    assert codes(deck).split() == DECK
    assert len(deck) == deck.count() == deck.getNumCards() == 52


def test_a_deck_copies_its_cards():
    mine = cards("AS KD")
    assert Deck(mine).dealCard() == Card(1, "s")
    assert codes(mine) == "AS KD"
    assert len(Deck([])) == 0


@both
def test_len_in_and_print(make):
    some = make("AS 5D")
    assert len(some) == some.count() == 2
    assert Card(5, "d") in some
    assert Card(5, "h") not in some
    assert str(some) == "Ace of Spades\n5 of Diamonds"


@both
def test_only_cards_go_in(make):
    with pytest.raises(TypeError, match="only a Card"):
        make("").add_card("AS")
    with pytest.raises(TypeError, match="only a Card"):
        Deck(["AS"])


@both
def test_loops_nest_and_remove_nothing(make):
    some = make("AS KD")
    assert [a.code + b.code for a in some for b in some] == ["ASAS", "ASKD", "KDAS", "KDKD"]
    assert len(some) == 2


@both
def test_next_steps_from_the_top(make):
    some = make("AS KD")
    assert codes([next(some), next(some)]) == "AS KD"
    with pytest.raises(StopIteration):
        next(some)


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (deck_of, iter),
        (deck_of, Deck.shuffle),
        (deck_of, Deck.deal_card),
        (deck_of, Deck.deal_random),
        (deck_of, lambda deck: deck.add_card(Card(2, "c"))),
        (hand_of, Hand.sort),
        (hand_of, Hand.play_card),
    ],
)
def test_iter_and_any_change_rewind_next(make, change):
    some = make("AS KD 5H")
    next(some)
    change(some)
    assert next(some) == next(iter(some))


@pytest.mark.parametrize("show", [str, repr, Player.render, Player._repr_html_])
def test_showing_a_player_does_not_rewind_the_hand(show):
    player = Player("Bob")
    player.hand = hand_of("AS KD")
    next(player.hand)
    show(player)
    assert next(player.hand).code == "KD"


def test_deal_goes_round_the_table():
    deck, bob, sue = Deck(), Player("Bob"), Player("Sue")
    deck.deal(iter([bob, sue]), 2)
    assert (codes(bob.hand), codes(sue.hand), len(deck)) == ("AC 3C", "2C 4C", 48)


@pytest.mark.parametrize(("n", "error"), [(2, IndexError), (-1, ValueError), (1.0, TypeError)])
def test_a_deal_that_fails_moves_nothing(n, error):
    deck, bob = deck_of("AS KD 5H"), Player("Bob")
    with pytest.raises(error, match=r"short|n must"):
        deck.deal([bob, Player("Sue")], n)
    assert (len(deck), len(bob.hand)) == (3, 0)


@pytest.mark.parametrize("method", ["deal_card", "deal_random", "dealCard", "getCard"])
def test_an_empty_deck_says_so(method):
    with pytest.raises(IndexError, match="empty deck"):
        getattr(Deck([]), method)()


@given(st.lists(any_card), st.text(), st.lists(st.sampled_from(["top", "any", "back", "mix"])))
def test_no_card_is_lost_or_doubled(start, seed, actions):
    deck, hand = Deck(start), Hand()
    for action in actions:
        if action == "mix":
            deck.shuffle(seed)
        elif action == "back" and hand:
            deck.add_card(hand.play_card())
        elif deck:
            hand.add_card(deck.deal_card() if action == "top" else deck.deal_random())
        assert Counter([*deck, *hand]) == Counter(start)


def test_play_card():
    hand = hand_of("AS KD 5H 2C")
    assert codes([hand.playCard(), hand.playCard(index=1), hand.play_card(-1)]) == "AS 5H 2C"
    with pytest.raises(IndexError, match="no card at index 1 in a hand of 1"):
        hand.play_card(1)


def test_points_are_those_of_the_exercise():
    hand = hand_of("10D AC QD 7D 6D")
    assert hand.total_points() == hand.totalPoints() == 36


@pytest.mark.parametrize(
    ("text", "total"), [("", 0), ("AS KD", 21), ("AS AD", 12), ("AS KD 5H", 16), ("KS QS 2S", 22)]
)
def test_blackjack_total(text, total):
    assert hand_of(text).bj_total() == total


def test_sort():
    hand = hand_of("KC 2S 2C AS")
    hand.sort()
    assert codes(hand) == "AS 2C 2S KC"
    hand.sort(by="suit")
    assert codes(hand) == "2C KC AS 2S"
    with pytest.raises(ValueError, match="'rank' or 'suit'"):
        hand.sort("color")


def test_player():
    bob = Player("Bob")
    assert (bob.getName(), bob.render()) == ("Bob", "No Cards")
    bob.giveCard(Card(1, "s"))
    bob.give_card(Card(2, "h"))
    assert isinstance(bob.render(), Markup)
    assert bob.render() == f"{Card(1, 's').render()} {Card(2, 'h').render()}"


@pytest.mark.parametrize(
    ("base", "made_with", "ours", "theirs", "called_with"),
    [
        (Card, (1, "s"), "bj_value", "bjValue", ()),
        (Deck, (), "deal_card", "dealCard", ()),
        (Deck, (), "deal_random", "getCard", ()),
        (Deck, (), "count", "getNumCards", ()),
        (Hand, (), "add_card", "addCard", (None,)),
        (Hand, (), "play_card", "playCard", ()),
        (Hand, (), "total_points", "totalPoints", ()),
        (Player, ("Bob",), "give_card", "giveCard", (None,)),
    ],
)
def test_the_exercises_spellings_honor_a_subclass(base, made_with, ours, theirs, called_with):
    calls = []
    subclass = type("Mine", (base,), {ours: lambda *_: calls.append(ours)})
    getattr(subclass(*made_with), theirs)(*called_with)
    assert calls == [ours]


def test_the_classes_load_no_flask_and_no_jinja_until_they_draw():
    program = """
import sys, app.selection
from app.domain import Card
print({"flask", "jinja2"} & set(sys.modules))
Card(1, "s").render()
print({"flask", "jinja2"} & set(sys.modules))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.split() == ["set()", "{'jinja2'}"]
