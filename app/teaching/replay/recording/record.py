"""The record of a run. Each distinct thing is stored once, and a step refers to it by number."""

import string
from collections import Counter
from collections.abc import Hashable
from copy import copy
from typing import Generic, NamedTuple, TypeVar

from app.teaching.replay.output import Output
from app.teaching.replay.reading.faces import Face
from app.teaching.replay.reading.holders import Place
from app.teaching.replay.reading.plain import Row, are_no_cards, is_a_deck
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


class Value(NamedTuple):
    """A variable or an attribute. It is left out at a step at which its place is drawn."""

    name: str
    text: str
    place: int | None


class Step(NamedTuple):
    """A line, and how things stand once it has run, or has come to a call or a comparison."""

    file: int
    line: int
    depth: int
    is_calling: bool
    is_comparing: bool
    table: int
    labels: int
    stack: int
    printed: int  # How many pieces of the output have been written.
    came_to: bool | None = None  # What its `if` or `while` gave, if that is known.


class Recording:
    def __init__(self) -> None:
        self.sources: list[Source] = []
        self.output = Output()
        self.places: Numbered[Place] = Numbered()
        self.holdings: Numbered[Holding] = Numbered()
        self.tables: Numbered[tuple[int, ...]] = Numbered()
        self.labels: Numbered[tuple[tuple[int, int, str], ...]] = Numbered()
        self.values: Numbered[Value] = Numbered()
        self.frames: Numbered[tuple[str, tuple[int, ...]]] = Numbered()  # A name, and its values.
        self.stacks: Numbered[tuple[int, ...]] = Numbered()  # Frames, the innermost last.
        self.steps: list[Step] = []
        self.faces: dict[str, Face] = {}  # What each letter is drawn as. It is set at the end.
        self.spellings: set[str] = set()  # So are the texts by which the program names cards.
        self.steps_before_cards = 0
        self.has_real_cards = False  # Whether any is more than a bare number. It is set at the end.
        self.stored = 0  # Roughly, in characters.
        self.asks = False  # Whether it ends at a prompt.
        self.notice = ""  # Why recording stopped before the program did, if it did.
        self.part = ""  # Which part of a long game it has, if it has not all.
        self.gaps: list[int] = []  # The steps that come after something that was not recorded.
        self.error = ""

    def copy(self) -> "Recording":
        """Return one that can be settled and made into a replay, while this one goes on."""
        twin = copy(self)
        twin.steps, twin.holdings, twin.tables = self.steps.copy(), copy(self.holdings), Numbered()
        for table in self.tables.things:
            twin.tables.number(table)
        return twin

    def step_with_nothing(self, line: int) -> Step:
        """Return a step at which nothing has run. The first table and the first stack are empty."""
        return Step(
            file=0,
            line=line,
            depth=1,
            is_calling=False,
            is_comparing=False,
            table=0,
            labels=self.labels.number(()),
            stack=0,
            printed=0,
        )

    def number_place(self, place: Place) -> int:
        if (number := self.places.numbers.get(place)) is not None:
            return number
        if place.owner:
            self.number_place(place.owner)
        return self.places.number(place)

    def number_holding(self, place: Place, letters: str, names: Names, aliases: Names) -> int:
        holding = Holding(self.number_place(place), letters, names, aliases)
        if holding not in self.holdings.numbers:
            self.stored += len(letters)
        return self.holdings.number(holding)

    def number_frame(self, name: str, values: list[Value]) -> int:
        frame = (name, tuple(map(self.values.number, values)))
        if frame not in self.frames.numbers:
            self.stored += 2 * len(values)
        return self.frames.number(frame)

    def cards_at(self, step: int) -> dict[int, str]:
        """Return the letters in each place that has some."""
        holdings = self.holdings_at(self.steps[step].table)
        return {holding.place: holding.letters for holding in holdings if holding.letters}

    def holdings_at(self, table: int) -> list[Holding]:
        return [self.holdings.things[number] for number in self.tables.things[table]]

    def copies_of_each(self) -> Counter[str]:
        """Return the most copies of each card that ever lie in one holder. A shoe has several."""
        most: Counter[str] = Counter()
        for row in {holding.letters for holding in self.holdings.things}:
            most |= Counter(row)
        return most

    def settle(self, faces: dict[str, Face | None]) -> None:
        """Give the cards their faces, and take away the lists that turned out to hold no cards.

        Two faces that are drawn alike get the same letter.
        """
        distinct = dict.fromkeys(filter(None, faces.values()))
        letter_by_face = {face: letter_number(number) for number, face in enumerate(distinct)}
        self.faces = {letter: face for face, letter in letter_by_face.items()}
        changes = str.maketrans({old: face and letter_by_face[face] for old, face in faces.items()})
        old = self.holdings.things
        new = [holding._replace(letters=holding.letters.translate(changes)) for holding in old]
        lost = set()
        for number, was in enumerate(old):
            if len(new[number].letters) < len(was.letters):
                new[number] = was._replace(letters="")
                lost.add(was.place)
        if self.has_real_cards:  # A list may have held numbers at first, and real cards later.
            no_cards = lost - {holding.place for holding in new if holding.letters}
        else:
            no_cards = lost | self.lists_of_no_cards(new)
        self.holdings.things = [
            one._replace(letters="") if one.place in no_cards else one for one in new
        ]
        self.tables.things = [
            tuple(number for number in table if new[number].place not in no_cards)
            for table in self.tables.things
        ]

    def lists_of_no_cards(self, holdings: list[Holding]) -> set[int]:
        """Return the places of lists that only look like plain cards."""
        histories: dict[int, list[Row]] = {}
        for place, letters, _, _ in holdings:
            if letters:
                row = [self.faces[letter].rank.lower() for letter in letters]
                histories.setdefault(place, []).append(row)
        decks = [history for history in histories.values() if is_a_deck(history)]
        in_a_deck = {text for history in decks for row in history for text in row}
        typed = {name for source in self.sources for name in source.typed}
        return {
            place
            for place, history in histories.items()
            if are_no_cards(history, in_a_deck, self.places.things[place].name in typed)
        }


def letter_number(number: int) -> str:
    """Return a letter for each number. The first are short in a file, and enough for a deck."""
    plain = string.ascii_letters + string.digits
    return plain[number] if number < len(plain) else chr(0x100 + number)
