"""The routes."""

from flask import Flask, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from app.address.parameters import read_parameters
from app.address.query import link, parse_query, write_query
from app.address.setup import read_deck_setup, read_setup
from app.game.table import Table
from app.lessons import lab, ready
from app.lessons.highlight import highlighted
from app.web import form
from app.web.api import table_json
from app.web.deck_page import deck_page
from app.web.page import as_json, page, root
from app.web.table_page import table_page


def register(app: Flask) -> None:
    app.add_url_rule("/", view_func=home)
    app.add_url_rule("/", view_func=submit, methods=["POST"])
    app.add_url_rule("/deal", view_func=deal)
    app.add_url_rule("/api/deal", view_func=api_deal)
    app.add_url_rule("/deck", view_func=deck)
    app.add_url_rule("/card", view_func=card)


def home() -> Response:
    """The ready lessons, and the setup form filled in from the address."""
    fields = form.fields_from_address(parse_query(request.query_string))
    return page("home.html", fields=fields, games=ready.GAMES, views=ready.VIEWS)


def submit() -> AnyResponse:
    """Read the form, and send the browser to a tidy address."""
    setup = read_setup(form.with_names_read(form.posted()))
    return redirect(link(f"{root()}/deal", write_query(setup.query())), 303)


def deal() -> Response:
    """The table."""
    table = Table(read_setup(parse_query(request.query_string)))
    return page("deal.html", **table_page(table, root()))


def api_deal() -> Response:
    """The same table as JSON."""
    table = Table(read_setup(parse_query(request.query_string)))
    return as_json(table_json(table, root()))


def deck() -> Response:
    """The whole deck."""
    setup, shuffle = read_deck_setup(parse_query(request.query_string))
    return page("deck.html", **deck_page(setup, shuffle, root()))


def card() -> Response:
    """The card lab. An exception is what it sets out to show, so that is a 200 too."""
    typed = lab.OPENING | read_parameters(parse_query(request.query_string), lab.OPENING)
    attempt = lab.attempt(typed["rank"], typed["suit"])
    source = highlighted(lab.SOURCE, attempt.source_lines)
    return page(
        "lab.html",
        fields=typed,
        attempt=attempt,
        source=source,
        rules=lab.RULES,
        examples=lab.EXAMPLES,
    )
