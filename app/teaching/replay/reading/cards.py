"""Tell which of a program's objects are cards.

A recording writes each face as one letter, so that a hand is a short word.
"""

import re
import sys
from collections import deque
from collections.abc import Callable
from enum import Enum
from types import SimpleNamespace
from typing import Any

from app.teaching.replay.output import Output
from app.teaching.replay.reading import faces
from app.teaching.replay.reading.asking import Asker
from app.teaching.replay.reading.faces import BACK, Face, FaceKind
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
MOST_NUMBERS = 520  # In a list of bare numbers.
MOST_FACES = 20_000
SAMPLE = 6  # A collection with no card among so many first items is no holder.
LONGEST_CODE = 6  # Of a string such as '10H' or 'Joker'.
LONGEST_WORD = 10  # In a pair such as ('Yellow', 'Reverse').
FEWEST_TILES = 14  # In a list of so many pairs or short strings, each is one plain card.
FIRST_LETTER = 0x100
BACK_LETTER = chr(FIRST_LETTER)
# An installed package's objects may be vast, so only those with such class names are looked into.
OF_A_CARD_GAME = re.compile("Card|Deck|Hand$|Player|Pile|Stack$")
# Each attribute that can turn a card over, and its value when the card is face down.
FACE_DOWN = {"faceup": False, "isfaceup": False, "facedown": True, "hidden": True, "ishidden": True}


class CardFinder:
    def __init__(self, is_own_module: Callable[[str], bool], output: Output) -> None:
        self.is_own_module, self.asker = is_own_module, Asker(output)
        self.letter_by_face: dict[Face, str] = {
            BACK: BACK_LETTER
        }  # Each face that the run has had.
        self.codes = {BACK_LETTER: "?"}  # The card that each letter would usually be.
        self.has_real_cards = False  # Whether any of them is more than a bare number.
        self.has_rank_0 = False
        self.being_made: set[int] = set()  # The ids of objects whose __init__ is running.

        # The letter of each object that was read, by its id. All are read again if one changes.
        self.known: dict[int, str] = {}
        self.snapshot = Snapshot()
        self.by_contents: dict[object, str] = {}  # Two cards that store the same are read once.
        self.no_cards: dict[int, tuple[int, ...]] = {}  # What each held when it was last asked.
        self.texts: dict[str, str] = {}  # The strings that have lain in a holder.
        self.numbers: dict[object, str] = {}
        self.tiles: dict[str, str] = {}

        self.open_classes: dict[type, bool] = {SimpleNamespace: True}
        self.dull_classes: set[type] = set()  # Such as int. They never lead to a card.
        self.owner_classes: set[type] = set()  # An object that holds cards is never a card itself.
        self.named_classes: set[type] = set()  # Their `str` has named a card.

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
        if base_of(kind) or self.looks_into(kind) or is_our_card_list(kind):
            return True
        if kind is str or issubclass(kind, Enum):
            return bool(self.card(thing))
        if issubclass(kind, type):  # A class may have lists of its own.
            return self.looks_into(thing)
        self.dull_classes.add(kind)
        return False

    def letter_of(self, face: Face | None) -> str:
        """Return a face's letter, or '' for no face."""
        if face is None:
            return ""
        if face not in self.letter_by_face and len(self.letter_by_face) < MOST_FACES:
            self.letter_by_face[face] = chr(FIRST_LETTER + len(self.letter_by_face))
            self.codes[self.letter_by_face[face]] = faces.usual_code(face)
            self.has_real_cards = self.has_real_cards or face.kind is not FaceKind.BARE
        return self.letter_by_face.get(face, BACK_LETTER)

    def forget_if_changed(self, on_the_table: int) -> bool:
        """Forget the cards if one has changed, or if many of them have left the program."""
        if len(self.known) > 2 * on_the_table + 100 or self.snapshot.has_changed():
            self.known, self.snapshot = {}, Snapshot()
            return True
        return False

    # One card. Each of these returns its letter, or '' if the thing is no card.

    def card(self, thing: Any) -> str:
        """Read something that stands alone. A string or a pair needs a suit that is spelled out."""
        if id(thing) in self.known:
            return self.known[id(thing)]
        kind = type(thing)
        if kind is str:
            if self.tiles and (letter := self.tiles.get(as_a_tile(thing))):
                return letter
            is_plainly_a_card = len(thing) < 20 and faces.WHOLE_SUIT.search(thing)
            return self.texts.get(thing) or (self.text_card(thing) if is_plainly_a_card else "")
        if kind in PLAIN_VALUES or kind in self.owner_classes or is_our_card_list(kind):
            return ""
        if base_of(kind):
            if letter := self.tiles.get(as_a_tile(thing)):
                return letter
            words = [item for item in items_of(thing, 4) if type(item) is str]
            has_a_suit = any(faces.WHOLE_SUIT.fullmatch(word.removesuffix("s")) for word in words)
            return self.card_among_others(thing) if has_a_suit else ""
        if issubclass(kind, Enum):  # A member may be called ACE_OF_CLUBS.
            return self.text_card(str(faces.plain_part(thing)))
        return self.object_card(thing) if self.looks_into(kind) else ""

    def card_among_others(self, thing: Any) -> str:
        """Read an item of a collection, where a short string or a pair may be a card too."""
        base = base_of(type(thing))
        if type(thing) is str:
            return self.text_card(thing)
        if id(thing) in self.known or not base:
            return self.card(thing)
        if base is dict:
            items = {key: value for key, value in entries_of(thing, 9) if type(key) is str}
            letter = self.letter_of(faces.face_in_attributes(items, is_called_a_card=False))
            letter = BACK_LETTER if letter and is_face_down(items) else letter
        else:
            letter = self.letter_of(faces.face_in_parts(items_of(thing, SAMPLE)))
        if letter and not (base is dict and self.holds_cards(thing, depth=2)):
            return self.remember(thing, letter)
        return ""

    def text_card(self, text: str) -> str:
        face = faces.face_in_text(text) if len(text) < 40 else None
        if face and len(text) <= LONGEST_CODE and not faces.WHOLE_SUIT.search(text):
            face = face._replace(code_text=text)
        return self.letter_of(face)

    def remember(self, thing: object, letter: str) -> str:
        # A snapshot keeps its objects alive, which a program with a __del__ would notice.
        if not hasattr(type(thing), "__del__"):
            self.known[id(thing)] = letter
            parts = [part for part in stored(thing).values() if self.looks_into(type(part))]
            for part in [thing, *parts]:
                self.snapshot.add(part)
        return letter

    def object_card(self, thing: object) -> str:
        kind, values = type(thing), stored(thing)
        ids = (id(kind), *map(id, values.values()))
        if id(thing) in self.being_made or self.no_cards.get(id(thing)) == ids:
            return ""
        is_simple = PLAIN_VALUES.issuperset(map(type, values.values()))
        contents = (kind, *values.items(), *map(type, values.values())) if is_simple else None
        letter = self.by_contents.get(contents)
        if not letter:
            self.no_cards[id(thing)] = ids  # This comes first, as the object may lead to itself.
            if self.holds_cards(thing, depth=4):
                self.owner_classes.add(kind)
                return ""
            if not (letter := self.read_object(thing)):
                return ""
            del self.no_cards[id(thing)]
            if contents:
                self.by_contents[contents] = letter
        return self.remember(thing, letter)

    def read_object(self, thing: object) -> str:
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
            # The program has worked out this rank, unless it has only printed the one it stores.
            if (
                named.kind is FaceKind.WRITTEN
                and face
                and face.rank != named.rank
                and named.rank != "0"
            ):
                named = Face(FaceKind.NAMED, faces.usual_code(named)[:-1], named.suit)
        letter = self.letter_of(
            named or face
        )  # Even a card that is face down shows the run's ranks.
        is_unnamed = (
            texts and not faces.face_in_text(texts[0]) and not faces.WHOLE_SUIT.search(texts[0])
        )
        if (letter and is_face_down(attributes)) or (is_unnamed and kind in self.named_classes):
            return BACK_LETTER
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
        find_card = self.card_among_others if is_list else self.card
        return any(
            self.holds_cards(part, depth - 1) or (depth > 1 and find_card(part))
            for part in parts
            if is_list or type(part) not in PLAIN_VALUES
        )

    # A collection of cards.

    def cards_in(self, collection: object, items: list[Any]) -> str | None:
        """Return the letters of a collection's items, or None if it is no holder."""
        if not items:
            return ""
        if type(items[0]) is str and set(map(type, items)) == {str}:
            letters = list(map(self.texts.get, items))
        else:
            letters = list(map(self.known.get, map(id, items)))
        if None in letters:
            sample = items[:SAMPLE]
            # Among mere ranks, the 'As' of a French or Spanish program is not the ace of spades.
            are_ranks = 2 * sum(map(faces.is_a_bare_rank, sample)) > max(len(sample), 4)
            has_a_card = any(letters) or (
                not are_ranks and any(map(self.card_among_others, sample))
            )
            if not has_a_card and not all(map(is_a_joker, sample)):
                return None if self.has_real_cards else self.numbers_in(collection, items)
            letters = [self.card_among_others(item) for item in items]
            others = [item for item, letter in zip(items, letters, strict=True) if not letter]
            if others and not self.can_lie_among_cards(others, len(items), type(collection)):
                return None
            for index, item in enumerate(items):
                if not letters[index] and is_a_code(item):
                    letters[index] = self.letter_of(Face(FaceKind.UNREAD, code_text=item))
                if (letter := letters[index]) and type(item) is str:
                    self.texts[item] = letter
            letters = [letter or BACK_LETTER for letter in letters]
        word = "".join(letters)  # type: ignore[arg-type]
        if base_of(type(collection)) in (set, frozenset):  # Its own order changes from run to run.
            return "".join(sorted(word, key=self.codes.__getitem__))
        return word

    def can_lie_among_cards(self, others: list[object], among: int, kind: type) -> bool:
        """Tell whether some items are such as jokers, or cards in a code that we cannot read."""
        if all(map(is_a_joker, others)) or (
            among - len(others) >= 4 and all(map(is_a_code, others))
        ):
            return True
        if kind is tuple and among == 2:  # It is more likely a player and a card.
            return False
        return 2 * len(others) <= among and not any(
            self.holds_cards(one, 2) for one in others[:SAMPLE]
        )

    def numbers_in(self, collection: object, items: list[Any]) -> str | None:
        """Return the letters of a list of plain cards, or None if it is no such list."""
        if base_of(type(collection)) not in (list, deque) or len(items) > MOST_NUMBERS:
            return None
        if {int, float, str}.issuperset(map(type, items)):
            new_faces = {one: faces.bare_face(one) for one in set(items).difference(self.numbers)}
            if all(new_faces.values()):
                self.numbers |= {one: self.letter_of(face) for one, face in new_faces.items()}
                return "".join(map(self.numbers.__getitem__, items))
        tiles = list(map(as_a_tile, items))
        if len(tiles) >= FEWEST_TILES and all(tiles):
            for tile in set(tiles).difference(self.tiles):
                self.tiles[tile] = self.letter_of(Face(FaceKind.BARE, tile))
        letters = [self.tiles.get(tile, "") for tile in tiles]
        return "".join(letters) if all(letters) else None


def contents_of(collection: Any) -> list[Any]:
    """Return what may be cards in a collection. A deck may be a dict of names and their points."""
    entries = entries_of(collection, SAMPLE) if base_of(type(collection)) is dict else []
    if entries and all(type(key) is str and faces.face_in_text(key) for key, _ in entries):
        return [key for key, _ in entries_of(collection, MOST_CARDS)]
    return items_of(collection, MOST_CARDS)


def as_a_tile(thing: Any) -> str:
    """Write a pair such as (3, 12) as '3,12', and 'Red 7' as 'red,7'. Anything else is ''."""
    if type(thing) is str:
        parts: list[Any] = thing[:40].split()
    else:
        parts = list(thing) if type(thing) in (list, tuple) and len(thing) == 2 else []
    for part in parts:
        is_small = type(part) is int and 0 <= part < 100
        if not is_small and not (type(part) is str and 0 < len(part) <= LONGEST_WORD):
            return ""
    return ",".join(map(str, parts)).lower() if len(parts) <= 3 else ""


def is_a_code(thing: Any) -> bool:
    return type(thing) is str and len(thing) <= LONGEST_CODE and bool(thing.strip())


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
