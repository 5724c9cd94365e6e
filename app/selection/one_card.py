"""Read a name for one drawn card, which is the only part of a question that is typed."""

import re

from app.selection.chosen import Selection
from app.selection.errors import ABOUT_ORDER, EXAMPLES, BeyondAName, SelectionError
from app.selection.reading import certain_wordings, read_selection
from app.selection.words import TERMS, is_plural, split_words, telling_words

LONGEST_NAME = 200
# A comma or an 'and' beside one of these does not make a plain list.
NOT_IN_A_PLAIN_LIST = set(
    "or nor either neither both not but except excluding other apart between than ( < >".split()
)
A_CARD_AND_A_CARD = re.compile(r"an? [^,]+ and an? [^,]+", re.IGNORECASE)


def read_name(text: str) -> Selection:
    """Return the cards that the words name for certain, which may be none."""
    if len(text) > LONGEST_NAME:
        raise SelectionError(f"a name for some cards has {LONGEST_NAME} characters at most")
    if not split_words(text):
        raise SelectionError(f"no cards are named; try {EXAMPLES}")
    try:
        selection = read_selection(text)
    except SelectionError as error:
        if error.readings and A_CARD_AND_A_CARD.fullmatch(text):
            raise BeyondAName(ABOUT_ORDER, readings=error.readings) from None
        raise
    if items := listed_cards(split_words(text)):
        any_one = " or ".join(dict.fromkeys(items))
        raise BeyondAName(ABOUT_ORDER, readings=certain_wordings(any_one))
    return selection


def listed_cards(typed: list[str]) -> list[str]:
    """Return the items of a list that may be a hand of cards, or else an empty list.

    Such a list repeats an item, as 'king, king, queen' does, or is like 'king, queen and jack'.
    """
    words = [word.lower() for word in typed]
    if NOT_IN_A_PLAIN_LIST.intersection(words):
        return []
    items = [item.strip() for item in re.split(r"(?i),|\band\b", " ".join(typed)) if item.strip()]
    terms = [typed[word.at] for word in telling_words(typed)]
    if len(items) == 1 and all(term.lower() in TERMS for term in terms):
        items = terms
    has_a_repeat = len(set(map(kind_of, items))) < len(items)
    is_one_of_each = len(items) > 2 and "and" in words and not is_plural(words[-1])
    return items if has_a_repeat or is_one_of_each else []


def kind_of(name: str) -> tuple[object, ...]:
    """Return something that is the same for 'a heart' and 'hearts'."""
    return tuple(TERMS.get(word.text, word.text) for word in telling_words(name.split()))
