"""Search a program's variables for the things that hold cards, and name them."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from app.replay.cards import MOST_CARDS, CardFinder
from app.replay.objects import (
    PLAIN_VALUES,
    attributes_of,
    base_of,
    entries_of,
    is_being_sorted,
    is_our_card_list,
    items_of,
)
from app.replay.spellings import word_for

# These limits keep a huge structure from stopping the program. Each is for one step.
MOST_VISITS, MOST_CHILDREN, MOST_HOLDERS = 400, 60, 60
LONGEST_NAME = 80
NUMBERS = {int, float, bool}
FEW_NAMED_CARDS = 8  # A dict of more cards than this is drawn as one holder.


class Scope(NamedTuple):
    """The variables of a module, or of one call of a function."""

    function: str  # It is empty for a module.
    depth: int
    variables: dict[str, Any]
    is_running: bool = False


class Spot(NamedTuple):
    """Where something is drawn. It stays the same from step to step, whatever is in it."""

    kind: str  # It is 'holder', 'card' for a holder of one, or 'box' for an object that owns some.
    name: str
    function: str
    depth: int
    class_name: str = ""
    owner: "Spot | None" = None


@dataclass
class Found:
    place: Spot
    thing: object
    letters: str = ""
    names: list[str] = field(default_factory=list)  # Its other names in the same scope.
    aliases: list[str] = field(default_factory=list)  # Its names in the running function.


class Seen(NamedTuple):
    """What the last search found out about an object."""

    name: str = ""
    letters: str = ""


class Visit(NamedTuple):
    name: str
    thing: object
    owner: Spot | None = None
    is_attribute: bool = False


class Search:
    """One look at all of a program's variables, from the outermost scope inward."""

    def __init__(self, finder: CardFinder, scopes: list[Scope], before: dict[int, Seen]) -> None:
        self.finder, self.before = finder, before
        self.found: dict[int, Found] = {}  # Holders and boxes, by the id of their object.
        self.labels: list[tuple[Spot, int, str]] = []  # Each names the card at an index.
        self.loose_cards: list[Found] = []
        self.seen: set[int] = set()
        self.visits = 0
        for scope in scopes:
            for name, thing in scope.variables.items():
                if type(thing) not in PLAIN_VALUES or id(thing) in finder.letters:
                    self.follow(Visit(name, thing), scope)
        self.place_loose_cards()

    def follow(self, start: Visit, scope: Scope) -> None:
        """Visit all that one variable reaches, the nearest first."""
        waiting = deque([start])
        while waiting and (self.visits < MOST_VISITS or waiting[0] is start):
            self.visits += 1
            children = self.visit(waiting.popleft(), scope)
            waiting.extend(child for child in children if len(child.name) <= LONGEST_NAME)

    def visit(self, visit: Visit, scope: Scope) -> Iterator[Visit]:
        name, thing, owner, _ = visit
        kind, base = type(thing), base_of(type(thing))

        def place(what: str) -> Spot:
            class_name = kind.__name__ if what == "box" else ""
            return Spot(what, name, scope.function, scope.depth, class_name, owner)

        if id(thing) in self.found:
            self.add_name(self.found[id(thing)], visit, scope)
        elif id(thing) in self.seen or self.has_own_variable(visit, scope):
            return
        elif letter := self.finder.card(thing):
            self.loose_cards.append(Found(place("card"), thing, letter))
        elif base or is_our_card_list(kind):
            self.seen.add(id(thing))
            letters = self.finder.cards_in(thing)
            if is_being_sorted(thing):  # It looks empty, while a key function or __lt__ runs.
                letters = self.before.get(id(thing), Seen()).letters
            if base is dict and len(letters or "") <= FEW_NAMED_CARDS:
                letters = None
            if letters is None:
                yield from self.items(visit)
            elif letters or base is not tuple:  # All empty tuples are one object.
                self.found[id(thing)] = Found(place("holder"), thing, letters)
        elif self.finder.looks_into(kind):
            box = place("box")
            self.found[id(thing)] = Found(box, thing)
            for attribute, value in attributes_of(thing).items():
                if attribute.lstrip("_") == "name" and type(value) is str:
                    self.found[id(thing)].aliases.append(f"“{value[:20]}”")
                if self.may_hold_cards(value):
                    yield Visit(f"{name}.{attribute}", value, box, is_attribute=True)

    def items(self, visit: Visit) -> Iterator[Visit]:
        if set(map(type, items_of(visit.thing, MOST_CHILDREN))) <= PLAIN_VALUES - {str}:
            return
        for number, (key, item) in enumerate(entries_of(visit.thing, MOST_CHILDREN)):
            if self.may_hold_cards(item):
                index = repr(key) if type(key) in (int, str) else word_for(key) or f"#{number}"
                yield Visit(f"{visit.name}[{index}]", item, visit.owner)

    def may_hold_cards(self, thing: Any) -> bool:
        if type(thing) is list and len(thing) > 3 and {type(thing[0]), type(thing[-1])} <= NUMBERS:
            return False  # This spares a search of every row of a grid.
        return type(thing) not in PLAIN_VALUES or id(thing) in self.finder.letters

    def has_own_variable(self, visit: Visit, scope: Scope) -> bool:
        """Tell whether an attribute leads to an object that is known by a variable's name.

        After `bob.partner = sue`, Sue's cards are still `sue.hand`.
        """
        name = self.before.get(id(visit.thing), Seen()).name
        return (
            visit.is_attribute and name in scope.variables and scope.variables[name] is visit.thing
        )

    def add_name(self, found: Found, visit: Visit, scope: Scope) -> None:
        if (found.place.function, found.place.depth) == (scope.function, scope.depth):
            if found.place.kind != "box" or not visit.is_attribute:
                found.names.append(visit.name)
        elif scope.is_running and visit.name != found.place.name:
            found.aliases.append(visit.name)

    def place_loose_cards(self) -> None:
        """Make each variable that names a card a label on it or, failing that, a holder of one."""
        if not self.loose_cards:
            return
        holders = [found for found in self.found.values() if found.letters]
        holders.sort(key=lambda found: len(found.letters))  # A hand matters more than its deck.
        for card in self.loose_cards:
            for holder in holders:
                if card.letters not in holder.letters:
                    continue
                ids = list(map(id, items_of(holder.thing, MOST_CARDS)))
                if id(card.thing) in ids:
                    index = ids.index(id(card.thing))
                    if holder.letters[index] != card.letters:  # A set is drawn sorted.
                        index = holder.letters.index(card.letters)
                    self.labels.append((holder.place, index, card.place.name))
                    break
            else:
                if id(card.thing) in self.found:
                    self.found[id(card.thing)].aliases.append(card.place.name)
                else:
                    self.found[id(card.thing)] = card

    def seen_now(self) -> dict[int, Seen]:
        return {key: Seen(found.place.name, found.letters) for key, found in self.found.items()}

    def to_draw(self) -> list[Found]:
        """Return the holders, and those of their owners that have several names."""
        holders = [found for found in self.found.values() if found.place.kind != "box"]
        if len(holders) > MOST_HOLDERS:
            holders = sorted(holders, key=lambda found: not found.letters)[:MOST_HOLDERS]
        boxes = [found for found in self.found.values() if found.place.kind == "box"]
        return holders + [box for box in boxes if box.names or box.aliases]
