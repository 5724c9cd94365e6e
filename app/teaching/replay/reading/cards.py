"""Tell which of a program's objects are cards.

A recording writes each face as one letter, so that a hand is a short word. A run's cards are plain
only if it never has a real one, so plain ones are looked for until the first real card is met.
"""

import re
import sys
from collections import deque
from collections.abc import Callable
from enum import Enum
from types import SimpleNamespace
from typing import Any

from app.teaching.replay.output import Output
from app.teaching.replay.reading import faces, plain
from app.teaching.replay.reading.asking import Asker
from app.teaching.replay.reading.faces import BACK, WHOLE_SUIT, Face, FaceKind
from app.teaching.replay.reading.objects import (
    PLAIN_VALUES,
    Snapshot,
    attributes_of,
    base_of,
    entries_of,
    is_our_card_list,
    items_of,
    stored,
)

MOST_CARDS = 2000  # In one holder.
MOST_FACES = 20_000
SAMPLE = 6  # A collection with no card among so many first items is no holder.
LONGEST_CODE = 6  # Of a string such as '10H' or 'Joker'.
FIRST_LETTER = 0x100
BACK_LETTER = chr(FIRST_LETTER)
# An installed package's objects may be vast, so only those with such class names are looked into.
OF_A_CARD_GAME = re.compile("Card|Deck|Hand$|Player|Pile|Stack$")
# Each attribute that can turn a card over, and its value when the card is face down.
FACE_DOWN = {"faceup": False, "isfaceup": False, "facedown": True, "hidden": True, "ishidden": True}


class CardFinder:
    def __init__(self, is_own_module: Callable[[str], bool], output: Output) -> None:
        self.is_own_module, self.asker = is_own_module, Asker(output)
        self.being_made: set[int] = set()  # The ids of objects whose __init__ is running.

        # What the run has shown of its cards.
        self.letter_by_face = {BACK: BACK_LETTER}
        self.codes = {BACK_LETTER: "?"}  # The card that each letter would usually be.
        self.has_real_cards = False
        self.has_rank_0 = False
        self.spellings: set[str] = set()  # The texts by which it has named cards, such as 'Kh'.
        self.tiles: set[str] = set()  # The pairs and words that are its plain cards.

        # What it has shown of its classes.
        self.open_classes: dict[type, bool] = {SimpleNamespace: True}  # Whether to look inside.
        self.owner_classes: set[type] = set()  # An object that holds cards is never a card itself.
        self.named_classes: set[type] = set()  # Their `str` has named a card.

        # Reading an object is slow, so the answers are kept until the snapshot shows a change.
        self.known: dict[int, str] = {}  # The letter of each card that has been read, by its id.
        self.snapshot = Snapshot()
        self.by_contents: dict[object, Face] = {}  # Two cards that store the same are read once.
        self.no_cards: dict[int, tuple[int, ...]] = {}  # What each held when it was last asked.

    def looks_into(self, kind: type) -> bool:
        if kind not in self.open_classes:
            module = str(kind.__module__)
            is_standard = module.partition(".")[0] in sys.stdlib_module_names
            is_likely = not is_standard and bool(OF_A_CARD_GAME.search(kind.__name__))
            is_wanted = is_likely or self.is_own_module(module)
            self.open_classes[kind] = is_wanted and not issubclass(kind, type | Enum)
        return self.open_classes[kind]

    def may_lead_to_cards(self, thing: Any) -> bool:
        kind = type(thing)
        if id(thing) in self.being_made and not base_of(kind):
            # Most such objects are cards, and a search for each line of each would be slow.
            return not PLAIN_VALUES.issuperset(map(type, stored(thing).values()))
        if base_of(kind) or self.looks_into(kind) or is_our_card_list(kind):
            return True
        if issubclass(kind, type):  # A class may have lists of its own.
            return self.looks_into(thing)
        return issubclass(kind, str | Enum) and bool(self.lone_card(thing))

    def forget_if_changed(self, on_the_table: int) -> bool:
        """Forget the cards if one has changed, or if many of them have left the program."""
        if len(self.known) > 2 * on_the_table + 100 or self.snapshot.has_changed():
            self.known, self.snapshot = {}, Snapshot()
            return True
        return False

    # What one thing says.

    def face_of(self, thing: Any) -> Face | None:
        """Read a string, a pair, a dict or an object as a real card."""
        kind = type(thing)
        if kind is str:
            face = faces.face_in_text(thing) if len(thing) < 40 else None
            is_a_short_code = len(thing) <= LONGEST_CODE and not WHOLE_SUIT.search(thing)
            return face._replace(code_text=thing) if face and is_a_short_code else face
        if kind in PLAIN_VALUES or kind in self.owner_classes or is_our_card_list(kind):
            return None
        if issubclass(kind, Enum):  # A member may be called ACE_OF_CLUBS.
            return faces.face_in_text(str(faces.plain_part(thing)))
        if base_of(kind) is dict:
            items = {key: value for key, value in entries_of(thing, 9) if type(key) is str}
            face = faces.face_in_attributes(items, faces.says_it_is_a_card(items))
            if not face or self.holds_cards(thing, depth=2):
                return None
            return self.turned_over(face) if is_face_down(items) else face
        if base_of(kind):
            return faces.face_in_parts(items_of(thing, SAMPLE))
        return self.face_of_object(thing) if self.looks_into(kind) else None

    def turned_over(self, face: Face | None) -> Face:
        self.letter_of(face)  # Even a card that is face down shows how the run counts its ranks.
        return BACK

    def face_of_object(self, thing: object) -> Face | None:
        kind, values = type(thing), stored(thing)
        ids = (id(kind), *map(id, values.values()))
        if id(thing) in self.being_made or self.no_cards.get(id(thing)) == ids:
            return None
        is_simple = PLAIN_VALUES.issuperset(map(type, values.values()))
        contents = (kind, *values.items(), *map(type, values.values())) if is_simple else None
        if contents in self.by_contents:
            return self.by_contents[contents]
        self.no_cards[id(thing)] = ids  # This comes first, as the object may lead to itself.
        if self.holds_cards(thing, depth=4):
            self.owner_classes.add(kind)
            return None
        if face := self.ask_object(thing):
            del self.no_cards[id(thing)]
            if contents:
                self.by_contents[contents] = face
        return face

    def ask_object(self, thing: object) -> Face | None:
        """Read what an object prints as, or else its attributes."""
        kind, attributes = type(thing), attributes_of(thing)
        # A player called JD has an empty hand, and no card has one.
        has_a_hand = any(base_of(type(one)) and not items_of(one, 1) for one in attributes.values())
        texts = [] if has_a_hand else self.asker.texts_of(thing)
        named = next(filter(None, map(faces.face_in_text, texts)), None)
        face = faces.face_in_attributes(attributes, kind.__name__.lower().endswith("card"))
        if face and face.rank == "0":
            self.has_rank_0 = True
        if named:
            self.named_classes.add(kind)
            self.spellings.update(texts)
            # The program has worked out this rank, unless it has only printed the one it stores.
            if named.kind is FaceKind.WRITTEN and face and named.rank not in (face.rank, "0"):
                named = Face(FaceKind.NAMED, faces.usual_code(named)[:-1], named.suit)
        face = named or face
        is_unnamed = texts and not faces.face_in_text(texts[0]) and not WHOLE_SUIT.search(texts[0])
        if (face and is_face_down(attributes)) or (is_unnamed and kind in self.named_classes):
            return self.turned_over(face)
        return face

    def holds_cards(self, thing: object, depth: int) -> bool:
        kind = type(thing)
        is_collection = base_of(kind) is not None
        if is_our_card_list(kind):
            return True
        if depth == 0 or not (is_collection or self.looks_into(kind)):
            return False
        parts = items_of(thing, SAMPLE) if is_collection else list(stored(thing).values())
        is_list = is_collection and base_of(kind) is not dict
        is_a_card = self.face_of if is_list else self.lone_card
        return any(
            self.holds_cards(part, depth - 1) or (depth > 1 and is_a_card(part))
            for part in parts
            if is_list or type(part) not in PLAIN_VALUES
        )

    # Its letter. That is '' for a thing that is no card.

    def letter_of(self, face: Face | None) -> str:
        if face is None:
            return ""
        if face not in self.letter_by_face and len(self.letter_by_face) < MOST_FACES:
            self.letter_by_face[face] = chr(FIRST_LETTER + len(self.letter_by_face))
            self.codes[self.letter_by_face[face]] = faces.usual_code(face)
            self.has_real_cards = self.has_real_cards or face.is_real
        return self.letter_by_face.get(face, BACK_LETTER)

    def remember(self, thing: object, face: Face | None) -> str:
        letter = self.letter_of(face)
        if letter and type(thing) is str:
            self.spellings.add(thing)
        # A snapshot keeps its objects alive, which a program with a __del__ would notice.
        if letter and not hasattr(type(thing), "__del__"):
            self.known[id(thing)] = letter
            parts = [part for part in stored(thing).values() if self.looks_into(type(part))]
            for part in [thing, *parts]:
                self.snapshot.add(part)
        return letter

    def lone_card(self, thing: Any) -> str:
        """Return the letter of a thing that stands alone. A lone number is never a card."""
        if id(thing) in self.known:
            return self.known[id(thing)]
        if self.tiles and "," in (tile := plain.as_a_tile(thing)) and tile in self.tiles:
            return "" if self.has_real_cards else self.letter_of(Face(FaceKind.BARE, tile))
        # 'AS' and ('A', 'S') may be anything, unless the program has used them as cards before.
        if type(thing) is str:
            is_clear = thing in self.spellings or (len(thing) < 20 and WHOLE_SUIT.search(thing))
        else:
            words = [item[:20] for item in items_of(thing, 4) if type(item) is str]
            has_a_suit = any(WHOLE_SUIT.fullmatch(word.removesuffix("s")) for word in words)
            is_clear = has_a_suit or not base_of(type(thing))
        return self.remember(thing, self.face_of(thing)) if is_clear else ""

    # A collection of cards.

    def cards_in(self, collection: object, items: list[Any]) -> str | None:
        """Return the letters of a collection's items, or None if it is no holder."""
        known = [self.known.get(id(item), "") for item in items]
        if all(known):
            letters: str | None = "".join(known)
        elif any(known) or self.starts_with_real_cards(items[:SAMPLE]):
            letters = self.real_cards_in(collection, items)
        elif not self.has_real_cards and base_of(type(collection)) in (list, deque):
            found = plain.plain_faces(items, self.tiles)
            letters = "".join(map(self.letter_of, found)) if found else None
        else:
            letters = None
        if letters and base_of(type(collection)) in (set, frozenset):
            return "".join(sorted(letters, key=self.codes.__getitem__))  # It has no order to show.
        return letters

    def starts_with_real_cards(self, sample: list[Any]) -> bool:
        # Among mere ranks, the 'As' of a French or Spanish program is not the ace of spades.
        if 2 * sum(map(plain.is_a_rank, sample)) > max(len(sample), 4):
            return False
        return any(map(self.face_of, sample)) or all(map(is_a_joker, sample))

    def real_cards_in(self, collection: object, items: list[Any]) -> str | None:
        found = {id(item): self.face_of(item) for item in items if id(item) not in self.known}
        cards = [item for item in items if not plain.is_blank(item)]
        others = [item for item in cards if id(item) in found and not found[id(item)]]
        if others and not self.can_lie_among_cards(others, len(cards), type(collection)):
            return None
        return "".join(self.letter_in_a_row(item, found.get(id(item))) for item in items)

    def letter_in_a_row(self, item: Any, face: Face | None) -> str:
        if plain.is_blank(item):
            return self.letter_of(plain.blank_face(item))
        as_it_is = Face(FaceKind.UNREAD, code_text=item) if is_a_code(item) else None
        return self.known.get(id(item)) or self.remember(item, face or as_it_is) or BACK_LETTER

    def can_lie_among_cards(self, others: list[object], among: int, kind: type) -> bool:
        """Tell whether some items are such as jokers, or cards in a code that we cannot read."""
        if all(map(is_a_joker, others)):
            return True
        if among - len(others) >= 4 and all(map(is_a_code, others)):
            return True
        if kind is tuple and among == 2:  # It is more likely a player and a card.
            return False
        are_few = 2 * len(others) <= among
        return are_few and not any(self.holds_cards(one, 2) for one in others[:SAMPLE])


def contents_of(collection: Any) -> list[Any]:
    """Return what may be cards in a collection. A deck may be a dict of names and their points."""
    entries = entries_of(collection, SAMPLE) if base_of(type(collection)) is dict else []
    if entries and all(type(key) is str and faces.face_in_text(key) for key, _ in entries):
        return [key for key, _ in entries_of(collection, MOST_CARDS)]
    return items_of(collection, MOST_CARDS)


def is_a_code(thing: Any) -> bool:
    return type(thing) is str and len(thing) <= LONGEST_CODE


def is_a_joker(thing: object) -> bool:
    parts = (
        [thing] if type(thing) in PLAIN_VALUES else [*items_of(thing, 3), *stored(thing).values()]
    )
    is_small = len(parts) <= 4 and not any(base_of(type(part)) for part in parts)
    return is_small and any(
        type(part) is str and part[:20].lower().endswith("joker") for part in parts
    )


def is_face_down(attributes: dict[str, object]) -> bool:
    for name, value in attributes.items():
        when_down = FACE_DOWN.get(name.replace("_", "").lower())
        if type(value) in (bool, int) and when_down is bool(value):
            return True
    return False
