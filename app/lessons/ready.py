"""The ready lessons, by subject."""

from app.domain import Card
from app.lessons.lesson import Subject
from app.lessons.subjects import classroom, play, probability, programming

SUBJECTS = [
    Subject("Play", Card(12, "h"), play.LESSONS),
    Subject("Programming", Card(11, "c"), programming.LESSONS),
    Subject("Probability", Card(1, "s"), probability.LESSONS),
    Subject("The class", Card(13, "d"), classroom.LESSONS),
]
LESSONS = {lesson.key: lesson for subject in SUBJECTS for lesson in subject.lessons}
# Each value that `lesson` can have, with its lesson and the number of its question.
STEPS = {
    lesson.step(number): (lesson, number)
    for lesson in LESSONS.values()
    for number in range(1, len(lesson.questions) + 1)
}
