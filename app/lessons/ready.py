"""The ready lessons on the front page. None has a seed, so each click deals afresh."""

from typing import NamedTuple

from app.domain import Card


class Lesson(NamedTuple):
    title: str
    about: str
    address: str
    emblem: Card


CLASS = ",".join(f"Seat+{number}" for number in range(1, 31))

GAMES = [
    Lesson("Bob and Sue", "Three cards each.", "/deal?players=Bob,Sue&n=3", Card(12, "h")),
    Lesson(
        "A bridge deal",
        "The whole deck, four ways.",
        "/deal?players=North,East,South,West&n=13&score=none",
        Card(13, "s"),
    ),
    Lesson(
        "Blackjack",
        "Draw to 21, and no further.",
        "/deal?players=Bob,Sue,Dealer&n=2&score=blackjack",
        Card(1, "s"),
    ),
    Lesson(
        "High card",
        "For the whole class. Aces low.",
        f"/deal?players={CLASS}&n=1&facedown=yes",
        Card(13, "d"),
    ),
]
VIEWS = [
    Lesson("Python", "The program beside the cards.", "/deal?panel=python", Card(11, "c")),
    Lesson("Live odds", "The chance of the next card.", "/deal?panel=odds", Card(7, "h")),
    Lesson("Card lab", "Break the constructor’s rules.", "/card", Card(11, "d")),
    Lesson("The deck", "All 52, a suit to a row.", "/deck", Card(10, "c")),
]
