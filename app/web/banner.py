"""The words that stand large above the cards: a title, and a lesson's question."""

from typing import NamedTuple
from urllib.parse import urlsplit

from flask import url_for

from app.address.query import Query, parse_query
from app.lessons.lesson import Lesson
from app.lessons.ready import STEPS
from app.web.links import link


class Banner(NamedTuple):
    title: str = ""
    question: str = ""
    place: str = ""  # Such as '2 of 3'.
    previous: str = ""
    next: str = ""
    notes: str = ""


def banner(endpoint: str, query: Query) -> Banner:
    """Return the banner of the page that a tidy query makes."""
    title, step = ("".join(query.get(key, [])) for key in ("title", "lesson"))
    if not step:
        return Banner(title)
    lesson, number = STEPS[step]

    def link_to(other: int) -> str:
        if lesson.step(other) not in STEPS:
            return ""
        changes = changes_between(lesson, number, other)
        return link(endpoint, {**query, **changes, "lesson": [lesson.step(other)]})

    return Banner(
        title,
        question=lesson.questions[number - 1].asks,
        place=f"{number} of {len(lesson.questions)}",
        previous=link_to(number - 1),
        next=link_to(number + 1),
        notes=url_for("lessons.notes", key=lesson.key),
    )


def changes_between(lesson: Lesson, now: int, wanted: int) -> Query:
    """Return the parameters to change for the next question, or to put back for the one before."""
    settings = parse_query(urlsplit(lesson.address).query.encode())
    for question in lesson.questions[:wanted]:
        settings |= parse_query(question.sets.encode())
    later = lesson.questions[max(now, wanted) - 1]
    return {key: settings.get(key, []) for key in parse_query(later.sets.encode())}
