"""One file of a program: its text, its loops, and what each of its lines does."""

import ast
import threading
import warnings
from collections import defaultdict
from dataclasses import dataclass, field

ONE_AT_A_TIME = threading.Lock()  # In Python 3.11, `ast.parse` can fail in two threads at once.
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
POPS = {"pop": -1, "popleft": 0}  # Each method that takes out an item, and its usual index.


@dataclass
class Comparison:
    sides: list[ast.expr]
    # What comes before it in an `and` or an `or`, each with the value that lets Python go on.
    guards: list[tuple[ast.expr, bool]]


@dataclass
class Line:
    loops: list[range] = field(default_factory=list)  # Those that it lies in, outermost first.
    names: set[str] = field(default_factory=set)  # The variables and attributes that it uses.
    branch: ast.If | ast.While | None = None  # The statement whose test is on this line.
    subscripts: list[tuple[ast.Subscript, str]] = field(default_factory=list)  # With their 'i + 1'.
    comparisons: list[Comparison] = field(default_factory=list)
    # Each name that it sets, with its new value if that is plain to see.
    assignments: dict[str, ast.expr | None] = field(default_factory=dict)
    tests_order: bool = False  # One of its comparisons is more than a test for equality.
    asks: bool = False  # It calls `input`.
    has_a_key: bool = False  # It hands a function to `sort`, `min` or their like.
    statement: range | None = None  # The lines of its statement, if that has a comprehension.

    def came_to(self, next_line: int | None) -> bool | None:
        """Return what the test of an `if` or a `while` gave, if the line that ran next shows it."""
        if not self.branch:
            return None
        first, last = self.branch.body[0].lineno, self.branch.body[-1].end_lineno or 0
        if first <= (self.branch.test.end_lineno or 0):
            return None  # The body is on the test's own line.
        if next_line and self.branch.lineno <= next_line < first:
            return None  # The test goes on.
        return next_line is not None and first <= next_line <= last


class Source:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.lines: dict[int, Line] = defaultdict(Line)
        self.passing: set[str] = set()  # The names that are set inside a loop.
        self.assigned: set[str] = set()  # Those that an `=` sets.
        self.classes: dict[int, str] = {}  # The class of the method that starts on each line.
        # For a name that only `for` statements set, the lines of those loops.
        self.counters: dict[str, set[int]] = {}
        with ONE_AT_A_TIME, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python has already given any that there are.
            tree = ast.parse(text)
        for node in ast.walk(tree):  # It meets a statement before all that lies inside it.
            if isinstance(node, ast.stmt):
                self.read_statement(node)
            elif isinstance(node, ast.expr):
                self.read_expression(node, self.lines[node.lineno])
        self.typed = {
            name for line in self.lines.values() if line.asks for name in line.assignments
        }
        for name in self.assigned:
            self.counters.pop(name, None)

    def read_statement(self, node: ast.stmt) -> None:
        numbers, line = (
            range(node.lineno, (node.end_lineno or node.lineno) + 1),
            self.lines[node.lineno],
        )
        if isinstance(node, ast.For | ast.While):
            for number in numbers:
                self.lines[number].loops.append(numbers)
        if isinstance(node, ast.Assign):
            for target in node.targets:
                line.assignments |= assignments_in(target, node.value)
            self.assigned.update(line.assignments)
        if isinstance(node, ast.If | ast.While):
            for number in range(node.lineno, node.body[0].lineno):
                self.lines[number].branch = node
        if isinstance(node, ast.ClassDef):
            for part in node.body:
                first = min(one.lineno for one in [part, *getattr(part, "decorator_list", [])])
                self.classes[first] = node.name
        if isinstance(node, ast.For):
            line.assignments |= assignments_of_a_loop(node)
            for name in names_in(node.target):
                self.counters.setdefault(name, set()).update(numbers)
        expressions = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        for expression in expressions:
            self.find_comparisons(expression, [])
        if not hasattr(node, "body") and any(
            isinstance(part, COMPREHENSIONS) for part in ast.walk(node)
        ):
            for number in numbers:
                self.lines[number].statement = numbers

    def read_expression(self, node: ast.expr, line: Line) -> None:
        if isinstance(node, ast.Name):
            line.names.add(node.id)
            line.asks = line.asks or node.id == "input"
            if not isinstance(node.ctx, ast.Load):
                line.assignments.setdefault(node.id, None)
                if line.loops:
                    self.passing.add(node.id)
        elif isinstance(node, ast.Attribute):
            line.names.add(node.attr)
        elif (
            isinstance(node, ast.Subscript)
            and names_in(node.slice)
            and not isinstance(node.slice, ast.Slice)
        ):
            line.subscripts.append((node, ast.unparse(node.slice)))
        elif isinstance(node, ast.Call) and any(keyword.arg == "key" for keyword in node.keywords):
            for number in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                self.lines[number].has_a_key = True

    def find_comparisons(self, node: ast.AST, guards: list[tuple[ast.expr, bool]]) -> None:
        """A comprehension or a lambda has variables of its own, so what it compares is not seen."""
        if isinstance(node, (*COMPREHENSIONS, ast.Lambda)):
            return
        if isinstance(node, ast.BoolOp):
            for index, value in enumerate(node.values):
                earlier = [(one, isinstance(node.op, ast.And)) for one in node.values[:index]]
                self.find_comparisons(value, guards + earlier)
            return
        if isinstance(node, ast.Compare) and not isinstance(node.ops[0], ast.In | ast.NotIn):
            sides = [side for side in [node.left, *node.comparators] if names_in(side)]
            if len(sides) > 1:
                self.lines[node.lineno].comparisons.append(Comparison(sides, guards))
                if not isinstance(node.ops[0], ast.Eq | ast.NotEq | ast.Is | ast.IsNot):
                    self.lines[node.lineno].tests_order = True
        for child in ast.iter_child_nodes(node):
            self.find_comparisons(child, guards)


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def method_of(node: ast.AST | None) -> str:
    """Return the 'pop' of a call such as `deck.pop()`, or '' for anything else."""
    return getattr(node.func, "attr", "") if isinstance(node, ast.Call) else ""


def assignments_in(target: ast.expr, value: ast.expr) -> dict[str, ast.expr | None]:
    """Pair each name with its value. A running total, as in `n = n + 1`, has none of its own."""
    if isinstance(target, ast.Name):
        return {target.id: None if target.id in names_in(value) else value}
    found: dict[str, ast.expr | None] = {}
    if isinstance(target, ast.Tuple):
        values = value.elts if isinstance(value, ast.Tuple) else [value] * len(target.elts)
        for one_target, one_value in zip(target.elts, values, strict=False):
            found |= assignments_in(one_target, one_value)
    return found


def assignments_of_a_loop(loop: ast.For) -> dict[str, ast.expr | None]:
    """Write the `item` of `for item in row` as `row[...]`, which is some item of the row."""
    target, row = loop.target, loop.iter
    if isinstance(row, ast.Call) and getattr(row.func, "id", "") == "enumerate" and row.args:
        target, row = getattr(target, "elts", [target])[-1], row.args[0]
    if isinstance(row, ast.Subscript) and isinstance(row.slice, ast.Slice):
        row = row.value
    return assignments_in(target, ast.Subscript(row, ast.Constant(...)))
