"""Text to a Selection. Words that can be read in several ways are refused, with those readings."""

import re
from collections.abc import Callable
from functools import lru_cache

from ..cards.spelling import RANK_CODES
from ..domain import STANDARD_CARDS, Card
from ..wording import either
from .chosen import Selection
from .counts import counts_cards, with_count_as_rank
from .doubts import Doubts, doubts
from .errors import ABOUT_A_HAND, EXAMPLES, BeyondAName, SelectionError, check_is_no_question
from .grammar import Parser
from .words import RELATIVES, Cards, join_words, split_words

MOST_READINGS = 4
# Each doubt doubles the rewordings, so a text full of them is read only so far.
MOST_WORDS_READ = 900
LEAVING_OUT = re.compile(r"\b(?:(?:with |but )?no|without)\b(?! \w+ than)", re.IGNORECASE)


def select(text: str) -> list[Card]:
    """Return the cards that the words describe, in standard order.

    >>> [card.code for card in select("red kings or the ace of clubs")]
    ['AC', 'KD', 'KH']
    """
    return list(read_cards(text).cards)


def read_cards(text: str) -> Selection:
    """Read words that must name at least one card, as those for a deck must."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str such as 'red kings', not {text!r}")
    try:
        selection = read_selection(with_except(text))
    except SelectionError as error:
        decks = [words for words in error.readings if read_selection(words).cards]
        if decks:
            raise in_doubt(decks) from None
        if error.readings or isinstance(error, BeyondAName):
            raise SelectionError(
                f"that does not just name some cards; try {EXAMPLES}. A deck of your own says how "
                "many of each, and the odds panel builds a question"
            ) from None
        raise
    if not selection.cards:
        raise SelectionError(f"that leaves no card; try {EXAMPLES}")
    return selection


def with_except(text: str) -> str:
    """Reword a deck such as 'no kings or queens' as 'all except kings or queens'."""
    kept, *left_out = LEAVING_OUT.split(text)
    if not left_out:
        return text
    return f"{kept.strip().removesuffix(' and') or 'all'} except{''.join(left_out)}"


@lru_cache(maxsize=32)
def read_selection(text: str) -> Selection:
    """Read words that name some cards for certain, or that for certain name none."""
    typed = split_words(text)
    check_is_no_question(typed)
    if counts_cards(typed):
        raise BeyondAName(ABOUT_A_HAND, readings=certain_wordings(with_count_as_rank(typed)))
    return certain_meaning(Parser(typed), " ".join(text.split()))


def certain_wordings(text: str) -> list[str]:
    """Return each thing that some words may mean, or an empty list if they cannot be read."""
    try:
        return [read_selection(text).text]
    except SelectionError as error:
        return list(error.readings)


def certain_meaning(parser: Parser, text: str) -> Selection:
    """Return what the grammar read, unless English could mean something else by the words."""
    selection = meaning(parser, text)
    if next(doubts(parser), None) is None:
        return selection
    readings, are_all_found = readings_of(parser.typed)
    if readings == [selection]:
        return selection
    if len(readings) == 1 and are_all_found and is_a_bare_list(parser.typed):
        return readings[0]
    raise in_doubt([one.text for one in readings if not counts_cards(split_words(one.text))])


def is_a_bare_list(typed: list[str]) -> bool:
    """Tell whether the words just list kinds of card, as 'aces, kings and queens' does.

    'An ace and a ten or a jack' has only one reading as one card, but it may be about two.
    """
    words = {word.lower() for word in typed if word != "A"}
    return not words.intersection(["a", "an", "or", *RELATIVES])


def in_doubt(readings: list[str]) -> SelectionError:
    if not readings:
        return SelectionError(f"that has no plain meaning; use brackets, or try {EXAMPLES}")
    if len(readings) == 1:
        return SelectionError(f"that is not plain; did you mean {readings[0]!r}?", [], readings)
    advice = either([repr(text) for text in readings])
    return SelectionError(f"that can be read in more than one way; write {advice}", [], readings)


def meaning(parser: Parser, text: str) -> Selection:
    counted = []
    for term in parser.disputed:
        start = term.start + 1 if term.article else term.start
        counted.append(f"{join_words(parser.typed[start : term.end])} = {ranks_of(term.cards)}")
    cards = tuple(card for card in STANDARD_CARDS if card in parser.cards)
    return Selection(text, cards, tuple(dict.fromkeys(counted)))


def ranks_of(cards: Cards) -> str:
    ranks = sorted({card.rank for card in cards})
    return " ".join(RANK_CODES[rank - 1] for rank in ranks) or "none"


def readings_of(
    doubtful: list[str], find_doubts: Callable[[Parser], Doubts] = doubts
) -> tuple[list[Selection], bool]:
    """Return the words' meanings, each worded so that it has no other, and whether that is all.

    It settles one doubt after another, trying the likeliest answer to each first.
    """
    found: list[Selection] = []
    waiting, words_read = [doubtful], 0
    while waiting and words_read < MOST_WORDS_READ and len(found) < 3 * MOST_READINGS:
        typed = waiting.pop()
        words_read += len(typed)
        try:
            parser = Parser(typed)
        except SelectionError:
            continue
        if rewordings := next(find_doubts(parser), None):
            waiting += reversed(rewordings)
        else:
            found.append(meaning(parser, join_words(typed)))
    return list(dict.fromkeys(found))[:MOST_READINGS], not waiting
