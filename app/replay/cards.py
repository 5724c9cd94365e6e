"""Tell which of a program's objects are cards."""

import re
import sys
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import Any

from app.replay.objects import (
    PLAIN_VALUES,
    attributes_of,
    base_of,
    copy_of,
    entries_of,
    is_our_card_list,
    items_of,
    stored,
)
from app.replay.output import Output
from app.replay.spellings import LETTERS, NO_CARD, card_in_attributes, card_in_pair, card_in_text

MOST_CARDS = 2000  # In one holder.
SAMPLE = 6  # A collection with no card among so many first items is no holder.
# An installed package's objects may be vast, so only those with such class names are looked into.
OF_A_CARD_GAME = re.compile("Card|Deck|Hand$|Player|Pile|Stack$")


class CardFinder:
    def __init__(self, is_own_module: Callable[[str], bool], output: Output) -> None:
        self.is_own_module, self.output = is_own_module, output
        self.letters: dict[int, str] = {}  # By id. A card stays the same card, even face down.
        self.kept: dict[int, object] = {}  # While an object is here, its id cannot be reused.
        self.jokers: set[int] = set()  # The ids of other things that have lain among cards.
        self.being_made: set[int] = set()  # The ids of objects whose __init__ is running.
        self.no_cards: dict[int, tuple[int, ...]] = {}  # What each held when it was last asked.
        self.open_classes: dict[type, bool] = {SimpleNamespace: True}

    def looks_into(self, kind: type) -> bool:
        if kind not in self.open_classes:
            module = str(kind.__module__)
            is_standard = module.partition(".")[0] in sys.stdlib_module_names
            is_likely = not is_standard and bool(OF_A_CARD_GAME.search(kind.__name__))
            is_wanted = is_likely or self.is_own_module(module)
            self.open_classes[kind] = is_wanted and not issubclass(kind, type)
        return self.open_classes[kind]

    def card(self, thing: object) -> str | None:
        """Return the letter of a card that stands alone, or None."""
        if id(thing) in self.letters:
            return self.letters[id(thing)]
        kind = type(thing)
        if not self.looks_into(kind) or base_of(kind) or is_our_card_list(kind):
            return None
        letter = self.object_card(thing)
        if letter:
            self.remember(thing, letter)
        return letter

    def card_among_others(self, thing: object) -> str | None:
        """Return the letter of an item of a collection, where a string or a pair may be a card."""
        return self.card(thing) or plain_card(thing)

    def cards_in(self, collection: object) -> str | None:
        """Return the letters of a collection's cards, or None if it is no holder."""
        kind, sample = type(collection), items_of(collection, SAMPLE)
        has_a_card = is_our_card_list(kind) or any(map(self.card_among_others, sample))
        if not has_a_card and not all(id(item) in self.jokers for item in sample):
            return None
        items = items_of(collection, MOST_CARDS)
        letters = [self.letters.get(id(item), "") for item in items]
        if "" in letters:
            letters = [self.card_among_others(item) or NO_CARD for item in items]
            pairs = list(zip(items, letters, strict=True))
            others = [item for item, letter in pairs if letter == NO_CARD]
            if others and not self.are_jokers(others, len(items), kind):
                return None
            for item, letter in pairs:
                self.remember(item, letter)
        if base_of(kind) in (set, frozenset):
            letters.sort(key=LETTERS.find)
        return "".join(letters)

    def are_jokers(self, others: list[object], among: int, kind: type) -> bool:
        if kind is tuple and among == 2:  # It is more likely a player and a card.
            return False
        new = [item for item in others if id(item) not in self.jokers]
        if not new:  # A hand may have nothing left but jokers. But None and 0 are everywhere.
            return len(others) < among or not any(
                type(item) in (int, type(None)) for item in others
            )
        return 2 * len(others) <= among and not any(
            self.holds_cards(item, 2) for item in new[:SAMPLE]
        )

    def remember(self, thing: object, letter: str) -> None:
        """Remember an object for as long as it lives, without making it live longer if possible."""
        key = id(thing)
        if key in self.letters or (key in self.jokers and letter == NO_CARD):
            return
        if letter == NO_CARD:
            self.jokers.add(key)
        else:
            self.letters[key] = letter

        def forget(_: object) -> None:
            self.letters.pop(key, None)
            self.jokers.discard(key)

        try:
            self.kept[key] = weakref.ref(thing, forget)
        except TypeError:
            self.kept[key] = thing

    def object_card(self, thing: object) -> str | None:
        contents = (id(type(thing)), *map(id, stored(thing).values()))
        if id(thing) in self.being_made or self.no_cards.get(id(thing)) == contents:
            return None
        self.no_cards[id(thing)] = contents  # This comes first, as the object may lead to itself.
        if self.holds_cards(thing, depth=4):
            return None
        letter = self.named_card(thing) or card_in_attributes(attributes_of(thing))
        if letter:
            del self.no_cards[id(thing)]
        return letter

    def holds_cards(self, thing: object, depth: int) -> bool:
        kind = type(thing)
        is_collection = base_of(kind) is not None
        if is_our_card_list(kind):
            return True
        if depth == 0 or not (is_collection or self.looks_into(kind)):
            return False
        parts = items_of(thing, SAMPLE) if is_collection else list(stored(thing).values())
        is_list = is_collection and base_of(kind) is not dict
        return any(
            self.is_or_holds_a_card(part, is_list, depth - 1)
            for part in parts
            if is_list or type(part) not in PLAIN_VALUES
        )

    def is_or_holds_a_card(self, thing: object, is_among_others: bool, depth: int) -> bool:
        if self.holds_cards(thing, depth):
            return True
        find_card = self.card_among_others if is_among_others else self.card
        return depth > 0 and find_card(thing) is not None

    def named_card(self, thing: object) -> str | None:
        """Return the card that an object's `str` or `repr` names. Only a copy is ever asked."""
        has_empty_list = any(
            base_of(type(one)) and not items_of(one, 1) for one in stored(thing).values()
        )
        # A player called JD has an empty hand. And the copy's __del__ would undo the original.
        if has_empty_list or any("__del__" in vars(base) for base in type(thing).__mro__):
            return None
        for describe in (str, repr):
            with suppress(Exception, SystemExit), self.output.muted(), random_state_kept():
                if letter := card_in_text(str.__str__(describe(copy_of(thing)))):
                    return letter
        return None


def plain_card(thing: Any) -> str | None:
    """Return the card that a string, a pair or a small dict stands for, or None."""
    if type(thing) is str:
        return card_in_text(thing) if len(thing) < 40 else None
    entries = entries_of(thing, SAMPLE)
    if base_of(type(thing)) is dict:
        return card_in_attributes({key: value for key, value in entries if type(key) is str})
    # A third item is often the card's points.
    return card_in_pair(entries[0][1], entries[1][1]) if len(entries) in (2, 3) else None


@contextmanager
def random_state_kept() -> Iterator[None]:
    """Leave the program's random numbers as they were, even if a `__str__` draws some."""
    random = sys.modules.get("random")
    state = random.getstate() if random and hasattr(random, "getstate") else None
    try:
        yield
    finally:
        if random and state:
            random.setstate(state)
