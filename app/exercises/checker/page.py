"""The checks of the exercise `page`."""

import html
import re
from enum import Enum
from functools import partial
from typing import Any

from app.exercises.checker.decks import (
    add_dealing_checks,
    add_own_cards_check,
    add_shuffle_checks,
    cards_in,
    expect_same_cards,
    stored_values,
)
from app.exercises.checker.guard import attempt, expect, expect_error, guard
from app.exercises.checker.running import Checks, call, expect_equal, shown

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
SYMBOLS = {"D": "\u2666\u2662", "H": "\u2665\u2661\u2764", "S": "\u2660\u2664", "C": "\u2663\u2667"}
RED = re.compile(r"red\b|crimson|#[89a-f](?:[0-4]{2}|.[0-4].[0-4].)\b|rgb\([12]\d\d, ?\d\d?,")
BLACK = re.compile(r"black|#[0-4]{3}\b|#(?:[0-4].){3}|rgb\(\d\d?,")
COLORS = {"D": "red", "H": "red", "S": "black", "C": "black"}

checks = Checks("Card", "Deck", "Player")


def kept(card: object, word: str, among: Any) -> str:
    """Return a card's rank or suit, whatever its attribute is called."""
    values = sorted(stored_values(card).items(), key=lambda item: word not in item[0].lower())
    plain = [one.value if isinstance(one, Enum) else one for _, one in values]
    texts = [str(value) for value in plain if type(value) in (str, int)]
    return next((text for text in texts if text in among), "?")


def name_of(card: object) -> str:
    return kept(card, "rank", RANKS) + kept(card, "suit", SYMBOLS)


def rendered(thing: object, tried: str) -> str:
    text = call(thing, "render", tried=tried)
    expect(isinstance(text, str) and text, tried, "a string of HTML to be returned", shown(text))
    return str(text)


def set_or_rendered(card: object, word: str, tried: str) -> object:
    """Return a card's color or icon. A card with no such attribute may just render it."""
    names = [name for name in dir(card) if word in name.lower()]
    for name in dir(card):
        if name.replace("_", "").lower().startswith(f"assign{word}"):
            guard.note_place(getattr(card, name))
    values = [attempt(tried, getattr, card, name) for name in names]
    values = [value for value in values if value is None or isinstance(value, str)]
    if not values:
        return call(card, "render", tried=tried)
    return next(filter(None, values), values[0])


has_card = checks.add_class("Card")


@checks.add("A card keeps its rank and suit", has_card)
def card_keeps() -> None:
    for suit in SYMBOLS:
        for rank in RANKS:
            card, tried = checks.make("Card", rank, suit), f"Card{rank, suit}"
            expect(
                kept(card, "rank", RANKS) == rank, tried, "the rank to be kept", "no such attribute"
            )
            expect(
                kept(card, "suit", SYMBOLS) == suit,
                tried,
                "the suit to be kept",
                "no such attribute",
            )


@checks.add("A suit that does not exist raises an exception", card_keeps)
def bad_suit() -> None:
    for suit in ("X", "DH", ""):
        expect_error(f"Card('A', {suit!r})", Exception, partial(checks.make, "Card", "A", suit))


@checks.add("Hearts and diamonds are red, and spades and clubs are black", card_keeps)
def colors() -> None:
    for suit, color in COLORS.items():
        tried = f"the color of Card('A', {suit!r})"
        got = set_or_rendered(checks.make("Card", "A", suit), "colo", tried)
        expect(color_in(str(got)) == color, tried, color, shown(got))


def color_in(text: str) -> str:
    """Return the color that some text names, in a word or as CSS does. Any red makes it red."""
    if RED.search(text.lower()):
        return "red"
    return "black" if BLACK.search(text.lower()) else ""


@checks.add("A card's icon is the HTML entity of its suit", card_keeps)
def icons() -> None:
    for suit, symbols in SYMBOLS.items():
        tried = f"the icon of Card('A', {suit!r})"
        got = set_or_rendered(checks.make("Card", "A", suit), "icon", tried)
        is_right = any(html.unescape(one) in symbols for one in re.findall(r"&#?\w+;?", str(got)))
        expect(is_right, tried, "an HTML entity that draws that suit", shown(got))


@checks.add("render returns HTML that shows which card it is", colors)
def renders() -> None:
    seen: dict[str, str] = {}
    for suit in SYMBOLS:
        for rank in RANKS:
            tried = f"Card{rank, suit}.render()"
            text = rendered(checks.make("Card", rank, suit), tried)
            expect(rank.lower() in text.lower(), tried, "the rank in it", shown(text))
            wrong_color = "black" if COLORS[suit] == "red" else "red"
            is_wrong = (
                re.search(rf"[\"' ;]color: ?{wrong_color}\b", text) and COLORS[suit] not in text
            )
            expect(not is_wrong, tried, f"a {COLORS[suit]} card", shown(text))
            expect(text not in seen, tried, "HTML of its own", f"the same as for {seen.get(text)}")
            seen[text] = rank + suit


has_deck = checks.add_class("Deck")
own_cards = add_own_cards_check(checks, has_deck, card_keeps)


@checks.add("A new deck has each of the 52 cards once", own_cards)
def full_deck() -> None:
    expected = [rank + suit for suit in SYMBOLS for rank in RANKS]
    expect_same_cards("Deck()", map(name_of, cards_in(checks.make("Deck"))), expected)


varies = add_shuffle_checks(checks, "shuffle", name_of, full_deck)


@checks.add("A new deck is already shuffled", varies)
def starts_shuffled() -> None:
    first, second = ([name_of(card) for card in cards_in(checks.make("Deck"))] for _ in range(2))
    expect(first != second, "making two decks", "two different orders", "the same order")


add_dealing_checks(checks, "getCard", "getNumCards", "shuffle", varies, name_of, full_deck)

has_player = checks.add_class("Player")


@checks.add("getName returns the player's name", has_player)
def player_name() -> None:
    bob, _ = checks.make("Player", "Bob"), checks.make("Player", "Sue")
    expect_equal("Player('Bob').getName()", call(bob, "getName"), "Bob")


@checks.add("A player with no cards renders as No Cards", has_player)
def no_cards() -> None:
    tried = "Player('Bob').render()"
    text = rendered(checks.make("Player", "Bob"), tried)
    expect("no cards" in text.lower(), tried, "'No Cards'", shown(text))


@checks.add("A player renders each card that giveCard gave", has_player, renders)
def player_renders() -> None:
    bob = checks.make("Player", "Bob")
    cards = [checks.make("Card", *card) for card in [("A", "D"), ("10", "H"), ("K", "S")]]
    for card in cards:
        call(bob, "giveCard", card)
    each = [rendered(card, "card.render()").strip() for card in cards]
    for again in ("", " again"):
        tried = f"bob.render(){again}, after giveCard three times"
        text = rendered(bob, tried)
        counts = [text.count(one) for one in each]
        expect(counts == [1, 1, 1], tried, "each card's HTML once", f"them {counts} times")
        is_plain = "no cards" not in text.lower() and not text.startswith(("['", '["'))
        expect(is_plain, tried, "just the cards' HTML", shown(text))


@checks.add("Each player has a list of cards of their own", player_renders)
def own_hand() -> None:
    card = checks.make("Card", "Q", "C")
    call(checks.make("Player", "Bob"), "giveCard", card)
    tried = "Player('Sue').render(), after giving Bob a card"
    has_it = rendered(card, tried).strip() in rendered(checks.make("Player", "Sue"), tried)
    expect(not has_it, tried, "none of Bob's cards", "Bob's card")
