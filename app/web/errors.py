"""Every error is a page with a way forward or, under /api/, JSON."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from app.address.refusal import Refusal
from app.common.refusals import refused, wants_json

blueprint = Blueprint("errors", __name__)
blueprint.app_errorhandler(Refusal)(refused)

EXPLANATIONS = {
    404: ("No such page", "There is nothing at this address. The cards are dealt at /deal."),
    405: ("Not that way", "This address does not take that kind of request. Open it as a link."),
    500: ("A misdeal", "Something went wrong on our side. Your link is unchanged: try it again."),
    503: ("The table is busy", "Many large pages are being made. Try this one again in a moment."),
}


@blueprint.app_errorhandler(HTTPException)
def failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    headers = {}
    if isinstance(error, MethodNotAllowed):
        headers["Allow"] = ", ".join(error.valid_methods or [])
    if wants_json():
        return {"error": f"{error.name}. Try GET /api/deal.", "parameter": None}, status, headers
    title, message = EXPLANATIONS.get(status, (error.name, error.description))
    return render_template("pages/error.html", title=title, message=message), status, headers
