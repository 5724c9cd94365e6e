"""The kinds of parameter that name cards, in words or one by one."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from app.address.kinds import Text
from app.address.refusal import Refusal
from app.domain import Card
from app.selection.errors import BeyondAName, SelectionError
from app.selection.event import read_event
from app.selection.mix import read_mix
from app.selection.one_card import LONGEST_NAME
from app.selection.reading import read_cards
from app.selection.values import read_values
from app.wording import quoted

# Spaces part cards, but not those in 'queen of hearts', '7 hearts' or 'Q ♥'.
A_SUIT = r"([♣♦♥♠]\W??|(club|diamond|heart|spade)s?)(?=[\s,]|$)"
A_CARD = re.compile(rf"[^\s,]+(\s+of\s+[^\s,]+|\s+{A_SUIT})?", re.IGNORECASE)
A_BARE_RANK = re.compile(r"(?<![^\s,;])(1[0-3]|[1-9AJQK])(?![^\s,;])", re.IGNORECASE)


@dataclass
class CardsInWords(Text):
    ready: Mapping[str, str] = field(default_factory=dict)  # Words that the form offers, labelled.
    longest_as_written: int = LONGEST_NAME

    def read_one(self, text: str) -> Any:
        words = " ".join(super().read_one(text).split())
        try:
            value = self.read_words(words)
        except SelectionError as error:
            fixes = [self.use(wording) for wording in error.wordings]
            reason = f"is {quoted(text)}, but {error}{'' if str(error).endswith('?') else '.'}"
            is_unclear = bool(error.readings) or isinstance(error, BeyondAName)
            asks = is_unclear and ":" not in words
            raise Refusal(self.key, f"{self.key} {reason}", fixes, error.readings, asks) from None
        if ":" not in words:  # Our link may word it otherwise, as 'all except' for 'no'.
            self.check_length(str(value), self.longest_as_written)
        return value

    def read_words(self, words: str) -> Any:
        return read_cards(words)


class NameOrQuestion(CardsInWords):
    def read_one(self, text: str) -> Any:
        if ":" not in text:  # Only a question has a colon, and only a question may be longer.
            self.check_length(text, LONGEST_NAME)
        return super().read_one(text)

    def read_words(self, words: str) -> Any:
        return read_event(words)


class Recipe(CardsInWords):
    def read_words(self, words: str) -> Any:
        return read_mix(words)


class CardValues(CardsInWords):
    def read_words(self, words: str) -> Any:
        return read_values(words)


class CardCodes(Text):
    def read_one(self, text: str) -> Any:
        return sum(self.read_groups(text), ())

    def read_groups(self, text: str) -> list[tuple[Card, ...]]:
        """The cards before, between and after any semicolons."""
        if not A_BARE_RANK.sub("", super().read_one(text)).strip(" ,;") and text.strip(" ,;"):
            in_spades = A_BARE_RANK.sub(lambda rank: as_a_spade(rank[0]), text)
            raise self.refusal(
                f"has {quoted(text)}, but a card needs a suit too, as in 5S or QH.",
                [self.use(in_spades)],
            )
        return [
            tuple(self.read_card(word[0]) for word in A_CARD.finditer(group))
            for group in text.split(";")
        ]

    def read_card(self, word: str) -> Card:
        try:
            return Card.parse(word)
        except ValueError:
            raise self.refusal(
                f"has {quoted(word)}, which is not a card. Write only cards, each like AS, 10H "
                "or QD, with spaces between."
            ) from None

    def write(self, value: Any) -> list[str]:
        return [codes(value)]


class Hands(CardCodes):
    def read_one(self, text: str) -> Any:
        hands = self.read_groups(text)
        while hands and not hands[-1]:
            hands.pop()
        return tuple(hands)

    def write(self, value: Any) -> list[str]:
        return [";".join(map(codes, value))]


def as_a_spade(rank: str) -> str:
    return Card(int(rank), "s").code if rank.isdecimal() else f"{rank}S"


def codes(cards: Sequence[Card]) -> str:
    return " ".join(card.code for card in cards)
