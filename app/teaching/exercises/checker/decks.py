"""Checks that any Deck must pass. It is judged by what its methods do, wherever that can be."""

import copy
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from app.teaching.exercises.checker.checks import Check, Checks
from app.teaching.exercises.checker.failures import Failure, shown
from app.teaching.exercises.checker.fairness import bias_in
from app.teaching.exercises.checker.guard import expect, guard, works
from app.teaching.exercises.checker.objects import (
    call,
    card_lists,
    cards_in,
    expect_equal,
    expect_method,
    filled_by_us,
    is_card,
    looped_over,
    method_named,
)

SHUFFLES, STEPS_OF_SHUFFLING = 3000, 700_000  # The test of fairness ends at either.

Look = Callable[[Any], list[Any]]  # It returns a deck's cards in order, and leaves them there.


def expect_same_cards(tried: str, got: Iterable[str], expected: Iterable[str]) -> None:
    have, want = Counter(got), Counter(expected)
    faults = [f"{have.total()} cards"]
    if missing := list(want - have):
        faults.append(f"without {', '.join(missing[:3])}")
    if extra := list(have - want):
        faults.append(f"with an extra {', '.join(extra[:3])}")
    expect(have == want, tried, f"{want.total()} cards, each of them once", ", ".join(faults))


def in_stored_list(name: str, deck: Any) -> list[Any]:
    return cards_in(getattr(deck, name, deck))


@dataclass
class Decks:
    """Makes the student's decks, and sees what is in them."""

    checks: Checks
    shuffle: str  # These three are the names of its methods.
    deal: str
    count: str
    name_of: Callable[[Any], str]
    all_cards: Callable[[], list[Any]]
    load: Callable[[], None]  # It imports the classes afresh, with a Card that can be used.

    def new(self) -> Any:
        """Import the classes afresh, and make a deck."""
        self.load()
        return self.another()

    def another(self) -> Any:
        """Make a deck. If its constructor cannot, which another check reports, we fill one."""
        try:
            return self.made_by_itself()
        except Failure:
            deck_class = self.checks.submission.classes["Deck"]
            return filled_by_us(deck_class, self.all_cards(), self.count)

    def made_by_itself(self) -> Any:
        """Make a deck with the student's own constructor."""
        try:
            return self.made_with_cards()
        except Failure:
            # The constructor may call a shuffle that has a slip. That must cost only the shuffle's
            # marks, so try again without it.
            with self.shuffle_switched_off():
                return self.made_with_cards()

    @contextmanager
    def shuffle_switched_off(self) -> Iterator[None]:
        deck_class = self.checks.submission.classes["Deck"]
        spelling = method_named(deck_class, self.shuffle)
        if not spelling:
            yield
            return
        own_shuffle = getattr(deck_class, spelling)
        setattr(deck_class, spelling, lambda *_: None)
        try:
            yield
        finally:
            setattr(deck_class, spelling, own_shuffle)

    def made_with_cards(self) -> Any:
        """Call `Deck()`, and fail unless what it makes stores some cards or can deal them."""
        deck = self.checks.make("Deck")
        is_filled = card_lists(deck) or works(partial(self.dealt_from_a_copy, deck))
        expect(is_filled, "Deck()", "a list of Card objects inside it", "no such list")
        return deck

    def dealt_from_a_copy(self, deck: object) -> list[Any]:
        """Return the cards in the order that the deck would deal them, and leave it as it is."""
        twin = copy.deepcopy(deck)
        cards = [call(twin, self.deal) for _ in range(52)]
        return cards if all(map(is_card, cards)) else []

    @cached_property
    def look(self) -> Look:
        """Choose the way to see a deck's order.

        A deck may keep a spare list that is never shuffled, so the best way is one in which a
        shuffle shows.
        """
        looks = self.ways_to_look()
        for look in looks:
            if self.shows_a_shuffle(look):
                return look
        # No order that can be seen has changed. The shuffle may still change the order of dealing.
        if not looks or self.deals_in_a_set_order():
            return self.dealt_from_a_copy
        return looks[0]

    def ways_to_look(self) -> list[Look]:
        """Return a look into each list of cards that a deck stores, and a loop if it allows one."""
        looks: list[Look] = [partial(in_stored_list, name) for name in card_lists(self.new())]
        if works(lambda: is_card(looped_over(self.new())[0])):
            looks.append(looped_over)
        return looks

    def shows_a_shuffle(self, look: Look) -> bool:
        deck = self.new()
        before = self.names(look(deck))
        works(partial(call, deck, self.shuffle))
        return self.names(look(deck)) != before

    def deals_in_a_set_order(self) -> bool:
        """Tell whether two copies of a deck deal alike. They do not if it deals at random."""
        deck = self.new()
        return works(lambda: self.dealing_order(deck) == self.dealing_order(deck))

    def dealing_order(self, deck: object) -> list[str]:
        order = self.names(self.dealt_from_a_copy(deck))
        expect(len(set(order)) == 52, "dealing", "52 cards", "others")
        return order

    def names(self, cards: Iterable[Any]) -> list[str]:
        return [self.name_of(card) for card in cards]

    def names_in(self, deck: object) -> list[str]:
        return self.names(self.look(deck))

    def dealt(self, deck: object, tried: str = "") -> str:
        card = call(deck, self.deal, tried=tried)
        expect(is_card(card), tried or f"deck.{self.deal}()", "a Card to be returned", shown(card))
        return self.name_of(card)

    def expect_own_import(self, method: str) -> None:
        """End a check by calling a method without the `random` that loading may have lent."""
        deck = self.new()
        self.checks.submission.take_back_random()
        with self.checks.as_minor():
            call(deck, method)

    def shuffles(self, most: int) -> list[tuple[int, ...]]:
        """Shuffle one deck again and again. Each result lists where its cards came from."""
        look, deck, last_step = self.look, self.new(), guard.steps + STEPS_OF_SHUFFLING
        cards, done = look(deck), []
        for _ in range(most):
            before = cards
            call(deck, self.shuffle)
            cards = look(deck)
            key: Callable[[Any], object] = id
            if sorted(map(id, cards)) != sorted(map(id, before)):  # It may have made new cards.
                expect_same_cards(f"deck.{self.shuffle}()", self.names(cards), self.names(before))
                key = self.name_of
            places = {key(card): index for index, card in enumerate(before)}
            done.append(tuple(places[key(card)] for card in cards))
            if len(done) >= 3 and guard.steps > last_step:
                break
        return done


def add_deck_checks(
    decks: Decks, all_names: list[str], suits: Collection[str], helper: str = ""
) -> tuple[Check, Check]:
    """Add the checks of a new Deck, and return two gates.

    The first is that its constructor gives it cards. The second is that it has some, even if ours.
    `helper` is a method that the statement tells the constructor to call.
    """
    checks = decks.checks
    has_deck = checks.add_class("Deck")
    constructor = f"__init__ {helper}"

    @checks.add("A new deck has cards", has_deck, about=constructor, is_gate=True)
    def is_made() -> None:
        decks.load()
        decks.made_by_itself()

    @checks.add("The deck's methods can be tried", has_deck, about=constructor, is_gate=True)
    def can_be_tried() -> None:
        decks.new()

    @checks.add("A new deck has each of the 52 cards once", is_made, about=constructor)
    def full_deck() -> None:
        checks.expect_right_spelling("Deck")
        look, deck = decks.look, decks.new()
        expect_same_cards("Deck()", decks.names(look(deck)), all_names)
        for card in look(deck):
            rank = getattr(card, "rank", None)
            expect(str(rank) not in suits, "the rank of a new deck's card", "a rank", shown(rank))
        if helper:
            expect_method(deck, helper)

    @checks.add("Each deck has a list of cards of its own", is_made, about=constructor)
    def own_cards() -> None:
        look, first = decks.look, decks.new()
        second = decks.another()
        before = decks.names(look(first))
        for method in (decks.deal, decks.shuffle):
            works(partial(call, second, method))
        after = decks.names(look(first))
        is_apart = after == before or look == decks.dealt_from_a_copy
        expect(
            is_apart,
            "making two decks, and using one",
            "the other to stay as it was",
            "one list, which both decks share",
        )

    return is_made, can_be_tried


def add_shuffle_checks(decks: Decks, can_be_tried: Check) -> Check:
    """Add the checks of a Deck's shuffle, and return the one that it changes the order."""
    checks, method = decks.checks, decks.shuffle

    @checks.add(
        f"{method} keeps all the cards, and changes their order", can_be_tried, about=method
    )
    def changes() -> None:
        is_changed = any(list(order) != sorted(order) for order in decks.shuffles(3))
        expect(is_changed, f"deck.{method}()", "the deck's cards in a new order", "the same order")
        decks.expect_own_import(method)

    def first_order() -> list[str]:
        look, deck = decks.look, decks.new()
        call(deck, method)
        return decks.names(look(deck))

    @checks.add(f"{method} is different every time", changes, about=method)
    def varies() -> None:
        is_varied = len(set(decks.shuffles(3))) > 1
        expect(is_varied, f"deck.{method}(), three times", "three shuffles", "the same one again")
        is_varied = len({tuple(first_order()) for _ in range(3)}) > 1
        expect(
            is_varied,
            "running it again",
            "another shuffle",
            "the same one, as after random.seed(1)",
        )

    @checks.add(f"{method} is fair", varies, about=method)
    def is_fair() -> None:
        done = decks.shuffles(SHUFFLES)
        bias = bias_in(done)
        expected = "every order to be as likely as any other"
        expect(not bias, f"{len(done):,} shuffles", expected, f"a bias: {bias}")

    return changes


def add_dealing_checks(decks: Decks, can_be_tried: Check, shuffles: Check) -> Check:
    """Add the checks of taking cards from a Deck, and return the one that a card leaves it."""
    checks, deal, count = decks.checks, decks.deal, decks.count

    @checks.add(f"{deal} returns a card, and takes it out of the deck", can_be_tried, about=deal)
    def removes() -> None:
        left = Counter(decks.names_in(decks.new()))
        deck = decks.new()
        names = [decks.dealt(deck)]
        with suppress(Failure):  # An error later in the deck is for the next check to report.
            for _ in range(left.total() - 1):
                names.append(decks.dealt(deck))
        for name in names:
            tried = f"deck.{deal}(), which gave {name}"
            expect(left[name] > 0, tried, "that card to leave the deck", "it was dealt again")
            left[name] -= 1
        decks.expect_own_import(deal)

    @checks.add(f"{deal} can deal all 52 cards", removes, about=deal)
    def deals_all() -> None:
        before = decks.names_in(decks.new())
        for _ in range(10):  # An index that is off by one goes wrong only now and then.
            deck = decks.new()
            names = [
                decks.dealt(deck, f"deck.{deal}(), with {left} left")
                for left in range(len(before), 0, -1)
            ]
            expect_same_cards(f"deck.{deal}(), {len(before)} times", names, before)

    @checks.add(f"{count} tells how many cards are left in the deck", can_be_tried, about=count)
    def counts() -> None:
        size, deck = len(decks.names_in(decks.new())), decks.new()
        expect_equal(f"deck.{count}() of a new deck", call(deck, count), size)
        if checks.can_rely_on(removes):
            decks.dealt(deck)
            expect_equal(f"deck.{count}() after one card is dealt", call(deck, count), size - 1)

    @checks.add(
        f"{decks.shuffle} works on the cards that are left, after some are dealt",
        deals_all,
        shuffles,
        about=decks.shuffle,
    )
    def shuffles_the_rest() -> None:
        before, deck = decks.names_in(decks.new()), decks.new()
        names = [decks.dealt(deck) for _ in before[::10]]
        tried = (
            f"deck.{decks.shuffle}() with {len(before) - len(names)} cards left, and dealing those"
        )
        call(deck, decks.shuffle, tried=tried)
        names += [decks.dealt(deck, tried) for _ in before[len(names) :]]
        expect_same_cards(tried, names, before)

    return removes
