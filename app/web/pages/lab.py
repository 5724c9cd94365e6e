"""The card lab."""

from flask import Blueprint, render_template

from app.address.parameters import RANK, SUIT
from app.address.signature import Signature
from app.lessons import lab
from app.lessons.highlight import highlighted
from app.web.refusals import takes

blueprint = Blueprint("lab", __name__)


@blueprint.get("/card")
@takes(Signature([RANK, SUIT], dict), form="parts/lab_form.html")
def page(typed: dict[str, str]) -> str:
    """An exception is what the lab sets out to show, so that is a 200 too."""
    attempt = lab.attempt(typed["rank"], typed["suit"])
    return render_template(
        "pages/lab.html",
        fields=typed,
        attempt=attempt,
        source=highlighted(lab.SOURCE, attempt.source_lines),
        rules=lab.RULES,
        examples=lab.EXAMPLES,
    )
