"""Recognize beginners' commonest slips in their code. The hint for each is in hints.py.

Each function is asked about every node of a class. It returns the words that its hint needs, such
as a name, or None if the node does not have that slip.
"""

import ast
import re
from functools import cache
from typing import NamedTuple

from app.teaching.exercises.checker.loading import MISSPELT_INIT

# The methods that the statements ask to return something, in lower case and without underscores.
RETURNING = (
    "str iter next dealcard count playcard totalpoints render getcard getnumcards getname bjvalue"
).split()
COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Spot(NamedTuple):
    """A node of a student's file, and what is around it."""

    node: ast.stmt | ast.expr
    function: ast.FunctionDef | None
    owner: ast.ClassDef | None
    tree: ast.Module
    first_parameter: str  # It is 'rank' or 'suit', whichever the statement's Card takes first.


def plain_name(method: str) -> str:
    """Return a name that is the same for `dealCard` and `deal_card`, or `color` and `colour`."""
    return method.replace("_", "").lower().replace("colour", "color")


def contains(node: ast.AST, *kinds: type) -> bool:
    return any(isinstance(inner, kinds) for inner in ast.walk(node))


def assignment(node: ast.AST) -> tuple[str, str]:
    """Return the two sides of an assignment as text. They are empty for any other node."""
    match node:
        case ast.Assign(targets=[target], value=value):
            return ast.unparse(target), ast.unparse(value)
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return ast.unparse(target), ast.unparse(value)
    return "", ""


@cache
def names_defined_in(code: ast.AST) -> set[str]:
    """Return the variables that some code defines, and its attributes and methods as `self.x`."""
    names = set()
    for node in ast.walk(code):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                names.add(name)
            case ast.Attribute(attr=name, ctx=ast.Store()) | ast.FunctionDef(name=name):
                names.add(f"self.{name}")
    in_the_body = code.body if isinstance(code, ast.ClassDef) else []
    return names | {f"self.{assignment(statement)[0]}" for statement in in_the_body}


def is_empty_list(code: str) -> bool:
    return code in ("[]", "list()")


def rank_or_suit(names: list[str]) -> str:
    """Return 'rank' or 'suit', whichever some names mention first, if they mention both."""
    words = re.findall("rank|suit", " ".join(names).lower())
    return words[0] if len(set(words)) == 2 else ""


def can_reach_its_end(body: list[ast.stmt]) -> bool:
    match body[-1:]:
        case [ast.Return(value=ast.expr())] | [ast.Raise()]:
            return False
        case [ast.If() as last]:
            return can_reach_its_end(last.body) or can_reach_its_end(last.orelse)
        case [ast.Try() as last]:
            endings = [last.orelse or last.body, *(handler.body for handler in last.handlers)]
            return any(map(can_reach_its_end, endings))
    return True


# Conditions.


def bare_alternative(spot: Spot) -> str | None:
    """Find `x == "a" or "b"`, and `x == ("a" or "b")`. Return the test that was meant."""
    match spot.node:
        case ast.BoolOp(values=[ast.Compare(comparators=[first]) as test, *others]):
            choices = [first, *others]
        case ast.Compare(comparators=[ast.BoolOp(values=choices)]) as test:
            pass
        case _:
            return None
    is_equality = isinstance(test.ops[0], ast.Eq | ast.NotEq | ast.Is | ast.IsNot)
    if not is_equality or not all(isinstance(choice, ast.Constant) for choice in choices):
        return None
    operator = "in" if isinstance(test.ops[0], ast.Eq | ast.Is) else "not in"
    return f"{ast.unparse(test.left)} {operator} [{', '.join(map(ast.unparse, choices))}]"


def same_for_every_value(spot: Spot) -> str | None:
    """Find `x != "a" or x != "b"`, and `x < 1 and x > 13`. Return the word that was meant."""
    if not isinstance(spot.node, ast.BoolOp):
        return None
    subjects, tests, constants = set(), [], []
    for part in spot.node.values:
        match part:
            case ast.Compare(ops=[op], comparators=[ast.Constant(value=int() | str() as constant)]):
                if not isinstance(op, COMPARISONS):
                    return None
                subjects.add(ast.unparse(part.left))
                tests.append(ast.Compare(ast.Name("x", ast.Load()), [op], part.comparators))
                constants.append(constant)
            case _:
                return None
    if len(subjects) > 1 or len(set(map(type, constants))) > 1:
        return None
    # The condition has nothing but x and constants, so trying it runs none of the student's code.
    condition = ast.unparse(ast.BoolOp(spot.node.op, list(tests)))
    others = ["", "~"] if isinstance(constants[0], str) else range(-1, 16)
    if len({eval(condition, {"x": value}) for value in [*constants, *others]}) > 1:
        return None
    return "and" if isinstance(spot.node.op, ast.Or) else "or"


def in_a_string(spot: Spot) -> str | None:
    """Find `suit in "shcd"`, also if the string has a name. Return a list of its letters."""
    match spot.node:
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[among]):
            code = ast.unparse(among)
            values = dict(map(assignment, ast.walk(spot.tree)))
            code = values.get(code) or values.get(code.split(".")[-1]) or code
            if re.fullmatch(r"'\w{2,}'", code):
                return str(list(code.strip("'")))
    return None


def compared_with_a_type(spot: Spot) -> str | None:
    """Find `rank != int`, and `type(rank) != "int"`. Return the test that was meant."""
    if not isinstance(spot.node, ast.Compare):
        return None
    test = r" (?:[=!]=|is|is not) "
    pattern = rf"(rank|suit){test}(int|str)|type\((\w+)\){test}'(int|str)\w*'"
    found = re.fullmatch(pattern, ast.unparse(spot.node))
    return found and f"isinstance({', '.join(filter(None, found.groups()))})"


# Methods.


def misspelt_method(spot: Spot) -> str | None:
    """Find `_init_` or `_str_`. Return the name that was meant."""
    if not isinstance(spot.node, ast.FunctionDef):
        return None
    name = spot.node.name
    meant = "__init__" if MISSPELT_INIT.match(name) else f"__{name.strip('_')}__"
    is_special = meant in ("__init__", "__str__", "__iter__", "__next__")
    return meant if is_special and name != meant else None


def unwritten_method(spot: Spot) -> str | None:
    if not isinstance(spot.node, ast.FunctionDef):
        return None
    is_empty = all(
        isinstance(statement, ast.Pass)
        or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        for statement in spot.node.body
    )
    return spot.node.name if is_empty else None


def missing_return(spot: Spot) -> str | None:
    node = spot.node
    if not isinstance(node, ast.FunctionDef) or plain_name(node.name) not in RETURNING:
        return None
    is_a_generator = contains(node, ast.Yield, ast.YieldFrom)
    return node.name if can_reach_its_end(node.body) and not is_a_generator else None


def return_in_a_loop(spot: Spot) -> str | None:
    """Find a `return` that a loop comes to in its first turn, with no `if` around it."""
    if not isinstance(spot.node, ast.Return) or not spot.function:
        return None
    for loop in ast.walk(spot.function):
        if isinstance(loop, ast.For) and spot.node in loop.body:
            return None if contains(loop, ast.Continue) else spot.function.name
    return None


def missing_self_parameter(spot: Spot) -> str | None:
    node = spot.node
    if not isinstance(node, ast.FunctionDef) or node.decorator_list or not spot.owner:
        return None
    return None if "self" in [parameter.arg for parameter in node.args.args] else node.name


def missing_self_dot(spot: Spot) -> str | None:
    """Find a plain name that is no variable of its method, and that the class has."""
    if not isinstance(spot.node, ast.Name) or not spot.function or not spot.owner:
        return None
    name = spot.node.id
    in_function, in_class = names_defined_in(spot.function), names_defined_in(spot.owner)
    is_an_attribute = f"self.{name}" in in_class
    return name if is_an_attribute and name not in in_function else None


def never_called(spot: Spot) -> str | None:
    """Find a line that only names a method, and a `.pop` whose value is returned or kept."""
    match spot.node:
        case ast.Expr(value=ast.Attribute(attr=name)):
            return name
        case ast.Return(value=value) | ast.Assign(value=value):
            return "pop" if isinstance(value, ast.Attribute) and value.attr == "pop" else None
    return None


def loop_not_restarted(spot: Spot) -> str | None:
    node = spot.node
    if not isinstance(node, ast.FunctionDef) or node.name != "__iter__":
        return None
    sets_something = re.search(r"\.\w+(: \w+)? = ", ast.unparse(node)) or contains(node, ast.Call)
    return node.name if not sets_something and "return self" in ast.unparse(node) else None


def loop_never_stopped(spot: Spot) -> str | None:
    node = spot.node
    if not isinstance(node, ast.FunctionDef) or node.name != "__next__":
        return None
    return None if re.search(r"raise StopIteration|\bnext\(", ast.unparse(node)) else node.name


# What an object keeps.


def list_on_the_class(spot: Spot) -> str | None:
    name, value = assignment(spot.node)
    return name if spot.owner and not spot.function and is_empty_list(value) else None


def list_as_a_default(spot: Spot) -> str | None:
    if not isinstance(spot.node, ast.FunctionDef):
        return None
    has_one = any(is_empty_list(ast.unparse(value)) for value in spot.node.args.defaults)
    return spot.node.name if has_one else None


def not_kept(spot: Spot) -> str | None:
    """Find `rank = rank` or `cards = []` in a constructor that never stores the variable."""
    name, value = assignment(spot.node)
    if not name.isidentifier() or not spot.function or spot.function.name != "__init__":
        return None
    parameters = [parameter.arg for parameter in spot.function.args.args]
    is_stored = any(
        "." in left and re.search(rf"\b{name}\b", right)
        for left, right in map(assignment, ast.walk(spot.function))
    )
    return name if (name in parameters or is_empty_list(value)) and not is_stored else None


def shuffle_assigned(spot: Spot) -> str | None:
    name, value = assignment(spot.node)
    return name if re.match(r"(random\.)?shuffle\(", value) else None


def swapped_parameters(spot: Spot) -> str | None:
    """Find a constructor whose parameters are not in the statement's order."""
    if not isinstance(spot.node, ast.FunctionDef) or spot.node.name != "__init__":
        return None
    first = rank_or_suit([parameter.arg for parameter in spot.node.args.args])
    return spot.first_parameter if first not in ("", spot.first_parameter) else None


def swapped_arguments(spot: Spot) -> str | None:
    """Find a call of Card whose arguments are not in the statement's order."""
    if not isinstance(spot.node, ast.Call) or ast.unparse(spot.node.func) != "Card":
        return None
    # In `for s in suits`, it is the list's name that tells what `s` is.
    loops = [
        node
        for node in ast.walk(spot.function or spot.tree)
        if isinstance(node, ast.For | ast.comprehension)
    ]
    lists = {ast.unparse(loop.target): ast.unparse(loop.iter) for loop in loops}
    names = [f"{name} {lists.get(name, '')}" for name in map(ast.unparse, spot.node.args)]
    return spot.first_parameter if rank_or_suit(names) not in ("", spot.first_parameter) else None


# Errors.


def error_not_raised(spot: Spot) -> str | None:
    match spot.node:
        case ast.Expr(value=value) | ast.Return(value=ast.expr() as value):
            found = re.match(r"\w*(Error|Exception)\b", ast.unparse(value))
            return found and found[0]
    return None


def printed_and_not_raised(spot: Spot) -> str | None:
    if not isinstance(spot.node, ast.If):
        return None
    for branch in (spot.node.body, spot.node.orelse):
        lines = [ast.unparse(statement) for statement in branch]
        if any(line.startswith("print(") for line in lines) and "raise" not in " ".join(lines):
            return "print"
    return None


def error_caught(spot: Spot) -> str | None:
    if not isinstance(spot.node, ast.Try):
        return None
    hides_it = any(not contains(handler, ast.Raise) for handler in spot.node.handlers)
    return "except" if hides_it else None
