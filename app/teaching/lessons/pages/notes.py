"""The teacher's notes for the ready lessons."""

from flask import Blueprint, abort, render_template

from app.teaching.lessons.ready import LESSONS

blueprint = Blueprint("lessons", __name__)


@blueprint.get("/lessons/<key>")
def notes(key: str) -> str:
    if key not in LESSONS:
        abort(404)
    return render_template("lessons/lesson.html", lesson=LESSONS[key])
