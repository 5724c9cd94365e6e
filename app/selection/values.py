"""What each card is worth, such as '10 for faces, 20 for aces, -5 for the rest'."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from app.domain import STANDARD_CARDS, Card
from app.selection.chosen import Selection
from app.selection.errors import SelectionError
from app.selection.reading import read_cards

MOST_PARTS, MOST_WORTH = 14, 1000
FLAGS = re.IGNORECASE | re.ASCII
NUMBER = r"[-+−–]? ?\d{1,9}"
# A selection may have commas of its own, so a part starts only at a number and its 'for'.
BETWEEN_PARTS = re.compile(r"(?: ?[,;] ?(?:and )?| and )(?=[^\s,;]+ ?\d* for )", FLAGS)
PART = re.compile(rf"(?P<worth>{NUMBER}) for (?:each |every )?(?P<words>.+)", FLAGS)
THE_REST = re.compile(r"(the )?rest|(the |all )?others|(any|every)thing else", FLAGS)


class Worth(NamedTuple):
    worth: int
    of: Selection


@dataclass(frozen=True)
class Values:
    text: str = field(compare=False)
    parts: tuple[Worth, ...]
    rest: int  # What any other card is worth.

    @cached_property
    def by_card(self) -> dict[Card, int]:
        named = {card: worth for worth, of in self.parts for card in of.cards}
        return dict.fromkeys(STANDARD_CARDS, self.rest) | named

    def __str__(self) -> str:
        return self.text


def read_values(text: str) -> Values:
    plain = re.sub(r"[$£€](?=-?\d)|(?<=\b\d),(?=\d{3} for )", "", text)  # As in '$1,000 for'.
    plain = re.sub(r"(?<=\d) otherwise\b", " for the rest", plain)
    pieces = BETWEEN_PARTS.split(plain.strip(" ,;."))
    if len(pieces) > MOST_PARTS:
        raise SelectionError(f"that has {len(pieces)} parts, and the most is {MOST_PARTS}")
    parts, rests = {}, []
    for index, piece in enumerate(pieces):
        worth, words = worth_and_words(piece)
        try:
            if THE_REST.fullmatch(words):
                rests.append(worth)
            else:
                parts[index] = Worth(worth, read_cards(words))
        except SelectionError as error:
            wordings = [with_part(pieces, index, worth, one) for one in error.wordings]
            raise SelectionError(f"in {piece!r}, {error}", wordings) from None
    if len(rests) > 1:
        raise SelectionError("only one part can be for the rest")
    check_apart(parts, pieces)
    return Values(text, tuple(parts.values()), sum(rests))


def worth_and_words(piece: str) -> tuple[int, str]:
    found = PART.fullmatch(piece)
    if not found or " for " in found["words"].lower():
        raise SelectionError(
            f"{piece!r} is not a whole number, then 'for', and then some cards. Write it like "
            "'10 for faces, 20 for aces, -5 for the rest'"
        )
    worth = int(re.sub("[−–]", "-", found["worth"]).replace(" ", ""))
    if abs(worth) > MOST_WORTH:
        raise SelectionError(f"a card is worth from -{MOST_WORTH:,} to {MOST_WORTH:,}")
    return worth, found["words"]


def with_part(pieces: list[str], index: int, worth: int, words: str) -> str:
    return ", ".join([*pieces[:index], f"{worth} for {words}", *pieces[index + 1 :]])


def check_apart(parts: dict[int, Worth], pieces: list[str]) -> None:
    """Refuse a card that two parts name, and offer to take it out of either."""
    for first, second in combinations(parts, 2):
        if shared := [card for card in parts[first].of.cards if card in parts[second].of.card_set]:
            wordings = []
            for loser, winner in [(first, second), (second, first)]:
                (worth, of), other = parts[loser], parts[winner].of
                if of.card_set <= other.card_set:
                    wordings.append(", ".join([*pieces[:loser], *pieces[loser + 1 :]]))
                else:
                    words = f"{in_brackets(of)} except {in_brackets(other)}"
                    wordings.append(with_part(pieces, loser, worth, words))
            reason = f"the {shared[0]} is in both {pieces[first]!r} and {pieces[second]!r}"
            raise SelectionError(reason, wordings)


def in_brackets(selection: Selection) -> str:
    return selection.text if selection.text.isalnum() else f"({selection})"
