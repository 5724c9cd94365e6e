"""The card lab."""

from typing import NamedTuple

from flask import Blueprint, render_template, request

from app import lab
from app.address.parameters import LESSON, RANK, SUIT
from app.address.signature import Signature
from app.listings.highlight import highlighted
from app.web.banner import banner, unanswered
from app.web.links import asked
from app.web.refusals import takes

blueprint = Blueprint("lab", __name__)


class Call(NamedTuple):
    rank: str
    suit: str
    lesson: str | None


@blueprint.get("/card")
@takes(Signature([RANK, SUIT, LESSON], Call), form="parts/lab_form.html")
def page(call: Call) -> str:
    """Show what the call makes or raises. An exception is the lesson, so its status is 200 too."""
    typed, lesson = {"rank": call.rank, "suit": call.suit}, call.lesson
    query = {key: [text] for key, text in typed.items()} | {"lesson": [lesson] if lesson else []}
    attempt = lab.attempt(typed["rank"], typed["suit"])
    return render_template(
        "pages/lab.html",
        fields=typed | {"lesson": "".join(unanswered(lesson)) or None},
        banner=banner(".page", query),
        attempt=attempt,
        taken=[note for key, text in typed.items() if (note := how_taken(key, text))],
        source=highlighted(lab.SOURCE, attempt.source_lines),
        rules=lab.RULES,
        examples=lab.EXAMPLES,
    )


def how_taken(key: str, text: str) -> str | None:
    if request.query_string and key not in asked():
        return f"The {key} was blank, so it was taken as {text}."
    return lab.how_taken(key, text)
