"""A page's signature: the parameters that it takes, and what it makes of their values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.address.kinds import Parameter
from app.address.parameters import OF_A_TABLE
from app.address.query import Query, printable
from app.address.refusal import Fix, Refusal
from app.wording import quoted

Made = TypeVar("Made")

# Ignoring one of these would deal the wrong table without a word.
GUESSES = {guess: parameter.key for parameter in OF_A_TABLE for guess in parameter.mistaken_for}


@dataclass(frozen=True)
class Signature(Generic[Made]):
    parameters: Sequence[Parameter]
    make: Callable[..., Made]  # It is given every value by its key, and may raise a Refusal.

    def read(self, query: Query) -> Made:
        """Read the page's parameters. Other keys are ignored."""
        refuse_guesses(query)
        values = {}
        for parameter in self.parameters:
            texts = query.get(parameter.key)
            values[parameter.key] = parameter.read(texts) if texts else parameter.default
        return self.make(**values)

    def write(self, made: Made) -> dict[str, list[str]]:
        """The tidy query that reads back as this. A key whose value is its default has no text."""
        query = {}
        for parameter in self.parameters:
            value = getattr(made, parameter.key)
            query[parameter.key] = [] if value == parameter.default else parameter.write(value)
        return query


def refuse_guesses(query: Query) -> None:
    for key, texts in query.items():
        if key in GUESSES and texts:
            right = GUESSES[key]
            raise Refusal(
                key,
                f"{key} is not a parameter. To give {quoted(printable(texts[0]))}, "
                f"spell it {right}.",
                [Fix(f"Spell it {right}", {key: [], right: texts})],
            )
