"""Text to a Selection, with its other readings if it has any."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from ..cards.spelling import RANK_CODES
from ..domain import STANDARD_CARDS, Card
from ..wording import either
from .chosen import Selection
from .doubts import doubts
from .errors import EXAMPLES, SelectionError
from .grammar import Reader
from .phrases import Term
from .sentences import in_the_grammars_order
from .words import ALL, Cards, join_words, split_words

MOST_READINGS = 4
# Each doubt doubles the rewordings, so a text full of them is read only so far.
MOST_WORDS_READ = 900


def select(text: str) -> list[Card]:
    """Return the cards that the words describe, in standard order.

    >>> [card.code for card in select("red kings or the ace of clubs")]
    ['AC', 'KD', 'KH']
    """
    return list(read_cards(text).cards)


def read_cards(text: str) -> Selection:
    """Read words that must name at least one card, as those for a deck must."""
    try:
        selection = read_event(text)
    except SelectionError as error:
        if not error.readings:
            raise
        raise in_doubt([one for one in error.readings if one.is_one_card and one.cards]) from None
    if not selection.is_one_card:
        raise SelectionError(f"that is a question of odds, not some cards; try {EXAMPLES}")
    if not selection.cards:
        raise SelectionError(f"that leaves no card; try {EXAMPLES}")
    return selection


def read_event(text: str) -> Selection:
    """Read words that may also have a condition or several draws, and may match no card."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str such as 'red kings', not {text!r}")
    reader = Reader(in_the_grammars_order(split_words(text)))
    selection = meaning(reader, " ".join(text.split()))
    readings = readings_of(reader, selection)
    if reader.replacement:
        readings = of_several_draws(reader, readings)
    if readings == [selection]:
        return selection
    if len(readings) == 1 and readings[0].draws:  # As 'two aces with replacement' has.
        return replace(readings[0], text=selection.text)
    # Saved links deal by what version 1 took such words for. Any others are refused.
    parts = [part for union in reader.unions for part in union.parts]
    if reader.is_from_version_1 and all(part.cards for part in parts):
        return replace(selection, readings=tuple(readings) if len(readings) > 1 else ())
    raise in_doubt(readings)


def of_several_draws(reader: Reader, readings: list[Selection]) -> list[Selection]:
    """Keep the readings that have several draws, since replacement means nothing for one."""
    if several := [reading for reading in readings if reading.draws]:
        return several
    in_turn = ["then" if word.lower() in (",", "and") else word for word in reader.typed[:-3]]
    raise SelectionError(
        f"{reader.replacement!r} is about several draws; write them in order, with 'then' between",
        [join_words(in_turn + reader.typed[-3:])] if "then" in in_turn else [],
    )


def in_doubt(readings: list[Selection]) -> SelectionError:
    if not readings:
        return SelectionError(f"that has no plain meaning; use brackets, or try {EXAMPLES}")
    advice = either([repr(reading.text) for reading in readings])
    return SelectionError(f"that can be read in more than one way; write {advice}", [], readings)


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


def readings_of(reader: Reader, plain: Selection) -> list[Selection]:
    """Return a text's meanings, each worded so that it has no other. Most texts have just one."""
    if next(doubts(reader), None) is None:
        return [plain]
    found = list(dict.fromkeys(islice(certain_wordings(reader), 3 * MOST_READINGS)))
    if plain in found[MOST_READINGS:]:  # A table dealt by it must be able to say how it read.
        found.insert(MOST_READINGS - 1, found[found.index(plain)])
    return found[:MOST_READINGS]


def certain_wordings(first: Reader) -> Iterator[Selection]:
    """Settle one doubt after another, trying the likeliest answer to each first."""
    waiting, words_read = [first.typed], 0
    while waiting and words_read < MOST_WORDS_READ:
        typed = waiting.pop()
        words_read += len(typed)
        try:
            reader = Reader(typed)
        except SelectionError:
            continue
        if rewordings := next(doubts(reader), None):
            waiting += reversed(rewordings)
        else:
            yield meaning(reader, join_words(typed))


def with_replacement(event: Selection, replaces: bool) -> str:
    """The words of several draws, with or without replacement."""
    draws = " then ".join(draw.text for draw in event.draws)
    return f"{draws}, with replacement" if replaces else draws
