"""The card lab: call the strict constructor with what was typed, and see what happens."""

import ast
import inspect
import textwrap
import traceback
import warnings
from typing import Any, NamedTuple

from app.domain import Card


class Rule(NamedTuple):
    number: int
    raises: type[Exception]
    says: str


# The exercise's four rules, by its own numbers. The constructor checks them in this order.
RULES = [
    Rule(1, TypeError, "the rank is an int"),
    Rule(2, TypeError, "the suit is a str"),
    Rule(3, ValueError, "the rank is 1 to 13"),
    Rule(4, ValueError, "the suit is c, d, h or s"),
]
EXAMPLES = [
    ("1", "'s'"),
    ("13", "'d'"),
    ("'c'", "7"),
    ("'7'", "'c'"),
    ("True", "'h'"),
    ("1.0", "'h'"),
    ("7", "None"),
    ("0", "'h'"),
    ("14", "'h'"),
    ("7", "'S'"),
]
STRAIGHT_QUOTES = str.maketrans("‘’‚′“”„″−", "''''\"\"\"\"-")
# Python warns of typed text such as '\d' as if it were our own code.
warnings.filterwarnings("ignore", module="<unknown>")

CHECKS = Card.__post_init__
_source, _start = inspect.getsourcelines(CHECKS)
# Its body alone, so that it can stand large and unwrapped.
SOURCE = textwrap.dedent("".join(_source[1:])).splitlines()
FIRST_LINE = _start + 1
# The lines of SOURCE, from 0, that hold each rule's `if` and its `raise`.
LINES_OF_RULES = [
    range(statement.lineno - 1, statement.end_lineno or 0)
    for statement in ast.parse("\n".join(SOURCE)).body
    if isinstance(statement, ast.If)
]


class Attempt(NamedTuple):
    """A call, and either the card that it made or the error that it raised."""

    call: str
    card: Card | None = None
    error: Exception | None = None
    rule: Rule | None = None
    source_lines: range = range(0)  # The check that failed, and its `raise`.


def read_literal(text: str) -> Any:
    """Read text as a Python literal, which runs no code. Anything else is a str."""
    text = text.translate(STRAIGHT_QUOTES)
    try:
        return ast.literal_eval(text)
    except (SyntaxError, TypeError, ValueError):
        return text


def how_taken(name: str, text: str) -> str | None:
    """What to say if text was taken for a str, although it has no quotes."""
    value = read_literal(text)
    if value == text.translate(STRAIGHT_QUOTES):
        return f"The {name} {text} is no Python literal, so it was taken as the str {value!r}."
    return None


def attempt(rank_text: str, suit_text: str) -> Attempt:
    rank, suit = read_literal(rank_text), read_literal(suit_text)
    call = f"Card({rank!r}, {suit!r})"
    try:
        return Attempt(call, card=Card(rank, suit))
    except (TypeError, ValueError) as error:
        frames = traceback.walk_tb(error.__traceback__)
        raised = next(line for frame, line in frames if frame.f_code is CHECKS.__code__)
        index = next(at for at, lines in enumerate(LINES_OF_RULES) if raised - FIRST_LINE in lines)
        return Attempt(call, None, error, RULES[index], LINES_OF_RULES[index])
