"""Work out which cards a line speaks of, without running any of the program's code."""

import ast
import operator
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.teaching.replay.reading.cards import MOST_CARDS
from app.teaching.replay.reading.objects import (
    PLAIN_VALUES,
    attributes_of,
    base_of,
    entries_of,
    is_our_card_list,
    items_of,
)
from app.teaching.replay.recording.source import COMPREHENSIONS, POPS, Line, method_of
from app.teaching.replay.recording.table import CurrentTable, Label

OPERATORS: dict[type, Any] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.Eq: operator.eq, ast.NotEq: operator.ne,
}  # fmt: skip


class Origin(NamedTuple):
    """The card that a value comes from: the very object, or else where it lay."""

    card: object = None
    holder: int = 0  # Its id.
    at: int | None = None
    letter: str = ""


class Evaluator:
    """Reads expressions as one call would just now. `origins` has its variables' cards."""

    def __init__(
        self,
        table: CurrentTable,
        variables: Mapping[str, Any],
        module: Mapping[str, Any],
        origins: dict[str, Origin],
    ) -> None:
        self.table, self.variables, self.module = table, variables, module
        self.origins = origins

    def pointers(self, line: Line) -> list[Label]:
        """Label the card of each `row[i]` on a line with its 'i'."""
        labels = []
        for node, text in line.subscripts:
            found, index = (
                self.table.search.found.get(id(self.value_of(node.value))),
                self.value_of(node.slice),
            )
            if found and type(index) is int and -len(found.letters) <= index < len(found.letters):
                labels.append((found.place, index % len(found.letters), text))
        return labels

    def compared(self, line: Line) -> list[Origin]:
        """Return the cards that a line is about to compare with each other."""
        found = []
        for comparison in line.comparisons:
            if any(self.truth_of(guard) is (not goes_on) for guard, goes_on in comparison.guards):
                continue
            sides = [origins for side in comparison.sides if (origins := self.origins_of(side))]
            origins = [origin for side in sides for origin in side]
            is_one_card = all(one.card is origins[0].card and one.at is None for one in origins)
            if len(sides) > 1 and not (is_one_card and origins[0].card is not None):
                found += origins
        return found

    def marks(self, origins: list[Origin]) -> list[Label]:
        labels = []
        for origin in origins:
            found = self.table.search.found.get(origin.holder)
            if found and origin.at is not None and found.letters[origin.at :][:1] == origin.letter:
                labels.append((found.place, origin.at, ""))
            elif place := self.table.place_of(origin.card):
                labels.append((place[0].place, place[1], ""))
        return labels

    def note_assignments(self, line: Line) -> None:
        """After `rank = card.rank`, comparing `rank` is comparing that card."""
        found = {
            name: self.origins_of(value) if value else []
            for name, value in line.assignments.items()
        }
        for name, origins in found.items():
            if len(origins) == 1:
                # Once a card is popped, its place may hold another that looks the same.
                is_popped = takes_a_card(line.assignments[name])
                self.origins[name] = Origin(origins[0].card) if is_popped else origins[0]
            else:
                self.origins.pop(name, None)

    def origins_of(self, node: ast.AST) -> list[Origin]:
        """Return the cards that an expression's value comes from."""
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda, ast.Constant)):
            return []
        if isinstance(node, ast.Subscript) and (found := self.item_of(node.value, node.slice)):
            return found
        if isinstance(node, ast.Call) and method_of(node) in POPS:
            at = node.args[0] if node.args else ast.Constant(POPS[method_of(node)])
            return self.item_of(node.func.value, at)  # type: ignore[attr-defined]
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            value = self.value_of(node)
            if self.table.finder.lone_card(value):
                return [Origin(value)]
            if isinstance(node, ast.Name):
                is_derived = node.id in self.origins and not self.table.search.found.get(id(value))
                return [self.origins[node.id]] if is_derived else []
        return [origin for child in ast.iter_child_nodes(node) for origin in self.origins_of(child)]

    def item_of(self, row: ast.expr, at: ast.expr) -> list[Origin]:
        found, index = self.table.search.found.get(id(self.value_of(row))), self.value_of(at)
        if not found or found.place.kind != "holder" or not found.letters:
            return []
        if index is ...:
            return [Origin()]
        if type(index) is not int or not -len(found.letters) <= index < len(found.letters):
            return []
        index %= len(found.letters)
        return [Origin(found.items[index], id(found.thing), index, found.letters[index])]

    def truth_of(self, node: ast.expr) -> bool | None:
        value = self.value_of(node)
        if value is not None and type(value) in PLAIN_VALUES:
            return bool(value)
        return bool(items_of(value, 1)) if base_of(type(value)) else None

    def value_of(self, node: ast.AST) -> Any:
        """Work out a simple expression, or return None."""
        if isinstance(node, ast.Name):
            return (
                self.variables[node.id] if node.id in self.variables else self.module.get(node.id)
            )
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, ast.Attribute):
            attributes = attributes_of(self.value_of(node.value))
            # A property mostly gives the private attribute of the same name.
            names = [prefix + node.attr for prefix in ("", "_", "__")]
            return next((attributes[name] for name in names if name in attributes), None)
        if isinstance(node, ast.Subscript):
            return item_at(self.value_of(node.value), self.value_of(node.slice))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "len" and node.args:
            row = self.value_of(node.args[0])
            is_a_row = base_of(type(row)) or is_our_card_list(type(row))
            return len(items_of(row, MOST_CARDS)) if is_a_row else None
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            return worked_out(ast.Sub, 0, self.value_of(node.operand))
        if isinstance(node, ast.BinOp):
            return worked_out(type(node.op), self.value_of(node.left), self.value_of(node.right))
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            return worked_out(
                type(node.ops[0]), self.value_of(node.left), self.value_of(node.comparators[0])
            )
        return None


def takes_a_card(node: ast.expr | None) -> bool:
    parts = ast.walk(node) if node else []
    return any(method_of(part) in POPS for part in parts)


def item_at(row: object, wanted: object) -> object:
    if base_of(type(row)) is not dict:
        items = items_of(row, MOST_CARDS)
        is_inside = type(wanted) is int and -len(items) <= wanted < len(items) < MOST_CARDS
        return items[wanted] if is_inside else None  # type: ignore[call-overload]
    for key, item in entries_of(row, MOST_CARDS):
        if key is wanted or (
            type(key) in PLAIN_VALUES and type(key) is type(wanted) and key == wanted
        ):
            return item
    return None


def worked_out(sign: type, left: object, right: object) -> object:
    if sign not in OPERATORS or type(left) is not int or type(right) is not int:
        return None
    return None if sign in (ast.FloorDiv, ast.Mod) and right == 0 else OPERATORS[sign](left, right)
