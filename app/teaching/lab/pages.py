"""The card lab."""

from typing import NamedTuple

from flask import Blueprint, render_template, request

from app.address.kinds import Text
from app.address.parameters import LESSON
from app.common.forms import form_of
from app.common.links import asked
from app.common.refusals import takes
from app.teaching.lab import attempts
from app.teaching.lessons.pages.banner import banner, unanswered
from app.teaching.lessons.signature import LessonSignature
from app.teaching.listings.highlight import highlighted

blueprint = Blueprint("lab", __name__)

RANK = Text("rank", "rank", "12", limit=40)
SUIT = Text("suit", "suit", "'h'", limit=40)


class CardArguments(NamedTuple):
    rank: str
    suit: str
    lesson: str | None


LAB = LessonSignature([RANK, SUIT, LESSON], CardArguments)


@blueprint.get("/card")
@takes(LAB, form_of(LAB, "lab/lab_form.html"))
def page(call: CardArguments) -> str:
    """Show what the call makes or raises. An exception is the lesson, so its status is 200 too."""
    typed, lesson = {"rank": call.rank, "suit": call.suit}, call.lesson
    query = {key: [text] for key, text in typed.items()} | {"lesson": [lesson] if lesson else []}
    attempt = attempts.attempt(typed["rank"], typed["suit"])
    return render_template(
        "lab/lab.html",
        fields=typed | {"lesson": "".join(unanswered(lesson)) or None},
        banner=banner(".page", query),
        attempt=attempt,
        taken=[note for key, text in typed.items() if (note := how_taken(key, text))],
        source=highlighted(attempts.SOURCE, attempt.source_lines),
        rules=attempts.RULES,
        examples=attempts.EXAMPLES,
    )


def how_taken(key: str, text: str) -> str | None:
    if request.query_string and key not in asked():
        return f"The {key} was blank, so it was taken as {text}."
    return attempts.how_taken(key, text)
