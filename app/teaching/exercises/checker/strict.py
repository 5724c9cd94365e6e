"""The checks of the exercise `strict`."""

import re
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any

from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.checker.failures import Failure, in_words, shown
from app.teaching.exercises.checker.guard import expect, expect_error, is_raised_on_purpose, works
from app.teaching.exercises.checker.objects import call, is_card, stored_values, text_of_card

RANKS = "ace two three four five six seven eight nine ten jack queen king".split()
SUITS = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}
GOOD_CARDS = [(rank, suit) for suit in SUITS for rank in range(1, 14)]

checks = Checks("Card", first_parameter="rank")


def card_of(rank: object, suit: object) -> Any:
    return checks.make_card(rank=rank, suit=suit)


def state_of(card: object) -> str:
    return repr(stored_values(card))


def cards_that_can_be_made() -> list[tuple[int, str]]:
    """Return them all, unless the constructor refuses some, which the first check reports."""
    return [card for card in GOOD_CARDS if works(partial(card_of, *card))]


def is_named_in(text: str, rank: int, suit: str) -> bool:
    """Tell whether some text names a card, as 'Ace of Spades' and '7 of clubs' do."""
    rank_words = f"{RANKS[rank - 1]}|{rank}" if 2 <= rank <= 10 else RANKS[rank - 1]
    return bool(re.search(rf"\b({rank_words})\b.*\b{SUITS[suit]}s?\b", text.lower()))


def expect_refused(kind: type[Exception], rank: object, suit: object) -> None:
    tried = f"Card{rank, suit}"
    error = expect_error(tried, kind, partial(card_of, rank, suit))
    # Nearly any use of a wrong type raises a TypeError, so only a `raise` shows a check.
    expect(
        is_raised_on_purpose(error) or kind is not TypeError,
        tried,
        "your own check to raise it",
        f"one by accident: {in_words(error)}",
    )


has_card = checks.add_class("Card")


@checks.add("Some good card can be made", has_card, about="__init__", is_gate=True)
def some_card() -> None:
    if cards_that_can_be_made():
        return
    try:
        card_of(1, "d")
    except Failure as failure:
        failure.cause = f"it refuses every card. {failure.tried} gives {failure.got}"
        raise


@checks.add("Each of the 52 good cards can be made", some_card, about="__init__")
def good_cards() -> None:
    checks.expect_right_spelling("Card")
    states = {state_of(checks.make("Card", *card)) for card in GOOD_CARDS}
    expect(len(states) > 1, "Card(1, 'd')", "the card to keep its rank and suit", "nothing kept")


@checks.add("A rank that is not an int raises a TypeError", some_card, about="__init__")
def rank_type() -> None:
    _, suit = cards_that_can_be_made()[0]
    for rank in ("7", 7.0, None):
        expect_refused(TypeError, rank, suit)
    expect_refused(TypeError, "c", 7)


@checks.add("A suit that is not a string raises a TypeError", some_card, about="__init__")
def suit_type() -> None:
    rank, _ = cards_that_can_be_made()[0]
    for suit in (3, None, ["c"]):
        expect_refused(TypeError, rank, suit)


@checks.add("A rank outside 1 to 13 raises a ValueError", some_card, about="__init__")
def rank_value() -> None:
    _, suit = cards_that_can_be_made()[0]
    for rank in (0, 14, -1, 100):
        expect_refused(ValueError, rank, suit)


@checks.add("A suit other than s, h, c or d raises a ValueError", some_card, about="__init__")
def suit_value() -> None:
    rank, _ = cards_that_can_be_made()[0]
    for suit in ("x", "S", "", "sh", "hc", "hearts"):
        expect_refused(ValueError, rank, suit)


@checks.add("bjValue gives a card's value in blackjack", some_card, about="bjValue")
def blackjack_values() -> None:
    for rank, suit in cards_that_can_be_made():
        card, tried = card_of(rank, suit), f"Card{rank, suit}.bjValue()"
        before = {name: value for name, value in stored_values(card).items() if "rank" in name}
        value = call(card, "bjValue", tried=tried)
        is_unchanged = all(stored_values(card)[name] == before[name] for name in before)
        expect(is_unchanged, tried, "the card to keep its rank", "a card with another rank")
        expect(value == min(rank, 10), tried, min(rank, 10), shown(value))


@checks.add("A card prints as its rank and suit", some_card, about="__str__")
def card_prints() -> None:
    for rank, suit in cards_that_can_be_made():
        tried = f"str(Card{rank, suit})"
        text = text_of_card(card_of(rank, suit), tried)
        named = [card for card in GOOD_CARDS if card[1] != suit and is_named_in(text, *card)]
        expected = f"'{RANKS[rank - 1].title()} of {SUITS[suit].title()}s'"
        expect(is_named_in(text, rank, suit) and not named, tried, expected, shown(text))


class Trial:
    """What a main program did with Card. Its messages may be in any words, so they cannot tell."""

    def __init__(self) -> None:
        self.attempts: list[tuple[Any, Any]] = []
        self.values: list[str] = []

    def note(self, frame: FrameType, event: str, result: object) -> None:
        """Python calls this as each function starts and returns."""
        code = frame.f_code
        name = code.co_name.replace("_", "").lower()
        if (name, event) not in [("init", "call"), ("new", "call"), ("bjvalue", "return")]:
            return
        names = code.co_varnames[: code.co_argcount]
        card, *values = [frame.f_locals.get(name) for name in names] or [None]
        if not (is_card(card) or getattr(card, "__name__", "") == "Card"):
            return
        if name == "bjvalue":
            self.values.append(str(result))
        elif len(values) == 2:
            self.attempts.append((values[0], values[1]))


FAULTS: dict[str, Callable[[Any, Any], bool]] = {
    "a rank that is not an int": lambda rank, suit: type(rank) is not int,
    "a suit that is not a string": lambda rank, suit: type(suit) is not str,
    "a rank outside 1 to 13": lambda rank, suit: type(rank) is int and not 1 <= rank <= 13,
    "a string that is not a suit": lambda rank, suit: type(suit) is str and suit not in SUITS,
}


def fault_of(card: tuple[Any, Any]) -> str:
    """Card("c", 7) has two faults, but it can raise only one error. So it tests only the first."""
    return next((fault for fault in FAULTS if FAULTS[fault](*card)), "")


@checks.add_main_program
def main_program(run: Callable[[], str]) -> None:
    trial, tried = Trial(), "watching the program"
    sys.setprofile(trial.note)
    try:
        text = run()
    finally:
        sys.setprofile(None)

    # A program may follow a Card that takes the suit first, which another check reports.
    swapped = [(rank, suit) for suit, rank in trial.attempts]
    attempts = max(trial.attempts, swapped, key=lambda cards: list(map(fault_of, cards)).count(""))
    first_faults = list(map(fault_of, attempts))
    for fault in FAULTS:
        expect(fault in first_faults, tried, f"it to try a card with {fault}", "no such card")
    good = {card for card, fault in zip(attempts, first_faults, strict=True) if not fault}
    expect(len(good) > 1, tried, "it to try several good cards", len(good))

    tried = "reading what the program printed"
    printed = [card for card in good if is_named_in(text, *card)]
    expect(len(printed) > 1, tried, "the name of each good card", f"{len(printed)} of their names")
    has_values = len(trial.values) > 1 and set(trial.values) <= set(re.findall(r"\d+", text))
    expect(has_values, tried, "the bjValue() of each good card", "no such values")
    lines = [line for line in text.splitlines() if line.strip()]
    others = [line for line in lines if not any(is_named_in(line, *card) for card in printed)]
    expect(len(others) >= len(FAULTS), tried, "a line for each error", f"{len(others)} such lines")
