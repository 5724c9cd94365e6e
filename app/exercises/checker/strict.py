"""The checks of the exercise `strict`."""

import re
from functools import partial

from app.exercises.checker.guard import attempt, expect, expect_error, guard
from app.exercises.checker.running import Checks, call, shown

RANKS = "ace two three four five six seven eight nine ten jack queen king".split()
INITIALS = {1: "a", 10: "t", 11: "j", 12: "q", 13: "k"}
SUITS = {"c": "club \u2663", "d": "diamond \u2666", "h": "heart \u2665", "s": "spade \u2660"}
GOOD_CARDS = [(rank, suit) for suit in SUITS for rank in range(1, 14)]

checks = Checks("Card")


def expect_refused(kind: type[Exception], *cards: tuple[object, object]) -> None:
    for card in cards:
        expect_error(f"Card{card}", kind, partial(checks.make, "Card", *card))


@checks.add("Each of the 52 good cards can be made", checks.loads)
def good_cards() -> None:
    for card in GOOD_CARDS:
        checks.make("Card", *card)


@checks.add("A rank that is not an int raises a TypeError", checks.loads)
def rank_type() -> None:
    expect_refused(TypeError, ("7", "c"), (7.0, "c"), (None, "c"), ("c", 7))


@checks.add("A suit that is not a string raises a TypeError", checks.loads)
def suit_type() -> None:
    expect_refused(TypeError, (7, 3), (7, None), (7, ["c"]))


@checks.add("A rank outside 1 to 13 raises a ValueError", checks.loads)
def rank_value() -> None:
    expect_refused(ValueError, (0, "h"), (14, "h"), (-1, "h"), (100, "h"))


@checks.add("A suit other than s, h, c or d raises a ValueError", checks.loads)
def suit_value() -> None:
    expect_refused(ValueError, (7, "x"), (7, "S"), (7, ""), (7, "sh"), (7, "hc"), (7, "hearts"))


@checks.add("bjValue gives a card's value in blackjack", good_cards)
def blackjack_values() -> None:
    for rank, suit in GOOD_CARDS:
        tried, allowed = f"Card{rank, suit}.bjValue()", [1, 11] if rank == 1 else [min(rank, 10)]
        card = checks.make("Card", rank, suit)
        before = dict(getattr(card, "__dict__", {}))
        value = call(card, "bjValue", tried=tried)
        is_unchanged = all(
            vars(card).get(name) == before[name] for name in before if "rank" in name
        )
        expect(is_unchanged, tried, "the card to keep its rank", "a card with another rank")
        expect(value in allowed, tried, allowed[0], shown(value))


@checks.add("A card prints as its rank and suit", good_cards)
def card_prints() -> None:
    for rank, suit in GOOD_CARDS:
        card, tried = checks.make("Card", rank, suit), f"str(Card{rank, suit})"
        guard.note_place(card.__str__)
        text = attempt(tried, str, card)
        suit_name, symbol = SUITS[suit].split()
        # It may be written out, as 'Ace of Spades', or short, as 'AS'.
        rank_words = f"{RANKS[rank - 1]}|{rank}|{INITIALS.get(rank, rank)}"
        pattern = rf"\b(?:{rank_words})(?:\b.*(?:{suit_name}|{symbol})|\W*(?:of )?{suit}\b)"
        expected = f"words such as '{RANKS[rank - 1].title()} of {suit_name.title()}s'"
        expect(re.search(pattern, text.lower()), tried, expected, shown(text))
