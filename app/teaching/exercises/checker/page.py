"""The checks of the exercise `page`."""

import html
import re
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from typing import Any

from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.checker.decks import (
    Decks,
    add_dealing_checks,
    add_deck_checks,
    add_shuffle_checks,
)
from app.teaching.exercises.checker.failures import shown
from app.teaching.exercises.checker.guard import attempt, expect, expect_error, guard, works
from app.teaching.exercises.checker.objects import call, expect_equal, method_named, plain_values

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
SYMBOLS = {"D": "\u2666\u2662", "H": "\u2665\u2661\u2764", "S": "\u2660\u2664", "C": "\u2663\u2667"}
RED = re.compile(r"red\b|crimson|#[89a-f](?:[0-4]{2}|.[0-4].[0-4].)\b|rgb\([12]\d\d, ?\d\d?,")
BLACK = re.compile(r"black|#[0-4]{3}\b|#(?:[0-4].){3}|rgb\(\d\d?,")
COLORS = {"D": "red", "H": "red", "S": "black", "C": "black"}
ALL_NAMES = [rank + suit for suit in SYMBOLS for rank in RANKS]

checks = Checks("Card", "Deck", "Player")


class StandInCard:
    """Takes the place of a Card that cannot be used, so that Deck and Player can be judged."""

    def __init__(self, rank: str, suit: str) -> None:
        self.rank, self.suit = (suit, rank) if rank in SYMBOLS else (rank, suit)

    def render(self) -> str:
        return f"<b>{self.rank}{self.suit}</b>"


def kept(card: object, word: str, among: Any) -> str:
    """Return a card's rank or suit, whatever its attribute is called."""
    values = sorted(plain_values(card).items(), key=lambda item: word not in item[0].lower())
    texts = [str(value) for _, value in values]
    return next((text for text in texts if text in among), texts[0] if texts else "?")


def name_of(card: object) -> str:
    return kept(card, "rank", RANKS) + kept(card, "suit", SYMBOLS)


def card_of(rank: str, suit: str) -> Any:
    return checks.make_card(rank=rank, suit=suit)


def cards_that_can_be_made() -> list[tuple[str, str]]:
    """Return them all, unless the constructor refuses some, which the first check reports."""
    every_card = [(rank, suit) for suit in SYMBOLS for rank in RANKS]
    return [card for card in every_card if works(partial(is_kept, *card))]


def is_kept(rank: str, suit: str) -> bool:
    return name_of(card_of(rank, suit)) == rank + suit


def all_cards() -> list[Any]:
    return [card_of(rank, suit) for suit in SYMBOLS for rank in RANKS]


@cache
def can_use_card() -> bool:
    return len(cards_that_can_be_made()) == 52


def load_with_a_card() -> None:
    checks.load_afresh()
    if not can_use_card():
        checks.submission.stand_in_for_card(StandInCard)


def rendered(thing: object, tried: str) -> str:
    text = call(thing, "render", tried=tried)
    expect(isinstance(text, str) and text, tried, "a string of HTML to be returned", shown(text))
    return str(text)


def expect_method(thing: object, name: str) -> None:
    """Fail unless there is a method that only the constructor calls, and so may be private."""
    class_name = type(thing).__name__
    found = method_named(thing, name.replace("_", "")) or method_named(thing, class_name + name)
    expect(found, f"looking at {class_name}", f"a method {name}", "no method of that name")
    guard.note_place(getattr(thing, found))


def assigned(card: object, word: str, tried: str) -> object:
    """Return a card's color or icon, whatever its attribute is called."""
    values = [attempt(tried, getattr, card, name) for name in dir(card) if word in name.lower()]
    return next((value for value in values if isinstance(value, str) and value), None)


def color_in(text: str) -> str:
    """Return the color that some text names, in a word or as CSS does. Any red makes it red."""
    if RED.search(text.lower()):
        return "red"
    return "black" if BLACK.search(text.lower()) else ""


has_card = checks.add_class("Card")


@checks.add("A card keeps its rank and suit", has_card)
def card_keeps() -> None:
    checks.expect_right_spelling("Card")
    for suit in SYMBOLS:
        for rank in RANKS:
            card, tried = checks.make("Card", rank, suit), f"Card{rank, suit}"
            expect(name_of(card) == rank + suit, tried, "both to be kept", "no such attributes")
            expect(
                getattr(card, "rank", rank) != suit, tried, f"the rank {rank}", f"the rank {suit}"
            )


@checks.add("Some card can be made", has_card, is_gate=True)
def some_card() -> None:
    if not cards_that_can_be_made():
        expect(is_kept("A", "D"), "Card('A', 'D')", "both to be kept", "no such attributes")


@checks.add("A suit that does not exist raises an exception", some_card)
def bad_suit() -> None:
    for suit in ("X", "DH", ""):
        expect_error(f"Card('A', {suit!r})", Exception, partial(card_of, "A", suit))


@checks.add("Hearts and diamonds are red, and spades and clubs are black", some_card)
def colors() -> None:
    for rank, suit in cards_that_can_be_made():
        card, tried = card_of(rank, suit), f"the color of Card{rank, suit}"
        expect_method(card, method_named(card, "assignColour") or "assignColor")
        color = assigned(card, "colo", tried)
        expect(color_in(str(color)) == COLORS[suit], tried, COLORS[suit], shown(color))


@checks.add("A card's icon is the HTML entity of its suit", some_card)
def icons() -> None:
    for rank, suit in cards_that_can_be_made():
        card, tried = card_of(rank, suit), f"the icon of Card{rank, suit}"
        expect_method(card, "assignIcon")
        icon = assigned(card, "icon", tried)
        entities = re.findall(r"&#?\w+;?", str(icon))
        is_right = any(html.unescape(entity) in SYMBOLS[suit] for entity in entities)
        expect(is_right, tried, "an HTML entity that draws that suit", shown(icon))


@checks.add("render returns HTML that shows which card it is", some_card)
def renders() -> None:
    """A wrong color or icon is another check's to report, and is not counted twice."""
    for rank, suit in cards_that_can_be_made():
        card, tried = card_of(rank, suit), f"Card{rank, suit}.render()"
        text = rendered(card, tried)
        visible = html.unescape(re.sub(r"<[^<>]*>", " ", text))
        expect("<" in text, tried, "HTML, with tags", shown(text))
        expect(re.search(rf"(?<!\w){rank}", visible), tried, "the rank in it", shown(text))
        icon = html.unescape(str(assigned(card, "icon", tried) or ""))
        has_icon = (icon and icon in visible) or set(visible).intersection(SYMBOLS[suit])
        expect(has_icon or not checks.passed(icons), tried, "the icon in it", shown(text))
        is_red = color_in(text) == "red"
        is_in_its_color = is_red == (COLORS[suit] == "red") or not checks.passed(colors)
        expect(is_in_its_color, tried, f"a {COLORS[suit]} card", shown(text))


decks = Decks(checks, "shuffle", "getCard", "getNumCards", name_of, all_cards, load_with_a_card)
is_made, can_be_tried = add_deck_checks(
    decks, ALL_NAMES, partial(expect_method, name="createCards")
)
shuffles = add_shuffle_checks(decks, can_be_tried)


@checks.add("A new deck is already shuffled", is_made, shuffles)
def starts_shuffled() -> None:
    """In a deck that is in order, nearly every card has the suit or the rank of the one before."""
    names = decks.names_in(decks.new())
    same_suit = sum(one[-1] == other[-1] for one, other in pairwise(names))
    same_rank = sum(one[:-1] == other[:-1] for one, other in pairwise(names))
    is_mixed = max(same_suit, same_rank) < 0.7 * len(names)
    expect(is_mixed, "Deck()", "the cards in a random order", "the cards in order")


add_dealing_checks(decks, can_be_tried, shuffles)

has_player = checks.add_class("Player")


def load_with_a_card_that_renders() -> None:
    checks.load_afresh()
    if not (can_use_card() and checks.passed(renders)):
        checks.submission.stand_in_for_card(StandInCard)


@checks.add("getName returns the player's name", has_player)
def player_name() -> None:
    checks.expect_right_spelling("Player")
    bob, _ = checks.make("Player", "Bob"), checks.make("Player", "Sue")
    expect_equal("Player('Bob').getName()", call(bob, "getName"), "Bob")


@checks.add("A player with no cards renders as No Cards", has_player)
def no_cards() -> None:
    tried = "Player('Bob').render()"
    text = rendered(checks.make("Player", "Bob"), tried)
    expect("no cards" in text.lower(), tried, "'No Cards'", shown(text))


@checks.add("A player renders each card that giveCard gave", has_player)
def player_renders() -> None:
    load_with_a_card_that_renders()
    bob = checks.make("Player", "Bob")
    cards = [card_of("A", "D"), card_of("10", "H"), card_of("K", "S")]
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
        touch = any(one + other in text for one in each for other in each)
        expect(not touch, tried, "spaces between the cards", "no spaces")


@checks.add("Each player has a list of cards of their own", has_player)
def own_hand() -> None:
    load_with_a_card_that_renders()
    card, bob = card_of("Q", "C"), checks.make("Player", "Bob")
    call(bob, "giveCard", card)
    tried = "Player('Sue').render(), after giving Bob a card"
    has_it = rendered(card, tried).strip() in rendered(checks.make("Player", "Sue"), tried)
    expect(not has_it, tried, "none of Bob's cards", "Bob's card")


@checks.add_main_program
def main_program(run: Callable[[], str]) -> None:
    text, tried = run(), "reading what the program printed"
    for name in ("Bob", "Sue"):
        expect(name.lower() in text.lower(), tried, f"the name {name}", "no such name")
    # An entity that is misspelt is another check's to report, so it counts here.
    icons = re.findall(r"&(?!nbsp|amp|lt|gt)#?\w+;?|[\u2660-\u2667\u2764]", text)
    expect(len(icons) >= 6, tried, "six cards, each with its icon", f"{len(icons)} icons")
    expect(re.search(r"\b46\b", text), tried, "the 46 cards that remain", "no such number")
