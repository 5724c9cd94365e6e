"""What a student tries on a Deck or a Hand, from knowing lists."""

import copy
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable import Card, Deck, Hand, Player
from tests.helpers import any_card, cards, codes

both = pytest.mark.parametrize("kind", [Deck, Hand])
ACE, TWO = cards("AS 2C")


@both
@given(some=st.lists(any_card, min_size=1, max_size=8), part=st.slices(8), data=st.data())
def test_it_does_what_a_list_does(kind, some, part, data):
    ours, index = kind(some), data.draw(st.integers(-len(some), len(some) - 1))
    card = some[index]
    assert (ours[index], ours[part], type(ours[part])) == (card, some[part], list)
    assert list(reversed(ours)) == some[::-1]
    assert (ours.index(card), ours.count(card)) == (some.index(card), some.count(card))
    ours[0], ours[index] = ours[index], ours[0]
    some[0], some[index] = some[index], some[0]
    assert ours.remove(card) == card
    some.remove(card)
    assert list(ours) == some
    ours.clear()
    assert list(ours) == []


@both
@pytest.mark.parametrize(
    "use",
    [
        lambda dice, some: dice.choice(some),
        lambda dice, some: dice.sample(some, 5),
        lambda dice, some: dice.shuffle(some) or list(some),
    ],
)
def test_random_takes_it_as_it_takes_a_list(kind, use):
    assert use(random.Random(1), kind(Deck())) == use(random.Random(1), list(Deck()))


@both
def test_both_shuffle_sort_and_render(kind):
    some = kind(Deck())
    some.shuffle("monday")
    assert codes(some[:3]) == "3D KD 6S"
    some.sort("suit")
    assert list(some) == list(Deck())
    assert kind([ACE, TWO]).render() == f"{ACE.render()} {TWO.render()}"
    assert kind([]).render() == "No Cards"


@both
def test_a_copy_is_independent_and_equal_only_to_itself(kind):
    class Named(kind):
        def __init__(self, name):
            super().__init__([ACE, TWO])
            self.name, self.cards = name, "mine"

    original = Named("Bob")
    twin = copy.copy(original)
    assert len({original, twin}) == 2
    twin.remove(ACE)
    assert (codes(original), codes(twin)) == ("AS 2C", "2C")
    assert (type(twin), twin.name, twin.cards) == (Named, "Bob", "mine")


@pytest.mark.parametrize(
    "change",
    [
        lambda deck: deck.remove(TWO),
        lambda deck: deck.put_on_top(TWO),
        lambda deck: deck.__setitem__(0, TWO),
        lambda deck: deck.sort(),
    ],
)
def test_each_change_rewinds_next(change):
    deck = Deck()
    next(deck)
    change(deck)
    assert next(deck) == deck[0]


def test_a_loop_can_play_the_cards_that_it_finds():
    hand = Hand(cards("7C 7D 2S 7H"))
    assert codes([hand.play_card(card) for card in hand if card.rank == 7]) == "7C 7D 7H"
    assert codes(hand) == "2S"


def test_a_deal_to_hands_and_players_from_a_stacked_deck():
    deck, hand, bob = Deck(), Hand(), Player("Bob")
    deck.put_on_top(deck.remove(ACE))
    deck.deal([hand, bob], 2)
    assert (codes(hand), codes(bob.hand), len(deck)) == ("AS 2C", "AC 3C", 48)


def test_the_console_testers_capital_s():
    deck = Deck()
    deck.Shuffle("monday")
    assert deck[0].code == "3D"
    calls = []
    type("Mine", (Deck,), {"shuffle": lambda self: calls.append("mine")})().Shuffle()
    assert calls == ["mine"]


def test_how_they_show_at_a_prompt():
    bob = Player("Bob")
    assert (str(bob), repr(bob.hand)) == ("Bob: No Cards", "<Hand of 0: No Cards>")
    Deck().deal([bob], 2)
    assert str(bob) == "Bob: Ace of Clubs, 2 of Clubs"
    assert repr(bob) == "<Player 'Bob' with <Hand of 2: AC 2C>>"
    assert repr(Deck(Deck()[:] * 20)) == "<Deck of 1040: AC 2C 3C 4C 5C 6C 7C 8C 9C 10C ... QS KS>"


SLIPS = [
    ("Hand('Bob')", TypeError, "not 'Bob'", "[Card(12, 'h'),"),
    ("Hand(card)", TypeError, "not Card(13, 'h')", "write it like ["),
    ("Deck(2)", TypeError, "not 2", "write it like ["),
    ("Hand(['AS'])", TypeError, "not 'AS'", "Card.parse("),
    ("hand.add_card(deck.deal_card)", TypeError, "not deal_card itself", "deal_card(...)"),
    ("hand.add_card(deck[:30])", TypeError, "not [Card(1, 'c'),", "loop over them"),
    ("bob.give_card(None)", TypeError, "not None", "deck.deal_card()"),
    ("deck.put_on_top('AS')", TypeError, "not 'AS'", "Card.parse("),
    ("hand.remove(0)", TypeError, "not 0", "hand[0]"),
    ("hand.remove(card)", ValueError, "King of Hearts", "if card in hand"),
    ("hand.play_card(card)", ValueError, "King of Hearts", "if card in hand"),
    ("hand.play_card('1')", TypeError, "not '1'", "int("),
    ("hand.play_card(2)", IndexError, "index 2", "0 to 1"),
    ("bob.hand.play_card()", IndexError, "hand of 0", "if hand:"),
    ("hand.index('AS')", TypeError, "not 'AS'", "Card.parse("),
    ("hand.count('7')", TypeError, "not '7'", "Card.parse("),
    ("deck[52]", IndexError, "index 52 in a deck", "0 to 51"),
    ("deck[len(deck) / 2]", TypeError, "not 26.0", "write 0"),
    ("deck[0] = 'AS'", TypeError, "not 'AS'", "Card.parse("),
    ("deck[:1] = [card]", TypeError, "a slice", "Deck(deck[5:] + deck[:5])"),
    ("del deck[:5]", TypeError, "del takes no card", "deck.remove(card)"),
    ("hand.count(3)", TypeError, "not 3", "card.rank == 3"),
    ("deck.deal([hand] * 2, 2)", ValueError, "twice", "[Hand() for _ in"),
    ("deck.deal(bob, 2)", TypeError, "not <Player 'Bob'", "[bob, sue]"),
    ("deck.deal(bob.hand, 2)", TypeError, "not <Hand of 0", "[hand]"),
    ("deck.deal(4, 2)", TypeError, "not 4", "[bob, sue]"),
    ("deck.deal([bob, 'Sue'], 2)", TypeError, "not 'Sue'", "Player('Sue')"),
    ("deck.deal([bob, Hand], 2)", TypeError, "not Hand itself", "Hand(...)"),
    ("deck.deal()", TypeError, "needs players", "deck.deal_card()"),
    ("deck.deal(5)", TypeError, "needs players", "deck.deal([bob, sue], 5)"),
    ("deck.deal([bob], '2')", TypeError, "not '2'", "deck.deal([bob, sue], 5)"),
    ("deck.shuffle(0.5)", TypeError, "not 0.5", "a str or an int"),
    ("hand.sort('color')", ValueError, "not 'color'", "'rank' or 'suit'"),
]


@pytest.mark.parametrize(("line", "error", "given", "to_write"), SLIPS, ids=[s[0] for s in SLIPS])
def test_a_slip_is_explained_and_changes_nothing(line, error, given, to_write):
    deck, hand, bob, card = Deck(), Hand([ACE, TWO]), Player("Bob"), Card(13, "h")
    with pytest.raises(error) as raised:
        exec(line, globals(), {"deck": deck, "hand": hand, "bob": bob, "card": card})
    message = str(raised.value)
    assert given in message
    assert to_write in message
    assert len(message) < 200
    assert (list(deck), codes(hand), codes(bob.hand)) == (list(Deck()), "AS 2C", "")
