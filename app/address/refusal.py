"""A request that we will not guess at: what is wrong, and how it might be put right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Fix(NamedTuple):
    """A link to offer: its words, and new values for parameters. An empty list drops a key."""

    label: str
    changes: Mapping[str, Sequence[str]]
    to_form: bool = False  # It leads to the setup form, not to the page that was asked for.


class Refusal(ValueError):
    """The error for a request that we refuse. Its message names the value and what is allowed."""

    def __init__(
        self,
        parameter: str | None,
        message: str,
        fixes: Sequence[Fix] = (),
        readings: Sequence[str] = (),
        asks_in_place: bool = False,
    ) -> None:
        super().__init__(message)
        self.parameter = parameter
        self.fixes = fixes
        self.readings = readings  # Of words that are refused for having several.
        # The words are no slip, but a doubt or a question. A page can go on without them, and ask.
        self.asks_in_place = asks_in_place
