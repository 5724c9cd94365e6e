"""The ready lessons on the front page. None has a seed, so each click deals afresh."""

from typing import NamedTuple

from app.domain import Card


class Lesson(NamedTuple):
    title: str
    question: str  # To ask the class. The guide has more.
    address: str


class Subject(NamedTuple):
    title: str
    emblem: Card
    lessons: list[Lesson]


def numbered(word: str, count: int) -> str:
    return ",".join(f"{word}+{number}" for number in range(1, count + 1))


ROW = "facedown=yes&row=yes&score=none"

PLAY = [
    Lesson("Bob and Sue", "Who has more points?", "/deal?players=Bob,Sue&n=3"),
    Lesson("Blackjack", "Draw, or stand?", "/deal?players=Bob,Sue,Dealer&n=2&score=blackjack"),
    Lesson(
        "A bridge deal",
        "Who has the longest suit?",
        "/deal?players=North,East,South,West&n=13&score=none",
    ),
    Lesson(
        "Poker",
        "Which hand wins?",
        "/deal?players=Bob,Sue,Ann&n=5&only=9-K,aces&sorted=rank&score=poker&best=yes&answer=hidden",
    ),
    Lesson(
        "Place Value War",
        "Whose number is larger?",
        "/deal?players=Left,Right&n=3&only=2-9&score=none&moving=yes",
    ),
]
PROGRAMMING = [
    Lesson("Python", "What line will a draw add?", "/deal?panel=python"),
    Lesson("Card lab", "Which rule breaks first?", "/card"),
    Lesson(
        "Selection sort",
        "How many looks will it take?",
        f"/deal?players=Sort+them:+two+up+at+a+time&n=6&only=spades&{ROW}",
    ),
    Lesson(
        "Binary search",
        "Is there a 9? Use four looks.",
        f"/deal?players=Is+there+a+9%3F&n=15&sorted=rank&{ROW}",
    ),
]
PROBABILITY = [
    Lesson("The deck", "How many are red or a face?", "/deck"),
    Lesson("Live odds", "What will the next card be?", "/deal?panel=odds"),
    Lesson("Exercises", "Ask about a whole hand.", "/deal?players=Class&n=0&score=none&panel=odds"),
    Lesson(
        "The long run",
        "Do the hearts settle down?",
        "/trials?n=1&event=hearts&trials=0&atleast=1&atmost=1&answer=hidden",
    ),
    Lesson("Rare hands", "How rare is a flush?", "/trials?n=5&score=poker&trials=0&answer=hidden"),
    Lesson("Sample means", "Of 2, 10 and 30 cards.", "/trials?n=2&replace=yes&mean=yes&trials=0"),
    Lesson(
        "Randomization test",
        "Could 21 of 24 be luck?",
        "/trials?n=24&mix=35+red,+13+black&event=red&trials=0&atleast=21&answer=hidden",
    ),
]
THE_CLASS = [
    Lesson("Random groups", "Who has your rank?", f"/groups?players={numbered('Seat', 30)}"),
    Lesson(
        "High card",
        "Who goes first? No ties.",
        f"/deal?players={numbered('Team', 6)}&n=1&only=spades&facedown=yes&best=yes",
    ),
]

SUBJECTS = [
    Subject("Play", Card(12, "h"), PLAY),
    Subject("Programming", Card(11, "c"), PROGRAMMING),
    Subject("Probability", Card(1, "s"), PROBABILITY),
    Subject("The class", Card(13, "d"), THE_CLASS),
]
