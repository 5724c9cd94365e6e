"""What `event` holds: a name for some cards, a question in the strict form, or an old sentence."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from app.domain import Card
from app.questions.names import is_a_sentence
from app.questions.old_sentences import Doubt, doubt_about, with_chance_for_odds
from app.questions.question import Place, Question
from app.questions.strict import read_question
from app.selection.chosen import Selection
from app.selection.errors import SelectionError
from app.selection.reading import MOST_READINGS, certain_readings, read_selection
from app.selection.words import join_words, split_words


@dataclass(frozen=True)
class Event:
    text: str = field(compare=False)
    question: Question
    selection: Selection | None = None  # The cards to light up. The strict form lights none.
    readings: tuple["Event", ...] = field(default=(), compare=False)  # If the words are in doubt.

    @property
    def is_strict(self) -> bool:
        return self.selection is None

    @property
    def is_one_card(self) -> bool:
        """Whether it just names some cards, so that each card matches it or does not."""
        return self.selection is not None and self.selection.is_one_card

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.selection.cards if self.selection else ()

    @property
    def counted(self) -> tuple[str, ...]:
        """The words on which books differ, with the ranks that were counted for them."""
        selections = [self.selection] if self.selection else self.question.selections
        return tuple(dict.fromkeys(words for one in selections for words in one.counted))

    def __str__(self) -> str:
        return self.text


def read_event(text: str) -> Event:
    if ":" in text:
        return Event(text, read_question(text))
    typed = split_words(text)
    words = with_chance_for_odds(typed)
    if doubt := doubt_about(words):
        return read_in_doubt(text, doubt)
    if words != typed:
        return replace(event_of(read_selection(join_words(words))), text=text)
    return event_of(read_selection(text))


def read_readings(error: SelectionError) -> list[Event]:
    """Return the events that a refusal offers as the meanings of its words."""
    return [event for text in error.readings for event in events_in(text)]


def event_of(selection: Selection) -> Event:
    """Return the event that some words stand for, with the question that they ask."""
    if selection.draws:
        places = tuple(Place(number, draw) for number, draw in enumerate(selection.draws, 1))
        question = Question(len(places), selection.replaces, places)
    elif selection.given and selection.first:
        question = Question(1, False, (Place(1, selection.first),), (Place(1, selection.given),))
    elif selection.first and is_a_sentence(selection.text):
        question = Question(1, False, (Place(1, selection.first),))
    else:
        question = Question(1, False, (Place(1, selection),))
    return Event(selection.text, question, selection, tuple(map(event_of, selection.readings)))


def read_in_doubt(text: str, doubt: Doubt) -> Event:
    """Refuse a sentence that may be about several cards, unless saved links depend on it."""
    readings = list(dict.fromkeys(one for words in doubt.wordings for one in events_in(words)))
    readings = [one for one in readings if one.is_strict or one.cards][:MOST_READINGS]
    # Only several draws can have replacement, so 'two aces with replacement' is in no doubt.
    if text.lower().rstrip(".? ").endswith("replacement") and len(readings) == 1:
        return replace(readings[0], text=text)
    with suppress(SelectionError):
        selection = read_selection(text)
        if selection.is_from_version_1:
            event = event_of(selection)
            return replace(event, readings=tuple(readings) or event.readings)
    raise SelectionError(doubt.reason, readings=[reading.text for reading in readings])


def events_in(wording: str) -> list[Event]:
    """Return each thing that a wording may mean, or an empty list if it cannot be read."""
    if ":" in wording:
        with suppress(SelectionError):
            return [read_event(wording)]
        return []
    return [event_of(one) for one in certain_readings(wording)]
