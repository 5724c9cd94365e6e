"""The table as JSON, at /api/deal."""

from contextlib import suppress
from typing import Any

from flask import Blueprint

from app.address.query import Query
from app.address.refusal import Refusal
from app.address.table import TABLE, table_query
from app.common.json_parts import card_json
from app.common.links import link
from app.common.refusals import takes
from app.common.turns import takes_turns_if_costly
from app.table.seat import Seat
from app.table.setup import Setup
from app.table.table import Table
from app.teaching.odds.panel import odds
from app.web.deal.routes import played_table

blueprint = Blueprint("deal_api", __name__)


def table_without_event(query: Query) -> Table | None:
    with suppress(Refusal):
        return played_table(TABLE.read({**query, "event": [], "score": []}))
    return None


@blueprint.get("/api/deal")
@takes(TABLE, table_of=table_without_event)
@takes_turns_if_costly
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
        "url": link("deal.page", {**table_query(table), "moving": []}),
    }
    if setup.rounds:
        data["round"] = table.round
    if setup.row:
        data |= {"looks": table.looks, "swaps": table.swaps}
    if setup.event:
        answer = odds(setup.event, table.unseen())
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
