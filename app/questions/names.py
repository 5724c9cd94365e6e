"""Read a name for some cards, which is the only part of a question that is typed."""

from functools import lru_cache

from app.questions.old_sentences import doubt_about, says_chance
from app.selection.chosen import Selection
from app.selection.errors import ABOUT_ORDER, ABOUT_WHAT_IS_KNOWN, EXAMPLES, SelectionError
from app.selection.reading import certain_readings, in_doubt, read_selection
from app.selection.words import GIVEN, ORDINALS, split_words

LONGEST_NAME = 200
OF_ORDER = {*ORDINALS, "then", "followed", "another", "order", "row", "succession"}
OF_A_SENTENCE = {
    *"what find probability chance chances next hand dealt draw drawn drawing".split(),
    *"get getting pick picking choosing selecting".split(),
}
A_SENTENCE = (
    "that is a sentence; type only a name for some cards, such as 'a red king', and choose "
    "the rest with the menus and 'Add a condition'"
)


@lru_cache(maxsize=32)
def read_name(text: str) -> Selection:
    """Return the cards that the words name for certain, which may be none."""
    if len(text) > LONGEST_NAME:
        raise SelectionError(f"a name for some cards has {LONGEST_NAME} characters at most")
    typed = split_words(text)
    words = {word.lower() for word in typed}
    if not words:
        raise SelectionError(f"no cards are named; try {EXAMPLES}")
    if words.intersection(GIVEN):
        raise SelectionError(ABOUT_WHAT_IS_KNOWN)
    if words & OF_ORDER:
        raise SelectionError(ABOUT_ORDER)
    if "replacement" in words:
        raise SelectionError("replacement has its own menu, once you draw more than one card")
    if says_chance(typed):
        raise SelectionError(A_SENTENCE)
    if doubt := doubt_about(typed):
        readings = [one for wording in doubt.wordings for one in certain_readings(wording)]
        raise SelectionError(doubt.reason, readings=[one.text for one in names_among(readings)])

    readings = certain_readings(text)
    names = names_among(readings)
    if not all(reading.is_one_card for reading in readings):  # As in 'an ace and a king'.
        raise SelectionError(ABOUT_ORDER, readings=[name.text for name in names])
    if len(readings) > 1:
        raise in_doubt(names)
    return read_selection(text)


def names_among(readings: list[Selection]) -> list[Selection]:
    return [reading for reading in readings if reading.is_one_card and reading.cards]


def is_a_sentence(text: str) -> bool:
    """Tell whether the words say more than a name does, as 'the chance of drawing a king' does."""
    typed = split_words(text)
    return says_chance(typed) or any(word.lower() in OF_A_SENTENCE for word in typed)
