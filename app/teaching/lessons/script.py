"""A lesson as a list of steps, one for each press of the clicker."""

from dataclasses import dataclass, field, replace
from urllib.parse import parse_qs, urlsplit

from app.teaching.lessons.lesson import Lesson, LessonQuestion


@dataclass(frozen=True)
class LessonStep:
    lesson: Lesson
    settings: dict[str, list[str]]  # The lesson's address, with all its changes so far.
    key: str = ""  # The value of `lesson`, such as 'poker.1' or 'poker.1.answer'.
    number: int = 0  # Of its question, from 1.
    moves: list[str] = field(default_factory=list)  # All that the lesson has made so far.
    is_answered: bool = False

    @property
    def question(self) -> LessonQuestion:
        return self.lesson.questions[self.number - 1]

    @property
    def question_key(self) -> str:
        return f"{self.lesson.key}.{self.number}"

    @property
    def is_revealed(self) -> bool:
        return self.is_answered and self.question.reveals


def script_of(lesson: Lesson) -> list[LessonStep]:
    step = LessonStep(lesson, parse_qs(urlsplit(lesson.address).query))
    steps = []
    for number, question in enumerate(lesson.questions, 1):
        key = f"{lesson.key}.{number}"
        step = replace(
            step, key=key, number=number, settings=step.settings | parse_qs(question.sets)
        )
        steps.append(step)
        for count, move in enumerate(question.moves.split(), 1):
            if "=" in move:
                step = replace(step, settings=step.settings | parse_qs(move))
            else:
                step = replace(step, moves=[*step.moves, move])
            steps.append(replace(step, key=f"{key}.{count}"))
        steps.append(replace(step, key=f"{key}.answer", is_answered=True))
    # Here the class plays on at the table, and an answer that the table computed is put away.
    return [*steps, replace(step, key=f"{lesson.key}.end")]
