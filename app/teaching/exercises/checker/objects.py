"""Look at a student's objects, and call their methods, whatever they are called inside."""

import builtins
from collections import deque
from enum import Enum
from itertools import islice
from typing import Any

from app.teaching.exercises.checker.failures import shown
from app.teaching.exercises.checker.guard import attempt, expect, works

MOST_CARDS = 200  # A list that has grown wild is read no further, and nor is a loop.


def method_named(thing: object, name: str) -> str:
    """Return how an object spells a method. `dealCard` may be `DealCard` or `deal_card`."""
    alike = [one for one in dir(thing) if one.replace("_", "").lower() == name.lower()]
    return min(alike, key=lambda one: (one != name, one.startswith("_")), default="")


def call(thing: Any, name: str, *arguments: object, tried: str = "", **named: object) -> Any:
    class_name, spelling = type(thing).__name__, method_named(thing, name)
    tried = tried or f"{class_name.lower()}.{name}({', '.join(map(shown, arguments))})"
    is_public = spelling and not spelling.startswith("_")
    expect(is_public, tried, f"a method {name} in {class_name}", "no method of that name")
    method = attempt(tried, getattr, thing, spelling)
    expect(callable(method), tried, f"{name} to be a method", f"the value {shown(method)}")
    return attempt(tried, method, *arguments, **named)


def expect_equal(tried: str, got: object, expected: object) -> None:
    expect(got == expected, tried, shown(expected), shown(got))


def expect_method(thing: object, name: str) -> None:
    """Fail unless there is a method that only the constructor calls, and so may be private."""
    class_name = type(thing).__name__
    found = method_named(thing, name.replace("_", "")) or method_named(thing, class_name + name)
    expect(found, f"looking at {class_name}", f"a method {name}", "no method of that name")


def expect_special_method(thing: object, name: str) -> None:
    """Fail unless a class has its own method, such as `__str__`."""
    kind = type(thing)
    has_it = getattr(kind, name, None) is not getattr(object, name, None)
    expect(has_it, f"looking at {kind.__name__}", f"a method {name}", "no such method")


def text_of_card(card: object, tried: str) -> str:
    if type(card).__repr__ is object.__repr__:
        expect_special_method(card, "__str__")
    return str(attempt(tried, str, card))


def is_card(thing: object) -> bool:
    return type(thing).__name__.lower() in ("card", "cards", "playingcard")


def stored_values(thing: object) -> dict[str, Any]:
    """Return an object's attributes and then its class's, whether they are private or not."""
    own = getattr(thing, "__dict__", {})
    names = [name for name in dir(thing) if not name.endswith("__") and name not in own]
    names = [name for name in names if not isinstance(getattr(type(thing), name, None), property)]
    values = own | {name: getattr(thing, name, None) for name in names}
    return {name: value for name, value in values.items() if not callable(value)}


def plain_values(card: object) -> dict[str, Any]:
    """Return the strings and ints that a card stores. A constant of its class is not its own."""
    values = getattr(card, "__dict__", None) or stored_values(card)
    values = {name: one.value if isinstance(one, Enum) else one for name, one in values.items()}
    constants = vars(type(card))
    return {
        name: value
        for name, value in values.items()
        if type(value) in (str, int) and not (name.isupper() and name in constants)
    }


def card_lists(thing: object) -> dict[str, Any]:
    """Return each list of cards in an object, by its name. A Deck may itself be a kind of list."""
    values = stored_values(thing) | {"_itself": thing}
    return {
        name: value
        for name, value in values.items()
        if isinstance(value, list | deque) and value and is_card(value[0])
    }


def cards_in(stored: Any) -> list[Any]:
    return list(islice(stored or [], MOST_CARDS))


def filled_by_us(kind: Any, cards: list[Any], counting_method: str) -> Any:
    """Make a Deck or a Hand whose own code fails to give it cards, so that the rest can be judged.

    The cards go under the name by which its method of counting looks for them.
    """
    thing = kind.__new__(kind)
    works(lambda: attempt("", thing.__init__))
    code = getattr(getattr(kind, method_named(kind, counting_method), None), "__code__", None)
    names = [name for name in getattr(code, "co_names", ()) if name not in dir(builtins)]
    tried = f"{kind.__name__}()"
    expect(len(names) == 1, tried, "a list of Card objects inside it", "no such list")
    setattr(thing, names[0], cards)
    return thing


def looped_over(thing: Any, tried: str = "a loop") -> list[Any]:
    items: list[Any] = attempt(tried, lambda: list(islice(thing, MOST_CARDS)))
    expect(len(items) < MOST_CARDS, tried, "the loop to end", "a loop that never ends")
    return items
