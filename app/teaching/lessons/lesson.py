"""What a ready lesson is made of. The front page, the wall and the notes all draw on it."""

from typing import NamedTuple

from app.domain import Card


class LessonQuestion(NamedTuple):
    asks: str
    answer: str
    does: str = ""  # Advice for the teacher, in the notes.
    sets: str = ""  # Parameters that change as the question opens, such as 'n=10'. The seed stays.
    # A press of the clicker each, with spaces between: a move such as 'draw.0', or 'trials=100'.
    moves: str = ""
    reveals: bool = False  # The table computes the answer, and shows it with ours.


class Lesson(NamedTuple):
    title: str
    address: str  # It has no seed, so each click deals afresh.
    story: str
    questions: list[LessonQuestion]
    has_own_table: bool = False  # Its answers are true only after its own moves, and no others.

    @property
    def key(self) -> str:
        return self.title.lower().replace(" ", "-")

    @property
    def start(self) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}lesson={self.key}.1"


class Subject(NamedTuple):
    title: str
    emblem: Card
    lessons: list[Lesson]
