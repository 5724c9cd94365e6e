"""The table as JSON, at /api/deal."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from flask import Blueprint

from app.address.query import Query
from app.address.refusal import Refusal
from app.address.table import TABLE, make_moves, table_query
from app.domain import STANDARD_CARDS, Card
from app.game.seat import Seat
from app.game.setup import Setup
from app.game.table import Table
from app.lessons.odds import odds
from app.questions.counting import Chance, chance
from app.questions.event import readable
from app.web.links import link
from app.web.pages.deal import deal
from app.web.refusals import takes

blueprint = Blueprint("deal_json", __name__)


def played_table(setup: Setup) -> Table:
    """Return the table after the deal and all its moves."""
    table = deal(setup)
    make_moves(table)
    return table


def refused_readings(refusal: Refusal, query: Query) -> dict[str, Any]:
    """Return a refusal's readings, counted at the table that the rest of the address makes."""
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
        "pile": [card_json(card) for card in table.pile],
        "remaining": table.deck.count(),
        "url": link("deal.page", table_query(table)),
    }
    if setup.rounds:
        data["round"] = table.round
    if setup.row:
        data |= {"looks": table.looks, "swaps": table.swaps}
    if setup.event:
        answer = odds(setup.event, table)
        data["odds"] = answer and answer._asdict()
    return data


def seat_json(table: Table, seat: Seat) -> dict[str, Any]:
    score = table.score(seat)
    data: dict[str, Any] = {
        "name": seat.name,
        "score": score if isinstance(score, int | None) else str(score),
        "cards": [card_json(place.card) if place.face_up else None for place in seat.places],
    }
    if table.setup.rounds:
        data["tally"] = seat.tally
    return data


def readings_json(readings: Sequence[str], table: Table | None) -> list[dict[str, Any]]:
    """Return each reading with its count at a table or, with no table, in the standard deck."""
    counted = []
    for event in readable(readings):
        answer = odds(event, table) if table else chance(event.question, STANDARD_CARDS)
        figures = answer._asdict() if answer else dict.fromkeys(Chance._fields)
        counted.append({"words": event.text, **figures})
    return counted


def card_json(card: Card) -> dict[str, Any]:
    return {
        "code": card.code,
        "name": str(card),
        "rank": card.rank,
        "suit": card.suit,
        "color": card.color,
        "value": card.value,
    }
