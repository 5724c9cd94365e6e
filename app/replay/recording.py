"""The record of a run. Each distinct thing is stored once, and a step refers to it by number."""

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from app.replay.holders import Found, Spot
from app.replay.output import Output
from app.replay.source import Source

Thing = TypeVar("Thing", bound=Hashable)


class Numbered(Generic[Thing]):
    """Distinct things, numbered in the order in which they came."""

    def __init__(self) -> None:
        self.things: list[Thing] = []
        self.numbers: dict[Thing, int] = {}

    def number(self, thing: Thing) -> int:
        if thing not in self.numbers:
            self.numbers[thing] = len(self.things)
            self.things.append(thing)
        return self.numbers[thing]


class Holding(NamedTuple):
    """What is in one place, and what else it is called."""

    place: int
    letters: str
    names: tuple[str, ...]
    aliases: tuple[str, ...]


class Step(NamedTuple):
    """A line, and how things stand once it has run, or once it has come to a call."""

    file: int
    line: int
    depth: int
    is_calling: bool
    table: int
    labels: int
    values: int
    printed: int  # How many pieces of the output have been written.


class Recording:
    def __init__(self) -> None:
        self.sources: list[Source] = []
        self.output = Output()
        self.places: Numbered[Spot] = Numbered()
        self.holdings: Numbered[Holding] = Numbered()
        self.tables: Numbered[tuple[int, ...]] = Numbered()
        self.labels: Numbered[tuple[tuple[int, int, str], ...]] = Numbered()
        self.values: Numbered[str] = Numbered()  # Such as 'i = 3'.
        self.sets_of_values: Numbered[tuple[int, ...]] = Numbered()
        self.steps: list[Step] = []
        self.cards_stored = 0
        self.notice = ""  # Why recording stopped before the program did, if it did.
        self.error = ""

    def number_place(self, place: Spot) -> int:
        if place.owner and place not in self.places.numbers:
            self.number_place(place.owner)
        return self.places.number(place)

    def number_table(self, table: list[Found]) -> int:
        numbers = []
        for found in table:
            names, aliases = tuple(found.names[:3]), tuple(dict.fromkeys(found.aliases))[:3]
            holding = Holding(self.number_place(found.place), found.letters, names, aliases)
            if holding not in self.holdings.numbers:
                self.cards_stored += len(found.letters)
            numbers.append(self.holdings.number(holding))
        return self.tables.number(tuple(numbers))

    def collections(self, step: Step) -> dict[int, str]:
        """Return the cards of each holder that has some at a step, but for the holders of one."""
        holdings = [self.holdings.things[number] for number in self.tables.things[step.table]]
        return {
            holding.place: holding.letters
            for holding in holdings
            if holding.letters and self.places.things[holding.place].kind == "holder"
        }
