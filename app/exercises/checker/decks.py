"""Checks that any Deck must pass, whatever it calls its list and whichever end is its top."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from app.exercises.checker.guard import Failure, expect
from app.exercises.checker.running import Check, Checks, call, expect_equal, shown

SHUFFLES, SECONDS_OF_SHUFFLING = 3000, 4
NEAR = 13  # How many places count as near, when a card moves.
# A fair shuffle strays as far as `is_too_far` allows with a chance below 2 * e ** -27. There are
# under 3,000 counts, so it fails less than once in ten million runs.
STRICTNESS = 27
ENOUGH_TO_REACH_ALL = 1400  # A fair shuffle then leaves a move unmade once in 200 million runs.


def stored_values(thing: object) -> dict[str, Any]:
    """Return an object's attributes and its class's, whether they are private or not."""
    names = [name for name in dir(thing) if not name.endswith("__")]
    names = [name for name in names if not isinstance(getattr(type(thing), name, None), property)]
    values = {name: getattr(thing, name, None) for name in names}
    return {name: value for name, value in values.items() if not callable(value)}


def card_lists(thing: object) -> dict[str, Any]:
    values = stored_values(thing) | {"_itself": thing}  # A Deck may be a kind of list.
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, list | deque) and value and type(value[0]).__name__ == "Card"
    }


def cards_in(thing: object) -> list[Any]:
    """Return the cards that an object holds, without relying on any of its methods."""
    lists = card_lists(thing)
    # A deck may also keep a list of all the cards, which it never deals from.
    own = [cards for name, cards in lists.items() if name in getattr(thing, "__dict__", {})]
    return list(max(own or lists.values(), key=len, default=[]))


def expect_same_cards(tried: str, got: Iterable[str], expected: Iterable[str]) -> None:
    have, want = Counter(got), Counter(expected)
    faults = [f"{have.total()} cards"]
    if missing := list(want - have):
        faults.append(f"without {', '.join(missing[:3])}")
    if extra := list(have - want):
        faults.append(f"with an extra {', '.join(extra[:3])}")
    expect(have == want, tried, f"{want.total()} cards, each of them once", ", ".join(faults))


def is_too_far(count: int, usual: float) -> bool:
    """Tell whether a count is beyond chance, by Chatterjee's bound for random permutations."""
    return (count - usual) ** 2 > STRICTNESS * (4 * usual + 2 * math.fabs(count - usual))


def bias_in(shuffles: list[tuple[int, ...]]) -> str:
    """Say how some shuffles are unfair, if they are. Each lists where its cards came from."""
    times = len(shuffles)
    moves = Counter(move for shuffle in shuffles for move in enumerate(shuffle))
    every_move = [(new, old) for new in range(52) for old in range(52)]
    kinds = {
        "stayed in its place": [(new, old) for new, old in every_move if new == old],
        "moved a little forward": [(new, old) for new, old in every_move if 0 < old - new <= NEAR],
        "moved a little back": [(new, old) for new, old in every_move if 0 < new - old <= NEAR],
    }
    kinds |= {f"went from index {old} to index {new}": [(new, old)] for new, old in every_move}
    for what, some in kinds.items():
        count, usual = sum(moves[move] for move in some), times * len(some) / 52
        if is_too_far(count, usual) or (count == 0 and times >= ENOUGH_TO_REACH_ALL):
            return f"a card {what} {count:,} times, where a fair shuffle gives about {usual:,.0f}"
    together = sum(second == first + 1 for one in shuffles for first, second in pairwise(one))
    if is_too_far(together, times * 51 / 52):
        return f"neighbors stayed together {together:,} times, and about {times:,} would be fair"
    return ""


def add_shuffle_checks(
    checks: Checks, method: str, name_of: Callable[[Any], str], full: Check
) -> Check:
    """Add the checks of a Deck's shuffle, and return the one that it is not always the same."""

    def shuffles(most: int) -> list[tuple[int, ...]]:
        deck, end = checks.make("Deck"), time.monotonic() + SECONDS_OF_SHUFFLING
        done: list[tuple[int, ...]] = []
        names: dict[int, tuple[object, str]] = {}

        def order() -> list[str]:
            cards = cards_in(deck)
            names.update({id(one): (one, name_of(one)) for one in cards if id(one) not in names})
            return [names[id(card)][1] for card in cards]

        after = order()
        while len(done) < most and (len(done) < 3 or time.monotonic() < end):
            places = {name: index for index, name in enumerate(after)}
            call(deck, method)
            after = order()
            if len(after) != len(places) or set(after) != set(places):
                expect_same_cards(f"deck.{method}()", after, list(places))
            done.append(tuple(places[name] for name in after))
        return done

    @checks.add(f"{method} keeps all the cards, and changes their order", full)
    def changes() -> None:
        is_changed = shuffles(1) != [tuple(range(52))]
        expect(is_changed, f"deck.{method}()", "the deck's cards in a new order", "the same order")

    @checks.add(f"{method} is different every time", changes)
    def varies() -> None:
        if place := checks.submission.seeded_at:
            raise Failure("running it again", "another shuffle", "the same one each run", place)
        is_varied = len(set(shuffles(3))) == 3
        expect(is_varied, f"deck.{method}(), three times", "three shuffles", "the same one again")

    @checks.add(f"{method} is fair", varies)
    def is_fair() -> None:
        done = shuffles(SHUFFLES)
        bias = bias_in(done)
        if bias:
            bias = f"some orders come more often than others: {bias}"
        expect(
            not bias, f"{len(done):,} shuffles", "every order to be as likely as any other", bias
        )

    return varies


def add_dealing_checks(
    checks: Checks,
    deal: str,
    count: str,
    shuffle: str,
    varies: Check,
    name_of: Callable[[Any], str],
    full: Check,
) -> Check:
    """Add the checks of taking cards from a Deck, and return the one that a card leaves it."""

    def dealt(deck: object, tried: str = "") -> str:
        card = call(deck, deal, tried=tried)
        is_a_card = type(card).__name__ == "Card"
        expect(is_a_card, tried or f"deck.{deal}()", "a Card to be returned", shown(card))
        return name_of(card)

    @checks.add(f"{deal} returns a card, and takes it out of the deck", full)
    def removes() -> None:
        deck = checks.make("Deck")
        before = [name_of(card) for card in cards_in(deck)]
        name = dealt(deck)
        after = [name_of(card) for card in cards_in(deck)]
        tried = f"deck.{deal}(), which gave {name}"
        expect(name not in after, tried, "that card to leave the deck", "it is still there")
        expect_same_cards(tried, after, [one for one in before if one != name])

    @checks.add(f"{deal} can deal all 52 cards", removes)
    def deals_all() -> None:
        for _ in range(20):  # An index that is off by one goes wrong only now and then.
            deck = checks.make("Deck")
            before = [name_of(card) for card in cards_in(deck)]
            names = [dealt(deck, f"deck.{deal}(), with {left} left") for left in range(52, 0, -1)]
            expect_same_cards(f"deck.{deal}(), 52 times", names, before)

    @checks.add(f"{count} tells how many cards are left in the deck", removes)
    def counts() -> None:
        deck = checks.make("Deck")
        expect_equal(f"deck.{count}() of a new deck", call(deck, count), 52)
        dealt(deck)
        expect_equal(f"deck.{count}() after one card is dealt", call(deck, count), 51)

    @checks.add(
        f"{shuffle} works on the cards that are left, after some are dealt", removes, varies
    )
    def shuffles_the_rest() -> None:
        deck = checks.make("Deck")
        for _ in range(5):
            dealt(deck)
        before, tried = list(map(name_of, cards_in(deck))), f"deck.{shuffle}(), with 47 cards left"
        call(deck, shuffle, tried=tried)
        expect_same_cards(tried, map(name_of, cards_in(deck)), before)

    return removes


def add_own_cards_check(checks: Checks, *needs: Check) -> Check:
    @checks.add("Each deck has a list of cards of its own", *needs)
    def own_cards() -> None:
        first, second = checks.make("Deck"), checks.make("Deck")
        expect(cards_in(first), "Deck()", "a list of Card objects inside it", "no such list")
        is_shared = set(map(id, card_lists(first).values())) == set(
            map(id, card_lists(second).values())
        )
        expect(not is_shared, "making two decks", "two lists", "one list, which both decks share")

    return own_cards
