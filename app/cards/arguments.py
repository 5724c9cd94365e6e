"""Checks of what the classes are given. Each error says what that was, and what to write."""

import inspect
import operator
from collections.abc import Iterable
from typing import Any, TypeGuard

LONGEST = 60  # Of a value in a message.


def is_int(value: object) -> TypeGuard[int]:
    """Tell whether a value is an int. True and False do not count, though Python counts them."""
    return isinstance(value, int) and not isinstance(value, bool)


def must_be(name: str, wanted: str, given: object) -> str:
    """The message of one of Card's four checks."""
    is_text_for_a_rank = name == "rank" and isinstance(given, str)
    hint = "; to read text, use Card.parse('AD')" if is_text_for_a_rank else ""
    return f"{name} must be {wanted}, not {given!r}{hint}"


def wrong_type(rule: str, value: Any, advice: str) -> TypeError:
    """Make the error for a wrong argument. A function that was not called gets its own advice."""
    if inspect.isroutine(value) or inspect.isclass(value):
        name = value.__name__
        return TypeError(f"{rule}, not {name} itself; call it, with brackets: {name}(...)")
    shown = repr(value)
    if len(shown) > LONGEST:
        shown = shown[:LONGEST] + "..."
    return TypeError(f"{rule}, not {shown}; {advice}")


def not_a_card(verb: str, value: object) -> TypeError:
    if isinstance(value, str):
        advice = "to read text, use Card.parse('AD')"
    elif isinstance(value, Iterable):
        advice = "for several cards, loop over them; to make one, write Card(12, 'h')"
    elif is_int(value):
        advice = (
            f"for an index write hand[{value}]; for a rank, test card.rank == {value} in a loop"
        )
    else:
        advice = "give one such as Card(12, 'h') or deck.deal_card()"
    return wrong_type(f"only a Card can be {verb}", value, advice)


def check_list(name: str, value: object, example: str) -> None:
    """Raise a TypeError unless a loop can go through the value. Text is refused too."""
    # A class with only __getitem__, like the deck of *Fluent Python*, can be looped over too.
    can_loop = hasattr(type(value), "__iter__") or hasattr(type(value), "__getitem__")
    if isinstance(value, str) or not can_loop:
        raise wrong_type(f"{name} must be a list", value, f"write it like {example}")


def checked_index(index: Any, length: int, noun: str) -> int:
    """Return an index as an int, or raise an error that says why it has no card."""
    if isinstance(index, slice):
        raise TypeError(
            f"a slice of a {noun} can only be read; change one card at a time, "
            f"or make a new {noun} from a list: {noun.title()}({noun}[5:] + {noun}[:5])"
        )
    if not hasattr(index, "__index__"):
        advice = "write 0 for the first card, or -1 for the last"
        if isinstance(index, str):
            advice = "to read text, use int('0') for an index, or Card.parse('AD') for a card"
        raise wrong_type("an index must be an int", index, advice)
    if not -length <= operator.index(index) < length:
        advice = f"use 0 to {length - 1}" if length else f"test `if {noun}:` first"
        raise IndexError(f"no card at index {index} in a {noun} of {length}; {advice}")
    return operator.index(index)


def checked_players(players: Any) -> list[Any]:
    """Return the players as a list, once each is known to be a Player or a Hand."""
    if hasattr(players, "add_card"):  # An empty hand would pass for an empty list.
        raise wrong_type("players must be a list", players, "write it like [hand]")
    check_list("players", players, "[bob, sue]")
    checked: list[Any] = []
    for player in players:
        is_player, is_hand = hasattr(player, "give_card"), hasattr(player, "add_card")
        if not (is_player or is_hand) or isinstance(player, type):
            advice = "write [Player('Bob'), Player('Sue')] or [Hand(), Hand()]"
            raise wrong_type("cards go to a Player or a Hand", player, advice)
        if not is_player and any(player is other for other in checked):
            raise ValueError(
                "the same hand is in the list twice, as it is in [Hand()] * 2; "
                "write [Hand() for _ in range(2)]"
            )
        checked.append(player)
    return checked
