"""The card lab: call the strict constructor with what was typed, and see what happens."""

import ast
import inspect
import textwrap
import traceback
import warnings
from typing import Any, NamedTuple

from app.domain import Card

# The exercise's four rules, by its own numbers, with what breaking each one raises.
RULES = {
    1: ("TypeError", "the rank is an int"),
    2: ("TypeError", "the suit is a str"),
    3: ("ValueError", "the rank is 1 to 13"),
    4: ("ValueError", "the suit is c, d, h or s"),
}
OPENING = {"rank": "12", "suit": "'h'"}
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

_source, FIRST_LINE = inspect.getsourcelines(Card.__post_init__)
SOURCE = textwrap.dedent("".join(_source)).splitlines()


class Attempt(NamedTuple):
    """A call, and either the card that it made or the error that it raised."""

    call: str
    card: Card | None = None
    error: Exception | None = None
    rule: int | None = None
    source_lines: range = range(0)  # The check that failed, and its `raise`.


def read_literal(text: str) -> Any:
    """Read text as a Python literal, which runs no code. Anything else is a str."""
    text = text.translate(STRAIGHT_QUOTES)
    try:
        return ast.literal_eval(text)
    except (SyntaxError, TypeError, ValueError):
        return text


def attempt(rank_text: str, suit_text: str) -> Attempt:
    rank, suit = read_literal(rank_text), read_literal(suit_text)
    call = f"Card({rank!r}, {suit!r})"
    try:
        return Attempt(call, card=Card(rank, suit))
    except (TypeError, ValueError) as error:
        # The constructor has one `if` for each rule, in order. Count those up to the `raise`.
        *_, (_, line_number) = traceback.walk_tb(error.__traceback__)
        raised = line_number - FIRST_LINE
        checks = [line for line in range(raised) if SOURCE[line].lstrip().startswith("if ")]
        lines = range(checks[-1], raised + 1)
        return Attempt(call, error=error, rule=len(checks), source_lines=lines)
