"""The checks of the exercise `console`."""

from itertools import islice
from typing import Any

from app.exercises.checker.decks import (
    add_dealing_checks,
    add_own_cards_check,
    add_shuffle_checks,
    card_lists,
    cards_in,
    expect_same_cards,
)
from app.exercises.checker.guard import attempt, expect, expect_error, guard
from app.exercises.checker.running import Checks, call, expect_equal, shown

RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
SUITS = "Clubs Diamonds Hearts Spades".split()

checks = Checks("Card", "Deck", "Hand")


def name_of(card: Any) -> str:
    if type(card).__name__ != "Card":
        return shown(card)
    return f"{str(card.rank).title()} of {str(card.suit).title()}"


def hand_of(*ranks: str) -> Any:
    hand = checks.make("Hand")
    for rank in ranks:
        call(hand, "addCard", checks.make("Card", "Spades", rank, RANKS.index(rank) + 1))
    return hand


def expect_private(thing: object, tried: str) -> None:
    public = [name for name in card_lists(thing) if not name.startswith("_")]
    expect(
        not public, tried, "a private list of cards", f"the public attribute {', '.join(public)}"
    )


def expect_loop(thing: object, tried: str) -> None:
    """Fail unless a loop gives each card, and leaves them all there."""
    before = [name_of(card) for card in cards_in(thing)]
    for method in ("__iter__", "__next__"):
        guard.note_place(getattr(thing, method, None))
    looped = attempt(tried, lambda: list(islice(thing, 200)))  # type: ignore[call-overload]
    expect(len(looped) < 200, tried, f"{len(before)} cards", "a loop that never ends")
    expect_same_cards(tried, map(name_of, looped), before)
    expect_same_cards(f"counting the cards after {tried}", map(name_of, cards_in(thing)), before)


def expect_loop_methods(thing: object) -> None:
    name = type(thing).__name__
    for method in ("__iter__", "__next__"):
        expect(hasattr(thing, method), f"looking at {name}", f"a method {method}", "no such method")


has_card = checks.add_class("Card")


@checks.add("A card has a public suit, rank and value", has_card)
def card_attributes() -> None:
    card = checks.make("Card", "Diamonds", "Jack", 11)
    for name, value in [("suit", "Diamonds"), ("rank", "Jack"), ("value", 11)]:
        tried = f"Card('Diamonds', 'Jack', 11).{name}"
        expect_equal(tried, attempt(tried, getattr, card, name), value)


@checks.add("A card prints as its rank and suit", card_attributes)
def card_prints() -> None:
    for suit, rank, value in [("Diamonds", "5", 5), ("Spades", "King", 13)]:
        card, tried = checks.make("Card", suit, rank, value), f"str(Card{suit, rank, value})"
        guard.note_place(card.__str__)
        text = attempt(tried, str, card)
        expect(
            text.strip().title() == f"{rank} Of {suit}", tried, f"'{rank} of {suit}'", shown(text)
        )


has_deck = checks.add_class("Deck")
own_cards = add_own_cards_check(checks, has_deck, card_attributes)


@checks.add("A new deck has each of the 52 cards once", own_cards)
def full_deck() -> None:
    expected = [f"{rank} of {suit}" for suit in SUITS for rank in RANKS]
    expect_same_cards("Deck()", map(name_of, cards_in(checks.make("Deck"))), expected)


@checks.add("The deck's values run from 1 for an ace to 13 for a king", full_deck)
def values() -> None:
    for card in cards_in(checks.make("Deck")):
        value = RANKS.index(str(card.rank).title()) + 1
        expect_equal(f"the value of a new deck's {name_of(card)}", card.value, value)


@checks.add("The deck's list is private", own_cards)
def private_deck() -> None:
    expect_private(checks.make("Deck"), "Deck()")


varies = add_shuffle_checks(checks, "Shuffle", name_of, full_deck)
deals = add_dealing_checks(checks, "dealCard", "count", "Shuffle", varies, name_of, full_deck)


@checks.add("A loop over a deck gives each card, every time", full_deck)
def deck_loops() -> None:
    deck = checks.make("Deck")
    expect_loop_methods(deck)
    expect_loop(deck, "a loop over a new deck")
    expect_loop(deck, "a second loop over the same deck")
    attempt("a loop that breaks after one card", lambda: next(iter(deck)))
    expect_loop(deck, "a loop over a deck, after another loop broke off early")


@checks.add("A loop over a deck stops at its last card, after some are dealt", deck_loops, deals)
def short_deck_loops() -> None:
    deck = checks.make("Deck")
    for _ in range(5):
        call(deck, "dealCard")
    expect_loop(deck, "a loop over a deck with 47 cards left")


has_hand = checks.add_class("Hand")


@checks.add("addCard puts a card in the hand", has_hand, card_attributes)
def adds() -> None:
    held = [name_of(card) for card in cards_in(hand_of("Ace", "7"))]
    is_kept = {"Ace of Spades", "7 of Spades"} <= set(held)
    expect(is_kept, "hand.addCard, with two cards", "both in the hand's list", f"{len(held)} there")


@checks.add("Each hand has a list of cards of its own", adds)
def own_hand() -> None:
    hand_of("King")
    held = len(cards_in(checks.make("Hand")))
    expect(not held, "a new Hand, after adding to another", "no cards", f"{held} of the other's")


@checks.add("The hand's list is private", adds)
def private_hand() -> None:
    expect_private(hand_of("Ace"), "Hand()")


@checks.add("count tells how many cards are in the hand", own_hand)
def hand_counts() -> None:
    expect_equal("hand.count() of a new hand", call(hand_of(), "count"), 0)
    expect_equal("hand.count() with three cards", call(hand_of("2", "3", "4"), "count"), 3)


@checks.add("playCard removes and returns the card at an index, which is 0 by default", own_hand)
def plays() -> None:
    for index in ([], [1], [2]):
        hand = hand_of("2", "3", "4")
        held = [name_of(card) for card in cards_in(hand)]
        tried = f"hand.playCard({''.join(map(str, index))}), holding {', '.join(held)}"
        played, wanted = name_of(call(hand, "playCard", *index, tried=tried)), held.pop(sum(index))
        expect(played == wanted, tried, wanted, played)
        expect_same_cards(tried, map(name_of, cards_in(hand)), held)


@checks.add("playCard does not hide the error of a bad index", plays)
def bad_index() -> None:
    hand, tried = hand_of("2", "3"), "hand.playCard(5), holding two cards"
    expect_error(tried, Exception, lambda: call(hand, "playCard", 5))


@checks.add("totalPoints adds up the values of the hand's cards", own_hand)
def totals() -> None:
    expect_equal("hand.totalPoints() of a new hand", call(hand_of(), "totalPoints"), 0)
    hand = hand_of("Ace", "7", "Queen")
    for again in ("", " again"):
        tried = f"hand.totalPoints(){again}, with the values 1, 7 and 12"
        expect_equal(tried, call(hand, "totalPoints"), 20)


@checks.add("count and totalPoints leave out a card that was played", plays, totals, hand_counts)
def after_playing() -> None:
    hand = hand_of("7", "7", "7")
    call(hand, "playCard")
    expect_equal("hand.count(), after playing one of three sevens", call(hand, "count"), 2)
    tried = "hand.totalPoints(), after playing one of three sevens"
    expect_equal(tried, call(hand, "totalPoints"), 14)


@checks.add("A loop over a hand gives each card, every time", own_hand)
def hand_loops() -> None:
    expect_loop_methods(hand_of())
    for ranks in (RANKS[:5], RANKS[:3], RANKS[:7], []):
        hand = hand_of(*ranks)
        expect_loop(hand, f"a loop over a hand of {len(ranks)} cards")
        expect_loop(hand, "a second loop over the same hand")
    hand = hand_of("2", "3", "4")
    attempt("a loop that breaks after one card", lambda: next(iter(hand)))
    expect_loop(hand, "a loop over a hand, after another loop broke off early")
