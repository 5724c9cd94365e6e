"""Help for the classes as they check their arguments."""

from typing import TypeGuard


def is_int(value: object) -> TypeGuard[int]:
    """To Python, True is an int. It is no rank, count or seed."""
    return isinstance(value, int) and not isinstance(value, bool)


def hint(value: object) -> str:
    """What to add to an error's message if text was given in place of a rank."""
    return "; to read text, use Card.parse('AD')" if isinstance(value, str) else ""
