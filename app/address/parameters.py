"""Every parameter that an address can have, and how its text is read."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

from app.address.names import CONTROL, check_limits, read_names
from app.address.query import BAD_BYTE, Query, printable
from app.address.refusal import Fix, Refusal, quoted
from app.cards.shuffle import clean_seed
from app.domain import STANDARD_CARDS, Card
from app.selection.grammar import SelectionError, select

MAX_DECKS = 20
MAX_SEED = 100
MAX_SELECTION = 200
MAX_LITERAL = 40
MAX_MOVES = 1000

# Takes a parameter's key and its trimmed text; returns its value or raises a Refusal.
Reader = Callable[[str, str], Any]


@dataclass(frozen=True)
class Selection:
    """Words, and the cards that they select. Two wordings of the same cards are equal."""

    text: str = field(compare=False)
    cards: tuple[Card, ...]

    def by_suit(self) -> list[list[Card]]:
        return [list(suit) for _, suit in groupby(self.cards, key=lambda card: card.suit)]

    def __str__(self) -> str:
        return self.text


WHOLE_DECK = Selection("all", STANDARD_CARDS)


def whole_number(low: int, high: int) -> Reader:
    def read(key: str, text: str) -> int:
        if text.isdecimal() and len(text) < 10 and low <= int(text) <= high:
            return int(text)
        raise Refusal(
            key, f"{key} must be a whole number from {low} to {high:,}, not {quoted(text)}."
        )

    return read


def one_of(*words: str) -> Reader:
    def read(key: str, text: str) -> str:
        if text.lower() in words:
            return text.lower()
        raise Refusal(
            key,
            f"{key} must be {', '.join(words[:-1])} or {words[-1]}, not {quoted(text)}.",
            [Fix(f"Use {key}={word}", {key: [word]}) for word in words],
        )

    return read


def yes_or_no(key: str, text: str) -> bool:
    if text.lower() in ("1", "true", "on"):
        return True
    if text.lower() in ("0", "false", "off"):
        return False
    return bool(one_of("yes", "no")(key, text) == "yes")


def within(limit: int, key: str, text: str) -> str:
    if len(text) > limit:
        raise Refusal(
            key, f"{key} has {len(text):,} characters in {quoted(text)}, and the most is {limit}."
        )
    return text


def seed(key: str, text: str) -> str:
    # A browser rewrites line breaks in a form, which would change the deal at the first move.
    if CONTROL.search(text):
        raise Refusal(key, f"{key} must be plain text on one line, not {quoted(text)}.")
    return within(MAX_SEED, key, clean_seed(text))


def literal(key: str, text: str) -> str:
    return within(MAX_LITERAL, key, text)


@lru_cache(maxsize=64)
def selection(key: str, text: str) -> Selection:
    words = " ".join(within(MAX_SELECTION, key, text).split())
    try:
        return Selection(words, tuple(select(words)))
    except SelectionError as error:
        fixes = [Fix(f"Use {quoted(wording)}", {key: [wording]}) for wording in error.wordings]
        raise Refusal(key, f"{key} is {quoted(text)}, but {error}.", fixes) from None


def players(texts: Sequence[str]) -> tuple[str, ...]:
    names = tuple(name for text in texts for name in read_names(text))
    check_limits(names)
    return names


def moves(texts: Sequence[str]) -> tuple[str, ...]:
    if len(texts) > MAX_MOVES:
        raise Refusal(
            "move",
            f"move is given {len(texts):,} times, and a table takes {MAX_MOVES:,} moves.",
            [Fix(f"See the table after move {MAX_MOVES:,}", {"move": texts[:MAX_MOVES]})],
        )
    return tuple(text.strip().lower() for text in texts)


REPEATED: dict[str, Callable[[Sequence[str]], Any]] = {"players": players, "move": moves}
SINGLE: dict[str, Reader] = {
    "n": whole_number(0, MAX_DECKS * len(STANDARD_CARDS)),
    "seed": seed,
    "only": selection,
    "decks": whole_number(1, MAX_DECKS),
    "facedown": yes_or_no,
    "score": one_of("points", "blackjack", "none"),
    "style": one_of("auto", "classic", "large"),
    "colors": one_of("2", "4"),
    "panel": one_of("none", "python", "odds"),
    "event": selection,
    "shuffle": yes_or_no,
    "rank": literal,
    "suit": literal,
}
# Ignoring one of these would deal the wrong table without a word.
GUESSES = {
    "player": "players",
    "name": "players",
    "names": "players",
    "count": "n",
    "cards": "n",
    "deck": "decks",
    "moves": "move",
    "color": "colors",
    "colours": "colors",
    "colour": "colors",
}


def read_parameters(query: Query, keys: Iterable[str]) -> dict[str, Any]:
    """Read those of a page's keys that the query has. Other keys are ignored."""
    for key in query:
        if key in GUESSES and query[key]:
            right = GUESSES[key]
            raise Refusal(
                key,
                f"{key} is not a parameter. To give {quoted(printable(query[key][0]))}, "
                f"spell it {right}.",
                [Fix(f"Spell it {right}", {key: [], right: query[key]})],
            )
    return {key: read_parameter(key, query[key]) for key in keys if query.get(key)}


def read_parameter(key: str, texts: Sequence[str]) -> Any:
    check_utf8(key, texts)
    if key in REPEATED:
        return REPEATED[key](texts)
    first, *others = dict.fromkeys(text.strip() for text in texts)
    value = SINGLE[key](key, first)
    for other in others:
        if SINGLE[key](key, other) != value:
            raise Refusal(
                key,
                f"{key} takes one value, but is given both {quoted(first)} and {quoted(other)}.",
                [Fix(f"Use {quoted(text)}", {key: [text]}) for text in (first, other)],
            )
    return value


def spelled(value: object) -> str:
    """A single value, as an address or a form writes it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def check_utf8(key: str, texts: Sequence[str]) -> None:
    for text in filter(BAD_BYTE.search, texts):
        raise Refusal(
            key, f"{key} has bytes that are not UTF-8 in {quoted(printable(text))}. Type it again."
        )
