"""The table, as a page and as JSON."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from flask import Blueprint, render_template

from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.address.table import TABLE, played_table, table_query
from app.domain import STANDARD_CARDS, Card
from app.game.seat import Seat
from app.game.setup import Setup
from app.game.table import Table
from app.lessons.odds import Chance, chance, odds
from app.selection.chosen import Selection
from app.web.form import SETUP_FORM
from app.web.links import asked, link
from app.web.pages.table_picking import read_picking
from app.web.pages.table_view import table_view
from app.web.refusals import takes
from app.web.sharing import share_page

blueprint = Blueprint("deal", __name__)

LARGEST_PAGE = 2_000_000  # Only a table that is near several limits at once can reach it.


@blueprint.get("/deal")
@takes(TABLE, form=SETUP_FORM, keeps=4)
def page(setup: Setup) -> str:
    table = played_table(setup)
    html = render_template("pages/deal.html", **table_view(table, read_picking(table, asked())))
    if len(html.encode()) > LARGEST_PAGE:
        plain: Query = {key: [] for key in ("panel", "row", "moving", "pick")}
        reason = "This table, with all that is laid out round it, makes a page of over 2 MB."
        raise Refusal(None, reason, [Fix("Show the table alone", plain)])
    return html


@blueprint.get("/deal/share")
@takes(TABLE, form=SETUP_FORM)
def share(setup: Setup) -> str:
    """The class gets the table as it stands, without the moves that are still to come."""
    query = {**table_query(played_table(setup)), "move": setup.made, "at": []}
    without_moves = link(".share", {**query, "move": []}) if setup.made else None
    return share_page(link(".page", query), "this table", without_moves)


def refused_readings(refusal: Refusal, query: Query) -> dict[str, Any]:
    """A doubtful event is counted at the table that the rest of the address makes, if any."""
    table = None
    if refusal.parameter == "event":
        with suppress(Refusal):
            table = played_table(TABLE.read({**query, "event": [], "score": []}))
    return {"readings": readings_json(refusal.readings, table)} if refusal.readings else {}


@blueprint.get("/api/deal")
@takes(TABLE, more_json=refused_readings)
def as_json(setup: Setup) -> dict[str, Any]:
    table = played_table(setup)
    best = table.best()
    data = {
        "seed": table.seed,
        "players": [
            seat_json(table, seat) | ({"best": seat in best} if setup.best else {})
            for seat in table.seats
        ],
        "pile": [card_json(place.card) for place in table.pile],
        "remaining": table.deck.count(),
        "url": link(".page", table_query(table)),
    }
    if setup.row:
        data |= {"looks": table.looks, "swaps": table.swaps}
    if setup.event:
        answer = odds(setup.event, table)
        data["odds"] = answer and answer._asdict()
    if setup.event and setup.event.readings:
        data["readings"] = readings_json(setup.event.readings, table)
    elif setup.only.readings:
        data["readings"] = readings_json(setup.only.readings, None)
    return data


def seat_json(table: Table, seat: Seat) -> dict[str, Any]:
    score = table.score(seat)
    return {
        "name": seat.name,
        "score": score if isinstance(score, int | None) else str(score),
        "cards": [card_json(place.card) if place.face_up else None for place in seat.places],
    }


def readings_json(readings: Sequence[Selection], table: Table | None) -> list[dict[str, Any]]:
    """Each with its count at a table or, with none, in the standard deck."""
    answers = [odds(one, table) if table else chance(one, STANDARD_CARDS) for one in readings]
    return [
        {"words": one.text, **(answer._asdict() if answer else dict.fromkeys(Chance._fields))}
        for one, answer in zip(readings, answers, strict=True)
    ]


def card_json(card: Card) -> dict[str, Any]:
    return {
        "code": card.code,
        "name": str(card),
        "rank": card.rank,
        "suit": card.suit,
        "color": card.color,
        "value": card.value,
    }
