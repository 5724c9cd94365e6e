"""The checks of the exercise `console`."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from app.teaching.exercises.checker.checks import Checks
from app.teaching.exercises.checker.decks import (
    Decks,
    add_dealing_checks,
    add_deck_checks,
    add_shuffle_checks,
    expect_same_cards,
)
from app.teaching.exercises.checker.failures import Failure, shown
from app.teaching.exercises.checker.guard import attempt, expect, expect_error, works
from app.teaching.exercises.checker.objects import (
    call,
    card_lists,
    cards_in,
    expect_equal,
    expect_special_method,
    filled_by_us,
    is_card,
    looped_over,
    plain_values,
    text_of_card,
)

RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
SUITS = "Clubs Diamonds Hearts Spades".split()
VALUES = {rank: value for value, rank in enumerate(RANKS, 1)}
ALL_NAMES = [f"{rank} of {suit}" for suit in SUITS for rank in RANKS]

checks = Checks("Card", "Deck", "Hand", first_parameter="suit")


class StandInCard:
    """Takes the place of a Card that cannot be used, so that Deck and Hand can still be judged."""

    parameters: list[str]  # Those of the student's Card, in whose order the Deck may call it.

    def __init__(self, suit: str, rank: str, value: int | None = None) -> None:
        if suit in RANKS and self.parameters[:1] != ["suit"]:
            suit, rank = rank, suit
        self.suit, self.rank, self.value = suit, rank, value


def name_of(card: Any) -> str:
    """Name a card by the words that it stores, whatever its attributes are called."""
    if not is_card(card):
        return shown(card)
    words = [value.title() for value in plain_values(card).values() if isinstance(value, str)]
    words += [str(getattr(card, name)).title() for name in ("rank", "suit") if hasattr(card, name)]
    rank = next((word for word in words if word in RANKS), "")
    suit = next((word for word in words if word in SUITS), "")
    others = list(dict.fromkeys(word for word in words if word not in (rank, suit)))
    return f"{rank or ' '.join(others)} of {suit or ' '.join(others)}"


def value_of(card: Any) -> object:
    if hasattr(card, "value"):
        return card.value
    return next((value for value in plain_values(card).values() if isinstance(value, int)), None)


def card_of(rank: str, suit: str = "Spades") -> Any:
    return checks.make_card(suit=suit, rank=rank, value=VALUES[rank])


def all_cards() -> list[Any]:
    return [card_of(rank, suit) for suit in SUITS for rank in RANKS]


@cache
def can_use_card() -> bool:
    return works(
        lambda: (name_of(card_of("Jack")), value_of(card_of("Jack"))) == ("Jack of Spades", 11)
    )


def load_with_a_card() -> None:
    checks.load_afresh()
    if not can_use_card():
        checks.submission.stand_in_for_card(StandInCard)


def expect_private(thing: object, tried: str) -> None:
    public = ", ".join(name for name in card_lists(thing) if not name.startswith("_"))
    expect(not public, tried, "a private list of cards", f"the public attribute {public}")


def expect_loops(thing: Any, names: list[str], described: str) -> None:
    """Fail unless each loop gives all the cards, whatever loops there were before it."""
    expect_special_method(thing, "__iter__")

    def expect_loop(tried: str) -> None:
        expect_same_cards(tried, map(name_of, looped_over(thing, tried)), names)

    expect_loop(f"a loop over {described}")
    expect_loop(f"a second loop over {described}")
    attempt("a loop that breaks after one card", lambda: next(iter(thing), None))
    expect_loop(f"a loop over {described}, after another loop broke off early")


has_card = checks.add_class("Card")


@checks.add("A card has a public suit, rank and value", has_card, about="__init__")
def card_attributes() -> None:
    checks.expect_right_spelling("Card")
    card = checks.make("Card", "Diamonds", "Jack", 11)
    for name, value in [("suit", "Diamonds"), ("rank", "Jack"), ("value", 11)]:
        tried = f"Card('Diamonds', 'Jack', 11).{name}"
        expect_equal(tried, attempt(tried, getattr, card, name), value)


@checks.add("A card prints as its rank and suit", has_card, about="__str__")
def card_prints() -> None:
    for rank, suit in [("5", "Diamonds"), ("King", "Spades")]:
        tried = f"printing the {rank} of {suit}"
        text = text_of_card(card_of(rank, suit), tried)
        is_right = text.strip().title() == f"{rank} Of {suit}"
        expect(is_right, tried, f"'{rank} of {suit}'", shown(text))


decks = Decks(checks, "Shuffle", "dealCard", "count", name_of, all_cards, load_with_a_card)


is_made, can_be_tried = add_deck_checks(decks, ALL_NAMES, SUITS)


def values_with(load: Callable[[], None]) -> list[tuple[str, object]]:
    """Load the classes in some way, and return the name and the value of each card of a deck."""
    look = decks.look
    load()
    return [(name_of(card), value_of(card)) for card in look(decks.made_by_itself())]


def expect_values(cards: list[tuple[str, object]]) -> None:
    known = [(name, value) for name, value in cards if name.split()[0] in VALUES]
    ranks = sorted({name.split()[0] for name, _ in known})
    got = f"only the rank {ranks[0]}" if ranks else "other ranks"
    expect(len(ranks) > 1, "Deck()", "cards with the ranks Ace to King", got)
    for name, value in known:
        expect_equal(f"the value of a new deck's {name}", value, VALUES[name.split()[0]])


@checks.add("The deck's values run from 1 for an ace to 13 for a king", is_made, about="__init__")
def values() -> None:
    cards = values_with(load_with_a_card)
    if any(value is not None for _, value in cards):
        expect_values(cards)
        return
    # The Deck gave our Card no values, so only the student's own Card can have worked them out.
    cards = values_with(checks.load_afresh)
    try:
        expect_values(cards)
    except Failure as failure:
        if any(value is not None for _, value in cards):
            failure.place = checks.place_of("Card")
        raise


@checks.add("The deck's list is private", can_be_tried)
def private_deck() -> None:
    expect_private(decks.new(), "Deck()")


deals = add_dealing_checks(decks, can_be_tried, add_shuffle_checks(decks, can_be_tried))


@checks.add(
    "A loop over a deck gives each card, every time", can_be_tried, about="__iter__ __next__"
)
def deck_loops() -> None:
    names = decks.names_in(decks.new())
    expect_loops(decks.new(), names, "a new deck")
    with checks.as_minor():
        expect_special_method(decks.new(), "__next__")


@checks.add(
    "A loop over a deck stops at its last card, after some are dealt",
    deck_loops,
    deals,
    about="__iter__ __next__",
)
def short_deck_loops() -> None:
    names, deck = decks.names_in(decks.new()), decks.new()
    for _ in names[::10]:
        names.remove(decks.dealt(deck))
    expect_loops(deck, names, f"a deck with {len(names)} cards left")


has_hand = checks.add_class("Hand")


def spades(*ranks: str) -> list[str]:
    return [f"{rank} of Spades" for rank in ranks]


def views_of(hand: object) -> list[list[str]]:
    """Return the cards that a hand seems to hold: by each list that it stores, and by a loop."""
    views = [cards_in(stored) for stored in card_lists(hand).values()]
    if works(lambda: looped_over(hand)):
        views.append(looped_over(hand))
    return [[name_of(card) for card in view] for view in views]


def hand_of(*ranks: str) -> Any:
    """Make a hand of spades. If addCard does not work, they are put straight into its list."""
    load_with_a_card()
    cards = [card_of(rank) for rank in ranks]
    if not checks.passed(adds):
        return filled_by_us(checks.submission.classes["Hand"], cards, "count")
    hand = checks.make("Hand")
    for card in cards:
        call(hand, "addCard", card)
    return hand


@checks.add("addCard puts a card in the hand", has_hand, about="addCard")
def adds() -> None:
    load_with_a_card()
    hand = checks.make("Hand")
    for rank in ("Ace", "7"):
        call(hand, "addCard", card_of(rank))
    is_kept = any(set(spades("Ace", "7")) <= set(view) for view in views_of(hand))
    expect(is_kept, "hand.addCard, with two cards", "both in the hand's list", "fewer")


@checks.add("The hand's methods can be tried", has_hand, about="__init__", is_gate=True)
def holds() -> None:
    hand_of("Ace")


@checks.add("Each hand has a list of cards of its own", adds, about="__init__")
def own_hand() -> None:
    checks.expect_right_spelling("Hand")
    hand_of("King")
    is_shared = any("King of Spades" in view for view in views_of(checks.make("Hand")))
    expect(not is_shared, "a new Hand, after adding to another", "no cards", "the other's card")


@checks.add("The hand's list is private", holds)
def private_hand() -> None:
    expect_private(hand_of("Ace"), "Hand()")


@checks.add("count tells how many cards are in the hand", holds, about="count")
def hand_counts() -> None:
    expect_equal("hand.count() of a new hand", call(hand_of(), "count"), 0)
    expect_equal("hand.count() with three cards", call(hand_of("2", "3", "4"), "count"), 3)


@checks.add(
    "playCard removes and returns the card at an index, which is 0 by default",
    holds,
    about="playCard",
)
def plays() -> None:
    ways: list[tuple[str, int, list[int], dict[str, Any]]] = [
        ("", 0, [], {}),
        ("1", 1, [1], {}),
        ("index=2", 2, [], {"index": 2}),
    ]
    for written, index, arguments, named in ways:
        hand = hand_of("2", "3", "4")
        held = views_of(hand)[0]
        tried = f"hand.playCard({written}), holding {', '.join(held)}"
        played = name_of(call(hand, "playCard", *arguments, tried=tried, **named))
        wanted = held.pop(index)
        expect(played == wanted, tried, wanted, played)
        is_gone = any(sorted(view) == sorted(held) for view in views_of(hand))
        expect(is_gone, tried, f"just {' and '.join(held)} to be left", "other cards left")


@checks.add("playCard does not hide the error of a bad index", holds, about="playCard")
def bad_index() -> None:
    hand, tried = hand_of("2", "3"), "hand.playCard(5), holding two cards"
    call(hand_of("2", "3"), "playCard", 1)  # An error counts only if a good index gives none.
    expect_error(tried, Exception, lambda: call(hand, "playCard", 5))


@checks.add("totalPoints adds up the values of the hand's cards", holds, about="totalPoints")
def totals() -> None:
    expect_equal("hand.totalPoints() of a new hand", call(hand_of(), "totalPoints"), 0)
    hand = hand_of("Ace", "7", "Queen")
    for again in ("", " again"):
        tried = f"hand.totalPoints(){again}, with the values 1, 7 and 12"
        expect_equal(tried, call(hand, "totalPoints"), 20)


@checks.add(
    "count and totalPoints leave out a card that was played",
    plays,
    totals,
    hand_counts,
    about="playCard",
)
def after_playing() -> None:
    hand = hand_of("7", "7", "7")
    call(hand, "playCard")
    expect_equal("hand.count(), after playing one of three sevens", call(hand, "count"), 2)
    tried = "hand.totalPoints(), after playing one of three sevens"
    expect_equal(tried, call(hand, "totalPoints"), 14)


@checks.add("A loop over a hand gives each card, every time", holds, about="__iter__ __next__")
def hand_loops() -> None:
    for size in (5, 3, 7, 0):
        expect_loops(hand_of(*RANKS[:size]), spades(*RANKS[:size]), f"a hand of {size} cards")
    expect_special_method(hand_of(), "__next__")


# A card as a program may print it, such as 'Ace of Clubs', '10H' or 'Q ♠'. A suit may be misspelt.
PRINTED_CARD = re.compile(
    r"(?<![a-z\d])(ace|jack|queen|king|10|[2-9ajqk])(?: +of +|[ ,\t'-]*)"
    r"((?:cl|di|he|sp)[a-z]{2,7}|[cdhs](?![a-z])|[\u2660-\u2667])"
)
SUIT_OF_SYMBOL = dict(
    zip("\u2660\u2661\u2662\u2663\u2664\u2665\u2666\u2667", "shdcshdc", strict=True)
)
VALUE_OF_INITIAL = {rank[0].lower(): value for rank, value in VALUES.items()}


@checks.add_main_program
def main_program(run: Callable[[], str]) -> None:
    """Look for the facts, in any wording."""
    own_values: dict[str, int] = {}
    with suppress(Failure):  # The program meets the student's own Card, and never ours.
        for name, value in values_with(checks.load_afresh) if checks.passed(is_made) else []:
            if isinstance(value, int):
                own_values[name[0].lower()] = value
    text, tried = re.sub(r"\x1b\[[\d;]*m", "", run()).lower(), "reading what the program printed"

    cards = [
        (rank[0], SUIT_OF_SYMBOL.get(suit, suit[0])) for rank, suit in PRINTED_CARD.findall(text)
    ]
    expect(len(set(cards)) == 52, tried, "each of the 52 cards", f"{len(set(cards))} of them")
    fives = [cards[start : start + 5] for start in range(52, len(cards) - 4)]
    hands = [hand for hand in fives if len(set(hand)) == 5]
    expect(hands, tried, "a hand of five cards, after the deck", "no such hand")

    # A number that only labels a card, as in '5. Ace of Clubs', is none of the facts.
    rest = re.sub(rf"(\d+[.:)] *)?{PRINTED_CARD.pattern}", " ", text).replace("five", "5")
    numbers = Counter(int(digits) for digits in re.findall(r"\d{1,9}", rest))
    for number, fact in [
        (52, "the shuffled deck's size"),
        (5, "the hand's size"),
        (47, "the deck's size at the end"),
    ]:
        expect(numbers[number] > 0, tried, f"{fact}, which is {number}", "no such number")
        numbers[number] -= 1

    def adds_up(hand: list[tuple[str, str]]) -> bool:
        """The hand's points may follow from the deck's own values, which another check judges."""
        sums = [
            sum(worth.get(rank, 0) for rank, _ in hand) for worth in (VALUE_OF_INITIAL, own_values)
        ]
        return any(total and numbers[total] > 0 for total in sums)

    hands = list(filter(adds_up, hands))
    expect(hands, tried, "the hand's points", "no number that is their sum")
    ends = [set(cards[:5]), set(cards[47:52])]
    is_shuffled = any(set(hand) not in ends for hand in hands)
    expect(
        is_shuffled,
        tried,
        "a hand from a shuffled deck",
        "five cards from the end of the deck as it was printed",
    )
