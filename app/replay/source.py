"""One file of a program: its text, its loops, and the indexes that each of its lines uses."""

import ast
import operator
import threading
import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from app.replay.cards import MOST_CARDS
from app.replay.objects import PLAIN_VALUES, attributes_of, entries_of

ONE_AT_A_TIME = threading.Lock()  # In Python 3.11, `ast.parse` can fail in two threads at once.
ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.FloorDiv: operator.floordiv}


class Source:
    def __init__(self, path: Path, name: str) -> None:
        self.name = name
        self.text = decode_source(path.read_bytes())
        with ONE_AT_A_TIME, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python has already given any that there are.
            nodes = list(ast.walk(ast.parse(self.text)))
        self.loops = [
            range(node.lineno, (node.end_lineno or node.lineno) + 1)
            for node in nodes
            if isinstance(node, ast.For | ast.While)
        ]
        self.subscripts = defaultdict(list)
        for node in nodes:
            if isinstance(node, ast.Subscript) and has_a_variable(node.slice):
                self.subscripts[node.lineno].append((node, ast.unparse(node.slice)))

    def pointers(
        self, line: int, variables: Mapping[str, Any]
    ) -> Iterator[tuple[object, int, str]]:
        """For each `row[i]` on a line, yield the row, the value of `i`, and the text 'i'."""
        for node, text in self.subscripts.get(line, []):
            index = value_of(node.slice, variables)
            if type(index) is int:
                yield value_of(node.value, variables), index, text


def has_a_variable(node: ast.AST) -> bool:
    return any(isinstance(part, ast.Name) for part in ast.walk(node))


def value_of(node: ast.AST, variables: Mapping[str, Any]) -> object:
    """Work out a simple expression without running any of the program's code, or return None."""
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name):
        return variables.get(node.id)
    if isinstance(node, ast.Attribute):
        return attributes_of(value_of(node.value, variables)).get(node.attr)
    if isinstance(node, ast.Subscript):
        wanted = value_of(node.slice, variables)
        for key, item in entries_of(value_of(node.value, variables), MOST_CARDS):
            if type(key) in PLAIN_VALUES and type(key) is type(wanted) and key == wanted:
                return item
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        number = value_of(node.operand, variables)
        return -number if type(number) is int else None
    if isinstance(node, ast.BinOp) and type(node.op) in ARITHMETIC:
        left, right = value_of(node.left, variables), value_of(node.right, variables)
        divides_by_zero = isinstance(node.op, ast.FloorDiv) and type(right) is int and right == 0
        if type(left) is int and type(right) is int and not divides_by_zero:
            return ARITHMETIC[type(node.op)](left, right)
    return None
