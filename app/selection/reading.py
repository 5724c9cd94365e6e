"""Text to a Selection, with its other readings if it has any."""

import re
from dataclasses import replace

from ..cards.spelling import RANK_CODES
from ..domain import STANDARD_CARDS, Card
from ..wording import either
from .chosen import Selection
from .counts import counts_a_rank
from .doubts import doubts
from .errors import ABOUT_ORDER, EXAMPLES, SelectionError
from .grammar import Reader
from .phrases import Term
from .sentences import in_the_grammars_order
from .words import ALL, RELATIVES, Cards, join_words, split_words

MOST_READINGS = 4
# Each doubt doubles the rewordings, so a text full of them is read only so far.
MOST_WORDS_READ = 900
LEAVING_OUT = re.compile(
    r"\b(?:(?:with |but )?no|without)\b(?! replacement| \w+ than)", re.IGNORECASE
)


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
    words = with_except(text)
    try:
        selection = read_selection(words)
    except SelectionError as error:
        if not error.readings:
            raise
        readings = certain_readings(words)
        raise in_doubt([one for one in readings if one.is_one_card and one.cards]) from None
    if not selection.is_one_card:
        raise SelectionError(f"that is a question of odds, not some cards; try {EXAMPLES}")
    if not selection.cards:
        raise SelectionError(f"that leaves no card; try {EXAMPLES}")
    return selection


def with_except(text: str) -> str:
    """Reword a deck such as 'no kings or queens' as 'all except kings or queens'."""
    kept, *left_out = LEAVING_OUT.split(text)
    if not left_out:
        return text
    return f"{kept.strip().removesuffix(' and') or 'all'} except{''.join(left_out)}"


def read_selection(text: str) -> Selection:
    """Read words that may also have a condition or several draws, and may match no card."""
    reader = Reader(in_the_grammars_order(split_words(text)))
    selection = meaning(reader, " ".join(text.split()))
    readings, are_all_found = readings_of(reader, selection)
    if reader.replacement:
        readings = [reading for reading in readings if reading.draws]
        if not readings:
            raise SelectionError(ABOUT_ORDER)
    # Saved links deal by what version 1 took their words for, even if those are in doubt.
    parts = [part for union in reader.unions for part in union.parts]
    if reader.is_from_version_1 and all(part.cards for part in parts):
        in_question = tuple(readings) if len(readings) > 1 else ()
        is_as_typed = reader.typed == split_words(text)
        return replace(selection, readings=in_question, is_from_version_1=is_as_typed)
    if readings == [selection]:
        return selection
    if counts_a_rank(reader.typed):
        raise SelectionError(f"that counts cards, and does not name a kind; try {EXAMPLES}")
    if len(readings) == 1 and readings[0].draws:  # As 'a king and a queen with replacement' has.
        return replace(readings[0], text=selection.text)
    if len(readings) == 1 and are_all_found and is_a_bare_list(reader.typed):
        return readings[0]
    raise in_doubt(readings)


def is_a_bare_list(typed: list[str]) -> bool:
    """Tell whether the words just list kinds of card, as 'aces, kings and queens' does.

    'An ace and a ten or a jack' has only one reading as one card, but it may be about two.
    """
    words = {word.lower() for word in typed if word != "A"}
    return not words.intersection(["a", "an", "or", "then", "given", *RELATIVES])


def certain_readings(text: str) -> list[Selection]:
    """Return each thing that some words may mean, or an empty list if they cannot be read."""
    try:
        selection = read_selection(text)
    except SelectionError as error:
        return [read_selection(reading) for reading in error.readings]
    return list(selection.readings) or [selection]


def in_doubt(readings: list[Selection]) -> SelectionError:
    texts = [reading.text for reading in readings]
    if not texts:
        return SelectionError(f"that has no plain meaning; use brackets, or try {EXAMPLES}")
    if len(texts) == 1:
        return SelectionError(f"that is not plain; did you mean {texts[0]!r}?", [], texts)
    advice = either([repr(text) for text in texts])
    return SelectionError(f"that can be read in more than one way; write {advice}", [], texts)


def meaning(reader: Reader, text: str) -> Selection:
    def part(term: Term) -> Selection:
        return Selection(join_words(reader.typed[term.start : term.end]), in_order(term.cards))

    def as_counted(term: Term) -> str:
        start = term.start + 1 if term.article else term.start
        return f"{join_words(reader.typed[start : term.end])} = {ranks_of(term.cards)}"

    draws = tuple(map(part, reader.draws)) if len(reader.draws) > 1 else ()
    counted = [as_counted(term) for term in reader.disputed]
    return Selection(
        text,
        in_order(reader.draws[0].cards & (reader.given.cards if reader.given else ALL)),
        first=part(reader.draws[0]),
        given=part(reader.given) if reader.given else None,
        draws=draws,
        replaces=reader.replaces and bool(draws),
        counted=tuple(dict.fromkeys(counted)),
    )


def in_order(cards: Cards) -> tuple[Card, ...]:
    return tuple(card for card in STANDARD_CARDS if card in cards)


def ranks_of(cards: Cards) -> str:
    return (
        " ".join(RANK_CODES[rank - 1] for rank in sorted({card.rank for card in cards})) or "none"
    )


def readings_of(first: Reader, plain: Selection) -> tuple[list[Selection], bool]:
    """Return a text's meanings, each worded so that it has no other, and whether that is all.

    It settles one doubt after another, trying the likeliest answer to each first.
    """
    if next(doubts(first), None) is None:
        return [plain], True
    found: list[Selection] = []
    waiting, words_read = [first.typed], 0
    while waiting and words_read < MOST_WORDS_READ and len(found) < 3 * MOST_READINGS:
        typed = waiting.pop()
        words_read += len(typed)
        try:
            reader = Reader(typed)
        except SelectionError:
            continue
        if rewordings := next(doubts(reader), None):
            waiting += reversed(rewordings)
        else:
            found.append(meaning(reader, join_words(typed)))
    found = list(dict.fromkeys(found))
    if plain in found[MOST_READINGS:]:  # A table dealt by it must be able to say how it read.
        found.insert(MOST_READINGS - 1, found[found.index(plain)])
    return found[:MOST_READINGS], not waiting
