"""A deck made to a recipe, such as '35 red, 13 black'."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle, islice
from typing import NamedTuple

from ..domain import Card
from .chosen import Selection
from .counts import IN_WORDS
from .errors import SelectionError
from .reading import read_cards

BETWEEN_PARTS = re.compile(r"[,;，](?![^(]*\))")  # Not within brackets.
COUNT = rf"(?P<count>\d{{1,9}}|{'|'.join(IN_WORDS)})"
PART = re.compile(rf"(?:and )?{COUNT}(?: ?[x×*] ?| )(?P<words>.+)", re.IGNORECASE | re.ASCII)
NO_COMMA = re.compile(r"(?: and| or| plus| ?[+&])? (?=\d+ \w)", re.IGNORECASE)


class Part(NamedTuple):
    size: int
    of: Selection


@dataclass(frozen=True)
class Mix:
    text: str = field(compare=False)
    parts: tuple[Part, ...]

    @property
    def size(self) -> int:
        return sum(part.size for part in self.parts)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Each part's cards in standard order, going round again as needed."""
        return tuple(card for size, of in self.parts for card in islice(cycle(of.cards), size))

    def __str__(self) -> str:
        return self.text


def read_mix(text: str) -> Mix:
    """Read a recipe: parts with commas between them, each a count and then some cards.

    >>> [card.code for card in read_mix("3 red aces, 1 club").cards]
    ['AD', 'AH', 'AD', 'AC']
    """
    pieces = [piece.strip() for piece in BETWEEN_PARTS.split(text) if piece.strip()]
    parts = []
    for index, piece in enumerate(pieces):
        try:
            parts.append(read_part(piece))
        except SelectionError as error:
            error.wordings = [
                ", ".join([*pieces[:index], wording, *pieces[index + 1 :]])
                for wording in error.wordings
            ]
            raise
    mix = Mix(text, tuple(parts))
    if not mix.size:
        raise SelectionError("that leaves no card; write it like '35 red, 13 black'")
    return mix


def read_part(text: str) -> Part:
    """Read one part of a recipe. The wordings that an error offers are for the whole part."""
    found = PART.fullmatch(text)
    if not found:
        raise SelectionError(
            f"{text!r} is not a count and then some cards, such as '13 black'; for one of each "
            "card, give them as the cards in the deck instead"
        )
    is_any_card = found["words"].lower() in ("card", "cards")
    try:
        selection = read_cards("cards of any suit" if is_any_card else found["words"])
    except SelectionError as error:
        if (split := NO_COMMA.sub(", ", found["words"])) != found["words"]:
            error = SelectionError("each count needs a comma before it", [split, *error.wordings])
        error.wordings = [f"{found['count']} {wording}" for wording in error.wordings]
        raise error from None
    count = found["count"].lower()
    return Part(IN_WORDS.index(count) if count in IN_WORDS else int(count), selection)
