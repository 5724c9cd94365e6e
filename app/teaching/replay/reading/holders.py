"""Search a program's variables for the things that hold cards, and name them."""

from collections import deque
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from app.teaching.replay.reading.cards import CardFinder, contents_of
from app.teaching.replay.reading.faces import plain_part
from app.teaching.replay.reading.objects import (
    PLAIN_VALUES,
    Snapshot,
    are_the_same,
    as_written,
    attributes_of,
    base_of,
    entries_of,
    is_our_card_list,
    items_of,
)
from app.teaching.replay.secrecy import names_a_secret

# These limits keep a huge structure from stopping the program. Each is for one step.
MOST_VISITS, MOST_CHILDREN = 400, 60
LONGEST_NAME = 80
NUMBERS = {int, float, bool}
LARGE = 20  # A holder of so many cards is drawn small, and may be folded.
FEW_NAMED_CARDS = 8  # A dict of more cards than this is drawn as one holder.


class Variable(NamedTuple):
    """A variable of a module, or of one call of a function."""

    name: str
    function: str  # It is empty for a module.
    depth: int
    is_passing: bool  # A loop gives this name to one thing after another.


class Place(NamedTuple):
    """Where something is drawn. It stays the same from step to step, whatever is in it."""

    # It is 'holder', 'card' for a holder of one, 'box' for an object that owns some, or 'group'
    # for a list or a dict of those.
    kind: str
    name: str
    function: str
    depth: int
    class_name: str = ""
    owner: "Place | None" = None


@dataclass(slots=True)
class Found:
    place: Place
    thing: object
    is_passing: bool  # Its name is only a passing one, so it takes any better name that comes.
    letters: str = ""
    items: list[object] = field(default_factory=list)  # Those that the letters stand for.
    names: tuple[str, ...] = ()  # Its other names in the same scope.
    aliases: tuple[str, ...] = ()  # Its names in an inner one.


class Visit(NamedTuple):
    name: str
    thing: Any
    variable: Variable  # The one from which it was reached.
    owner: Place | None = None


class Search:
    """One look into all of a program's variables, from the outermost scope inward.

    It stays true while cards only move between the holders that it has found.
    """

    def __init__(
        self, finder: CardFinder, variables: dict[Variable, object], before: dict[int, Found]
    ) -> None:
        self.finder = finder
        self.found: dict[int, Found] = {}  # By the id of the object.
        self.inner_cards: list[Found] = []  # Single cards that an attribute or a key names.
        self.roots: dict[Variable, object] = {}  # The variables that gave anything its name.
        self.snapshot = Snapshot()  # Of all that was looked into, but the holders and the cards.
        self.visits = 0
        for _, scope in groupby(variables, key=lambda variable: variable.depth):
            self.search({variable: variables[variable] for variable in scope}, before)
        self.holders = [found for found in self.found.values() if found.place.kind == "holder"]
        self.boxes = [found for found in self.found.values() if found.place.kind == "box"]

    def search(self, scope: dict[Variable, object], before: dict[int, Found]) -> None:
        """Give each thing its best name: the one that it had, or else one that will last."""
        lasting, passing, of_classes = [], [], []
        for variable, thing in scope.items():
            if issubclass(type(thing), type):
                of_classes += self.lists_of_a_class(variable, thing)
            elif variable.is_passing:
                passing.append(Visit(variable.name, thing, variable))
            else:
                lasting.append(Visit(variable.name, thing, variable))
        postponed = self.follow(lasting, before)
        self.follow(postponed + passing + of_classes, {})

    def lists_of_a_class(self, variable: Variable, kind: object) -> list[Visit]:
        self.roots[variable] = kind
        self.snapshot.add_class(kind)
        return [
            Visit(f"{variable.name}.{as_written(key)}", value, variable._replace(is_passing=True))
            for key, value in vars(kind).items()
            if type(value) is list and not key.endswith("__")
        ]

    def follow(self, starts: list[Visit], before: dict[int, Found]) -> list[Visit]:
        """Visit all that each variable reaches, nearest first. Return the visits that must wait."""
        postponed = []
        for start in starts:
            waiting = deque([start])
            while waiting and (self.visits < MOST_VISITS or waiting[0] is start):
                self.visits += 1
                visit = waiting.popleft()
                if id(visit.thing) not in self.found and had_another_name(visit, before):
                    postponed.append(visit)
                elif len(visit.name) <= LONGEST_NAME:
                    waiting += self.visit(visit)
        return postponed

    def visit(self, visit: Visit) -> list[Visit]:
        """Note what a thing is, and return what should be visited inside it."""
        thing, kind = visit.thing, type(visit.thing)
        is_a_variable = visit.name == visit.variable.name
        if found := self.found.get(id(thing)):
            if not is_a_variable and found.place.kind != "box":
                if found.place.depth == visit.variable.depth:
                    found.names += (visit.name,)
                else:
                    found.aliases += (visit.name,)
        elif letter := self.finder.lone_card(thing):
            if not is_a_variable:
                self.inner_cards.append(found_as("card", visit, letter))
        else:
            if is_a_variable:
                self.roots[visit.variable] = thing
            if base_of(kind) or is_our_card_list(kind):
                return self.visit_collection(visit)
            if self.finder.looks_into(kind):
                return self.visit_object(visit)
        return []

    def visit_collection(self, visit: Visit) -> list[Visit]:
        thing, base = visit.thing, base_of(type(visit.thing))
        items = contents_of(thing)
        letters = self.finder.cards_in(thing, items)
        # A dict of a few cards, such as a trick, has a name for each. So it is a group.
        names_each = base is dict and are_the_same(items, items_of(thing, FEW_NAMED_CARDS))
        if letters is not None and not names_each:
            is_a_pin = not self.finder.has_real_cards and names_a_secret(visit.name)
            if (letters or base is not tuple) and not is_a_pin:  # All empty tuples are one object.
                self.found[id(thing)] = found_as("holder", visit, letters)
                self.found[id(thing)].items = items
            return []

        if len(items) <= MOST_CHILDREN:  # A longer one is not worth a look at every step.
            self.snapshot.add(thing)
        entries = entries_of(thing, MOST_CHILDREN)
        names = [item for key, item in entries if type(key) is type(item) is str and key == "name"]
        group = self.found[id(thing)] = found_as("box" if names else "group", visit)
        group.aliases = tuple(f"“{name[:20]}”" for name in names)  # A player may be a dict.
        children = []
        for number, (key, item) in enumerate(entries):
            if self.may_hold_cards(item):
                index = repr(key) if type(key) in (int, str) else plain_part(key) or f"#{number}"
                children.append(Visit(f"{visit.name}[{index}]", item, visit.variable, group.place))
        return children

    def visit_object(self, visit: Visit) -> list[Visit]:
        box = self.found[id(visit.thing)] = found_as("box", visit)
        self.snapshot.add(visit.thing)
        children = []
        for attribute, value in attributes_of(visit.thing).items():
            if type(value) is str and attribute.lstrip("_") == "name":
                box.aliases = (f"“{value[:20]}”",)
            elif self.may_hold_cards(value):
                children.append(
                    Visit(f"{visit.name}.{attribute}", value, visit.variable, box.place)
                )
        return children

    def may_hold_cards(self, thing: Any) -> bool:
        if type(thing) is list and len(thing) > 4 and self.finder.has_real_cards:
            return type(thing[0]) not in NUMBERS  # This spares a search of every row of a grid.
        if type(thing) is str:
            return bool(self.finder.lone_card(thing))
        return type(thing) not in PLAIN_VALUES


def found_as(kind: str, visit: Visit, letters: str = "") -> Found:
    class_name = type(visit.thing).__name__ if kind == "box" else ""
    owner = around = visit.owner
    while class_name and around:
        if around.class_name == class_name:  # One player is never a part of another.
            owner = around.owner
        around = around.owner
    _, function, depth, is_passing = visit.variable
    place = Place(kind, visit.name, function, depth, class_name, owner)
    return Found(place, visit.thing, is_passing, letters)


def had_another_name(visit: Visit, before: dict[int, Found]) -> bool:
    """After `winner = sue`, Sue's cards are still `sue.hand`, whichever name is met first."""
    old = before.get(id(visit.thing))
    if not old or old.is_passing or old.place.name == visit.name:
        return False
    return old.place.depth == visit.variable.depth
