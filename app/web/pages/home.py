"""The front page: ready lessons, and the setup form."""

from flask import Blueprint, current_app, redirect, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from app.address.fixes import working_fixes
from app.address.query import Query
from app.address.refusal import Refusal
from app.address.table import TABLE
from app.lessons import ready
from app.web import form
from app.web.links import asked, link
from app.web.refusals import fix_links, refused

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    """The form is filled in from the address. It refuses nothing until it is sent."""
    fields = form.fields_from_address(TABLE, asked())
    return render_template("pages/home.html", fields=fields, games=ready.GAMES, views=ready.VIEWS)


@blueprint.post("/")
def submit() -> ResponseReturnValue:
    """Read the form, and send the browser to a tidy address."""
    typed: Query = {}
    query: Query | None = None
    try:
        typed = form.posted()
        query = form.with_names_read(typed)
        setup = TABLE.read(query)
    except Refusal as refusal:
        # Links are made only from a list that has been read, so they hold names alone.
        fixes = working_fixes(refusal, TABLE, query) if query else []
        fields = form.fields_as_typed(TABLE, typed)
        return refused(refusal, fix_links(fixes, "deal.page"), form.SETUP_FORM, fields)
    return redirect(link("deal.page", TABLE.write(setup)), 303)


@blueprint.errorhandler(RequestEntityTooLarge)
def too_large(_: RequestEntityTooLarge) -> ResponseReturnValue:
    limit = current_app.config["MAX_CONTENT_LENGTH"] // 1024
    message = f"players is too long: the form takes {limit} KB. Paste the names alone."
    return refused(Refusal("players", message), [], form.SETUP_FORM, {"players": ""})
