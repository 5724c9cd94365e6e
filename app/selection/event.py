"""What `event` holds: a name for some cards, or a question in the strict form."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from app.domain import STANDARD_CARDS, Card
from app.selection.counts import NUMBERS, counted_phrase
from app.selection.errors import BeyondAName, SelectionError
from app.selection.offers import questions_in
from app.selection.one_card import read_name
from app.selection.question import OnDraw, Question
from app.selection.reading import MOST_READINGS, certain_wordings
from app.selection.strict import read_question
from app.selection.words import join_words, split_words


@dataclass(frozen=True)
class Event:
    text: str = field(compare=False)
    question: Question
    is_strict: bool  # It was written as a question, and not as just a name.

    @cached_property
    def ruled_out(self) -> frozenset[Card]:
        """The cards that do not fit what is given, in a question about one card."""
        if self.question.size > 1:
            return frozenset()
        return frozenset(card for card in STANDARD_CARDS if not self.question.can_be([card]))

    @cached_property
    def matches(self) -> frozenset[Card]:
        """The cards to light up. A question about several cards lights none."""
        if self.question.size > 1:
            return frozenset()
        holding = frozenset(card for card in STANDARD_CARDS if self.question.holds([card]))
        return holding - self.ruled_out

    @property
    def counted(self) -> tuple[str, ...]:
        """The words on which books differ, with the ranks that were counted for them."""
        selections = self.question.selections
        return tuple(dict.fromkeys(words for one in selections for words in one.counted))

    def __str__(self) -> str:
        return self.text


def read_event(text: str) -> Event:
    if ":" in text:
        return Event(text, read_question(text), is_strict=True)
    try:
        selection = read_name(text)
    except BeyondAName as error:
        readings = [*questions_of_a_count(text), *error.readings]
        raise BeyondAName(str(error), questions_in(text), readings[:MOST_READINGS]) from None
    except SelectionError as error:
        error.wordings[:0] = questions_in(text)
        raise
    return Event(selection.text, Question(1, False, (OnDraw(1, selection),)), is_strict=False)


def readable(wordings: Sequence[str]) -> list[Event]:
    """Return the events that some wordings make. One may have another fault, such as its length."""
    events = []
    for text in wordings:
        with suppress(SelectionError):
            events.append(read_event(text))
    return events


def questions_of_a_count(text: str) -> list[str]:
    """Return what 'three clubs' asks if its number is a count: '3 cards: all are clubs'."""
    typed = split_words(text)
    if counted_phrase(typed) != range(len(typed)) or NUMBERS.get(typed[0].lower(), 0) < 2:
        return []
    size, names = NUMBERS[typed[0].lower()], certain_wordings(join_words(typed[1:]))
    return [f"{size} cards: all are {name}" for name in names]
