"""The one table of hints, and the choice of the hint that explains a failure."""

import ast
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from app.teaching.exercises.checker.failures import Failure
from app.teaching.exercises.checker.guard import OFTEN_FORGOTTEN
from app.teaching.exercises.checker.slips import (
    Spot,
    bare_alternative,
    compared_with_a_type,
    error_caught,
    error_not_raised,
    in_a_string,
    list_as_a_default,
    list_on_the_class,
    loop_never_stopped,
    loop_not_restarted,
    missing_return,
    missing_self_dot,
    missing_self_parameter,
    misspelt_method,
    never_called,
    not_kept,
    plain_name,
    printed_and_not_raised,
    return_in_a_loop,
    same_for_every_value,
    shuffle_assigned,
    swapped_arguments,
    swapped_parameters,
    unwritten_method,
)


class Hint(NamedTuple):
    """A row of the table. It fits a failure that has its symptom, in code that has its slip.

    In `symptom` and `text`, {found} stands for what `slip` returns. In `text`, {name} is the method
    that has the slip. A hint without a `slip` needs only its symptom, whose group is {found}.
    """

    slip: Callable[[Spot], str | None] | None
    symptom: str  # A pattern that the check's name or its failure must have.
    text: str
    is_anywhere: bool = False  # The slip need not be in a method that the check is about.


ANY_FAILURE = ""
NO_BRACKETS = ".{found} has no brackets, so it is not called. Write .{found}()."
NOTHING_RAISED = "Got: +no exception"
LIST_IS_SHARED = r"of (its|their) own|Got: +(104|156) cards"

# The first that fits is shown.
HINTS = [
    Hint(
        misspelt_method,
        "Expected: a method {found}",
        "Spell {name} as {found}, with two underscores on each side.",
        is_anywhere=True,
    ),
    Hint(
        missing_self_parameter,
        r"\b{found}\(\) takes",
        "A method's first parameter is the object itself. Make self the first one of {found}.",
        is_anywhere=True,
    ),
    Hint(
        missing_self_dot,
        r"name '(_\w+)?{found}' is not defined",
        "{found} belongs to the object, so write self.{found}.",
        is_anywhere=True,
    ),
    Hint(
        not_kept,
        r"no attribute '\w*{found}'|no such (list|attributes)|nothing kept",
        "The variable {found} is lost when __init__ ends. To keep it, put self.{found} on the "
        "left of the =, with any underscores that the other methods give it.",
        is_anywhere=True,
    ),
    Hint(
        None,
        f"name '({'|'.join(OFTEN_FORGOTTEN)})' is not defined",
        "Write import {found} at the top of the file.",
    ),
    Hint(
        None,
        r"No module named '(\w+)",
        "Python found no {found}.py. Spell the name as its file does, with the same capitals.",
    ),
    Hint(unwritten_method, ANY_FAILURE, "{found} has no code in it yet."),
    Hint(
        swapped_parameters,
        "good cards can be made|keeps its rank and suit|has a public suit",
        "The rank and the suit are swapped. The statement's Card takes the {found} first.",
    ),
    Hint(
        swapped_arguments,
        r"new deck has cards|Expected: a rank",
        "The rank and the suit are swapped in this call. Card takes the {found} first.",
    ),
    Hint(
        bare_alternative,
        ANY_FAILURE,
        "'or' and 'and' join whole tests, so only one of these values is compared. Write: {found}",
    ),
    Hint(
        same_for_every_value,
        ANY_FAILURE,
        "This test gives the same answer for every value. Join its parts with '{found}'.",
    ),
    Hint(
        compared_with_a_type,
        ANY_FAILURE,
        "This test gives the same answer for every value. To test a type, use {found}.",
    ),
    Hint(
        in_a_string,
        rf"'(\w\w)?'\)\n.*\n{NOTHING_RAISED}",
        "With a string, 'in' finds any part of it, even '' or two letters. Use a list: {found}",
    ),
    Hint(error_not_raised, NOTHING_RAISED, "The error is never raised. Write raise {found}(...)."),
    Hint(
        error_caught,
        NOTHING_RAISED,
        "The except of this try catches the error, so it never reaches the caller. Leave them out.",
    ),
    Hint(
        printed_and_not_raised,
        NOTHING_RAISED,
        "Printing a message does not tell the caller that something is wrong. Raise an error.",
    ),
    Hint(
        shuffle_assigned,
        ANY_FAILURE,
        "random.shuffle changes the list in place and returns None. Call it without the =.",
    ),
    Hint(never_called, ANY_FAILURE, NO_BRACKETS),
    Hint(
        loop_not_restarted,
        "a second loop|after another loop",
        "Each loop starts with a call of __iter__, so set the index back to its start there.",
    ),
    Hint(
        loop_never_stopped,
        "never ends|IndexError",
        "When no card is left, __next__ must end the loop with: raise StopIteration",
    ),
    Hint(
        return_in_a_loop,
        ANY_FAILURE,
        "This return is inside the loop, so {found} ends at its first turn. Indent it less.",
    ),
    Hint(
        missing_return,
        r"Got: +None\b|NoneType|an extra None",
        "{found} can reach its end without a return, and then it gives None. "
        "Return the answer: it is not enough to print it or to work it out.",
    ),
    Hint(never_called, "Got: +None|no attribute|no such list", NO_BRACKETS, is_anywhere=True),
    Hint(
        list_on_the_class,
        LIST_IS_SHARED,
        "A list that is made in the class's body is shared by all its objects. "
        "Make it in __init__: self.{found} = []",
        is_anywhere=True,
    ),
    Hint(
        list_as_a_default,
        LIST_IS_SHARED,
        "A default list is made only once, so all the objects share it. Make one inside {found}.",
    ),
    Hint(
        None,
        r"Expected: a method (__next__)",
        "The statement asks for {found}, which gives a loop its cards one at a time.",
    ),
    Hint(
        None,
        r"Expected: class (\w+)\nGot: .*\bclass(?:es)? (?!called)",
        "The class must be called {found}, spelled just so, here and wherever it is used.",
    ),
    Hint(
        None,
        r"Card\S*\(\) (takes|missing) .*argument",
        "Give Card's __init__, and each call of Card, the arguments that the statement lists.",
    ),
    Hint(
        None,
        "Expected: a private list",
        "Start the list's name with an underscore wherever it is used, as in self.__cards.",
    ),
    Hint(
        None,
        "Expected: a (red) card",
        'A browser shows a color only if it is written just so: style="color: {found}"',
    ),
    Hint(
        None,
        "Expected: an HTML entity",
        "A browser knows an entity only by its exact name, between & and ;. Look this one up.",
    ),
    Hint(
        None,
        r"Expected: (\d+)\nGot: +'\1'",
        "'{found}' in quotes is text, and not a number. int() turns it into one.",
    ),
    Hint(
        None,
        "Tried: +the value of a new deck",
        "The Deck must work out each value as the statement says, and give it to the Card.",
    ),
    Hint(
        None,
        "a list that keeps growing",
        "A loop over a list never ends if each turn adds to that same list.",
    ),
    Hint(
        None,
        "Got: +a bias",
        "random.shuffle is fair. If you swap cards yourself, swap each with one that is picked "
        "from itself and those that have not had their turn.",
    ),
    Hint(
        None,
        "Got: +one by accident",
        "Test the type with isinstance, and raise the TypeError, before you use the value.",
    ),
    Hint(
        None,
        "SyntaxError: expected ':'",
        "A line that starts with class, def, if, elif, else, for or while must end with a colon.",
    ),
    Hint(
        None,
        "IndentationError|TabError",
        "Indent each block by four spaces more than the line that starts it, and use no tabs.",
    ),
    Hint(
        None,
        "SyntaxError: .*(never closed|unterminated|unmatched|does not match)",
        "Each bracket and each quotation mark must have its partner.",
    ),
    Hint(
        None,
        "the checker typed stand-ins",
        "The program asks for input, which the statement does not. Let it run without any.",
    ),
]


class Subject(NamedTuple):
    """The code that a check is about."""

    files: dict[str, str]  # The short name of each file, by its path.
    class_names: list[str]  # The class and those that it inherits from. A program has none.
    methods: set[str]  # The names are as `plain_name` gives them.
    other_methods: set[str]  # Other checks are about these.
    first_parameter: str


@cache
def spots_in(path: str, first_parameter: str) -> list[Spot]:
    try:
        tree = ast.parse(Path(path).read_bytes())
    except (SyntaxError, ValueError):
        return []

    def within(
        parent: ast.AST, function: ast.FunctionDef | None, owner: ast.ClassDef | None
    ) -> Iterator[Spot]:
        for node in ast.iter_child_nodes(parent):
            its_function = node if isinstance(node, ast.FunctionDef) else function
            its_owner = node if isinstance(node, ast.ClassDef) else owner
            if isinstance(node, ast.stmt | ast.expr):
                yield Spot(node, its_function, its_owner, tree, first_parameter)
            yield from within(node, its_function, its_owner)

    return list(within(tree, None, None))


def in_the_methods(spots: list[Spot], subject: Subject) -> list[Spot]:
    """Return the spots in the methods that a check is about, and in any helper that they use."""
    if not subject.class_names:
        return spots
    found, seen, names = [], set(subject.other_methods), subject.methods
    while names:
        seen |= names
        inside = [one for one in spots if one.function and plain_name(one.function.name) in names]
        found += inside
        used = [getattr(one.node, "attr", "") or getattr(one.node, "id", "") for one in inside]
        names = set(map(plain_name, used)) - seen
    return found


def is_about_another_argument(spot: Spot, check_name: str) -> bool:
    """Tell whether a test of the suit has been found for a check of the rank, or the reverse."""
    code = ast.unparse(getattr(spot.node, "test", spot.node)).lower()
    in_code, in_check = (set(re.findall("rank|suit", text)) for text in (code, check_name))
    return bool(in_code and in_check and in_code.isdisjoint(in_check))


def explain(failure: Failure, check_name: str, subject: Subject) -> None:
    """Give a failure the first hint that fits it, and the line of the slip that the hint names."""
    symptoms = f"{check_name}\n{failure}"
    owners = subject.class_names
    choices = []
    for path, file in subject.files.items():
        spots = spots_in(path, subject.first_parameter)
        spots = [spot for spot in spots if not spot.owner or spot.owner.name in owners]
        choices.append(
            (file, [spot for spot in spots if spot.owner], in_the_methods(spots, subject))
        )

    for hint in HINTS:
        if hint.slip is None:
            if match := re.search(hint.symptom, symptoms):
                failure.hint = hint.text.format(found=match[match.lastindex or 0])
                return
            continue
        for file, in_the_class, nearby in choices:
            for spot in in_the_class if hint.is_anywhere else nearby:
                if fits(hint, spot, symptoms) and not is_about_another_argument(spot, check_name):
                    name = spot.function.name if spot.function else ""
                    failure.hint = hint.text.format(found=hint.slip(spot), name=name)
                    failure.place = f"{file}, line {spot.node.lineno}"
                    return


def fits(hint: Hint, spot: Spot, symptoms: str) -> bool:
    found = hint.slip and hint.slip(spot)
    return bool(found and re.search(hint.symptom.format(found=re.escape(found)), symptoms))
