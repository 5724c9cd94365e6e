"""The record of a run. Each distinct thing is stored once, and a step refers to it by number."""

import string
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from app.cards.spelling import RANK_CODES, SUIT_OF
from app.teaching.replay.output import Output
from app.teaching.replay.reading.holders import Place
from app.teaching.replay.recording.source import Source

Thing = TypeVar("Thing", bound=Hashable)
Names = tuple[str, ...]


class Numbered(Generic[Thing]):
    """Distinct things, numbered in the order in which they came."""

    def __init__(self) -> None:
        self.things: list[Thing] = []
        self.numbers: dict[Thing, int] = {}

    def number(self, thing: Thing) -> int:
        number = self.numbers.setdefault(thing, len(self.things))
        if number == len(self.things):
            self.things.append(thing)
        return number


class Holding(NamedTuple):
    """What is in one place, and what else it is called."""

    place: int
    letters: str
    names: tuple[str, ...]
    aliases: tuple[str, ...]


class Step(NamedTuple):
    """A line, and how things stand once it has run, or has come to a call or a comparison."""

    file: int
    line: int
    depth: int
    is_calling: bool
    is_comparing: bool
    table: int
    labels: int
    values: int
    printed: int  # How many pieces of the output have been written.


class Recording:
    def __init__(self) -> None:
        self.sources: list[Source] = []
        self.output = Output()
        self.places: Numbered[Place] = Numbered()
        self.holdings: Numbered[Holding] = Numbered()
        self.tables: Numbered[tuple[int, ...]] = Numbered()
        self.labels: Numbered[tuple[tuple[int, int, str], ...]] = Numbered()
        self.values: Numbered[tuple[str, ...]] = Numbered()  # Each such as 'i = 3'.
        self.steps: list[Step] = []
        self.codes: dict[str, str] = {}  # What each letter is drawn as. It is set at the end.
        self.steps_before_cards = 0
        self.has_real_cards = False  # Whether any is more than a bare number. It is set at the end.
        self.cards_stored = 0
        self.notice = ""  # Why recording stopped before the program did, if it did.
        self.error = ""

    def number_place(self, place: Place) -> int:
        if (number := self.places.numbers.get(place)) is not None:
            return number
        if place.owner:
            self.number_place(place.owner)
        return self.places.number(place)

    def number_holding(self, place: Place, letters: str, names: Names, aliases: Names) -> int:
        holding = Holding(self.number_place(place), letters, names, aliases)
        if holding not in self.holdings.numbers:
            self.cards_stored += len(letters)
        return self.holdings.number(holding)

    def holdings_at(self, table: int) -> list[Holding]:
        return [self.holdings.things[number] for number in self.tables.things[table]]

    def settle(self, codes: dict[str, str]) -> None:
        """Give the cards their codes, and take away the lists of numbers that are no cards.

        Two faces that are drawn alike get the same letter.
        """
        letter_by_code: dict[str, str] = {"": ""}
        for code in codes.values():
            letter_by_code.setdefault(code, letter_number(len(letter_by_code) - 1))
        self.codes = {letter: code for code, letter in letter_by_code.items() if code}
        changes = str.maketrans({old: letter_by_code[code] for old, code in codes.items()})
        holdings = self.holdings.things
        settled = [
            holding._replace(letters=holding.letters.translate(changes)) for holding in holdings
        ]
        no_cards = {
            old.place
            for old, new in zip(holdings, settled, strict=True)
            if old.letters and not new.letters
        }
        no_cards -= {holding.place for holding in settled if holding.letters}
        no_cards |= self.lists_of_no_cards(settled)
        self.holdings.things = settled
        if no_cards:
            self.tables.things = [
                tuple(number for number in table if settled[number].place not in no_cards)
                for table in self.tables.things
            ]

    def lists_of_no_cards(self, holdings: list[Holding]) -> set[int]:
        """Return the tallies, and the lists of typed answers or of the names of ranks or suits."""
        contents: dict[int, list[str]] = {}
        for holding in holdings:
            contents.setdefault(holding.place, []).append(holding.letters)
        typed = {name for source in self.sources for name in source.typed}
        found = set()
        for place, history in contents.items():
            names = [self.codes[letter].strip("[]") for letter in history[0]]
            are_suits = bool(names) and all(name.lower() in SUIT_OF for name in names)
            are_typed = self.places.things[place].name in typed and not self.has_real_cards
            are_names = are_suits or are_typed or sorted(names) == sorted(RANK_CODES)
            if (are_names and len(set(history)) == 1) or (len(names) > 1 and set(names) == {"0"}):
                found.add(place)
        return found


def letter_number(number: int) -> str:
    """Return a letter for each number. The first are short in a file, and enough for a deck."""
    plain = string.ascii_letters + string.digits
    return plain[number] if number < len(plain) else chr(0x100 + number)
