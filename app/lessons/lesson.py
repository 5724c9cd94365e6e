"""What a ready lesson is made of. The front page, the wall and the notes all draw on it."""

from typing import NamedTuple

from app.domain import Card


class LessonQuestion(NamedTuple):
    asks: str  # It stands on the wall.
    answer: str  # It is only in the notes.
    does: str = ""  # What the teacher does at this step.
    sets: str = ""  # Parameters that change at this step, such as 'n=10'. The seed stays.


class Lesson(NamedTuple):
    title: str
    address: str  # It has no seed, so each click deals afresh.
    story: str
    questions: list[LessonQuestion]

    @property
    def key(self) -> str:
        return self.title.lower().replace(" ", "-")

    def step(self, number: int) -> str:
        """Return the value of `lesson` for a question, counted from 1."""
        return f"{self.key}.{number}"

    @property
    def start(self) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}lesson={self.step(1)}"


class Subject(NamedTuple):
    title: str
    emblem: Card
    lessons: list[Lesson]
