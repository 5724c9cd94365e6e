"""A request that we will not guess at: what is wrong, and how it might be put right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Fix(NamedTuple):
    """A link to offer: its words, and new values for parameters. No values drops one."""

    label: str
    changes: Mapping[str, Sequence[str]]
    to_form: bool = False  # It leads to the setup form, not to the page that was asked for.


class Refusal(ValueError):
    """The message names the value and what is allowed."""

    def __init__(self, parameter: str | None, message: str, fixes: Sequence[Fix] = ()) -> None:
        super().__init__(message)
        self.parameter = parameter
        self.fixes = fixes


def quoted(value: str) -> str:
    """Show what was typed in a message: in quotes, short, and with nothing invisible."""
    visible = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in value[:70])
    return f"“{visible}{'…' if len(value) > 70 else ''}”"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
