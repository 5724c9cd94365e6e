"""The ready lessons, by subject."""

from app.domain import Card
from app.teaching.lessons.lesson import Subject
from app.teaching.lessons.script import script_of
from app.teaching.lessons.subjects import classroom, play, probability, programming

SUBJECTS = [
    Subject("Play", Card(12, "h"), play.LESSONS),
    Subject("Programming", Card(11, "c"), programming.LESSONS),
    Subject("Probability", Card(1, "s"), probability.LESSONS),
    Subject("Classroom", Card(13, "d"), classroom.LESSONS),
]
LESSONS = {lesson.key: lesson for subject in SUBJECTS for lesson in subject.lessons}
SCRIPTS = {key: script_of(lesson) for key, lesson in LESSONS.items()}
STEPS = {step.key: step for script in SCRIPTS.values() for step in script}
