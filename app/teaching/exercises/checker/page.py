"""The checks of the exercise `page`."""

import html
import re
from collections.abc import Callable
from functools import cache, partial
from html.parser import HTMLParser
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
from app.teaching.exercises.checker.guard import attempt, expect, expect_error, works
from app.teaching.exercises.checker.objects import (
    call,
    expect_equal,
    expect_method,
    method_named,
    plain_values,
)

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
SYMBOLS = {"D": "\u2666\u2662", "H": "\u2665\u2661\u2764", "S": "\u2660\u2664", "C": "\u2663\u2667"}
RED = re.compile(r"red\b|crimson|#[89a-f](?:[0-4]{2}|.[0-4].[0-4].)\b|rgb\([12]\d\d, ?\d\d?,")
BLACK = re.compile(r"black|#[0-4]{3}\b|#(?:[0-4].){3}|rgb\(\d\d?,")
CSS_COLOR = re.compile(
    r"(?:^|[;{])\s*(?:color|background|background-color|fill)\s*:([^;:'\"{}]*)(?=[;}]|$)", re.I
)
COLORS = {"D": "red", "H": "red", "S": "black", "C": "black"}
ALL_NAMES = [rank + suit for suit in SYMBOLS for rank in RANKS]

checks = Checks("Card", "Deck", "Player", first_parameter="rank")


class StandInCard:
    """Takes the place of a Card that cannot be used, so that Deck and Player can be judged."""

    parameters: list[str]  # Those of the student's Card, in whose order the Deck may call it.

    def __init__(self, rank: str, suit: str) -> None:
        if rank in SYMBOLS and self.parameters[:1] != ["rank"]:
            rank, suit = suit, rank
        self.rank, self.suit = rank, suit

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


def assigned(card: object, word: str, tried: str) -> object:
    """Return a card's color or icon, whatever its attribute is called."""
    values = [attempt(tried, getattr, card, name) for name in dir(card) if word in name.lower()]
    return next((value for value in values if isinstance(value, str) and value), None)


def color_in(text: str) -> str:
    """Return the color that some text names, in a word or as CSS does. Any red makes it red."""
    if RED.search(text.lower()):
        return "red"
    return "black" if BLACK.search(text.lower()) else ""


class Paint(HTMLParser):
    """Collects the parts of some HTML from which a browser would take a color."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.colors: list[str] = []
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "style":
                self.colors += CSS_COLOR.findall(value or "")
            # A class may get its color from a stylesheet that the main program prints.
            elif name in ("class", "bgcolor", "fill") or (tag, name) == ("font", "color"):
                self.colors.append(value or "")

    def handle_data(self, data: str) -> None:
        if self.lasttag == "style":
            self.colors += CSS_COLOR.findall(data)


has_card = checks.add_class("Card")


@checks.add("A card keeps its rank and suit", has_card, about="__init__")
def card_keeps() -> None:
    checks.expect_right_spelling("Card")
    for suit in SYMBOLS:
        for rank in RANKS:
            card, tried = checks.make("Card", rank, suit), f"Card{rank, suit}"
            expect(name_of(card) == rank + suit, tried, "both to be kept", "no such attributes")
            expect(
                getattr(card, "rank", rank) != suit, tried, f"the rank {rank}", f"the rank {suit}"
            )


@checks.add("Some card can be made", has_card, about="__init__", is_gate=True)
def some_card() -> None:
    if not cards_that_can_be_made():
        expect(is_kept("A", "D"), "Card('A', 'D')", "both to be kept", "no such attributes")


@checks.add("A suit that does not exist raises an exception", some_card, about="__init__")
def bad_suit() -> None:
    for suit in ("X", "DH", ""):
        expect_error(f"Card('A', {suit!r})", Exception, partial(card_of, "A", suit))


@checks.add(
    "Hearts and diamonds are red, and spades and clubs are black", some_card, about="assignColor"
)
def colors() -> None:
    for rank, suit in cards_that_can_be_made():
        card, tried = card_of(rank, suit), f"the color of Card{rank, suit}"
        expect_method(card, method_named(card, "assignColour") or "assignColor")
        color = assigned(card, "colo", tried)
        expect(color_in(str(color)) == COLORS[suit], tried, COLORS[suit], shown(color))


@checks.add("A card's icon is the HTML entity of its suit", some_card, about="assignIcon")
def icons() -> None:
    for rank, suit in cards_that_can_be_made():
        card, tried = card_of(rank, suit), f"the icon of Card{rank, suit}"
        expect_method(card, "assignIcon")
        icon = assigned(card, "icon", tried)
        entities = re.findall(r"&#?\w+;?", str(icon))
        is_right = any(html.unescape(entity) in SYMBOLS[suit] for entity in entities)
        expect(is_right, tried, "an HTML entity that draws that suit", shown(icon))


@checks.add("render returns HTML that shows which card it is", some_card, about="render")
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
        is_red = color_in(" ".join(Paint(text).colors)) == "red"
        right_colors = {COLORS[suit], color_in(str(assigned(card, "colo", tried)))}
        is_in_its_color = is_red in [color == "red" for color in right_colors]
        expect(is_in_its_color, tried, f"a {COLORS[suit]} card", shown(text))


decks = Decks(checks, "shuffle", "getCard", "getNumCards", name_of, all_cards, load_with_a_card)
is_made, can_be_tried = add_deck_checks(decks, ALL_NAMES, SYMBOLS, helper="createCards")
shuffles = add_shuffle_checks(decks, can_be_tried)


@checks.add("A new deck is already shuffled", is_made, shuffles, about="__init__")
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


@checks.add("getName returns the player's name", has_player, about="getName")
def player_name() -> None:
    checks.expect_right_spelling("Player")
    bob, _ = checks.make("Player", "Bob"), checks.make("Player", "Sue")
    expect_equal("Player('Bob').getName()", call(bob, "getName"), "Bob")


@checks.add("A player with no cards renders as No Cards", has_player, about="render")
def no_cards() -> None:
    tried = "Player('Bob').render()"
    text = rendered(checks.make("Player", "Bob"), tried)
    expect("no cards" in text.lower(), tried, "'No Cards'", shown(text))


@checks.add("A player renders each card that giveCard gave", has_player, about="giveCard render")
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


@checks.add("Each player has a list of cards of their own", has_player, about="__init__ giveCard")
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
