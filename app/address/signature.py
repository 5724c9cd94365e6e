"""A page's signature: the parameters that it takes, and what it makes of their values."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.address.kinds import Number, Parameter
from app.address.parameters import OF_A_TABLE
from app.address.query import Query, printable
from app.address.refusal import Fix, Refusal
from app.wording import quoted

Made = TypeVar("Made")


@dataclass(frozen=True)
class Signature(Generic[Made]):
    parameters: Sequence[Parameter]
    make: Callable[..., Made]  # It is given every value by its key, and may raise a Refusal.

    def read(self, query: Query) -> Made:
        """Read the page's parameters. Other keys are ignored."""
        refuse_guesses(query, [*OF_A_TABLE, *self.parameters])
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


def refuse_guesses(query: Query, parameters: Sequence[Parameter]) -> None:
    """Refuse keys that are likely slips for ours, and offer the right spellings.

    Ignoring such a key would deal the wrong cards without a word.
    """
    guesses = {guess for parameter in parameters for guess in parameter.mistaken_for}
    meant = {
        key: meant_by(key, texts, parameters)
        for key, texts in query.items()
        if key in guesses and texts
    }
    if meant:
        key = next(iter(meant))
        changes = {right: query[wrong] for wrong, right in meant.items()}
        raise Refusal(
            key,
            f"{key} is not a parameter. To give {quoted(printable(query[key][0]))}, "
            f"spell it {meant[key]}.",
            [Fix(f"Spell it {' and '.join(changes)}", dict.fromkeys(meant, ()) | changes)],
        )


def meant_by(guess: str, texts: Sequence[str], parameters: Sequence[Parameter]) -> str:
    """Return the key that a slip stands for: `cards=5` means n, but `cards=AS,2S` means only."""
    candidates = [parameter for parameter in parameters if guess in parameter.mistaken_for]
    is_number = texts[0].strip().isdecimal()
    return max(candidates, key=lambda parameter: isinstance(parameter, Number) == is_number).key
