"""The table as JSON, at /api/deal."""

from contextlib import suppress
from typing import Any

from flask import Blueprint

from app.address.refusal import Refusal
from app.address.table import table_query
from app.common.card_json import card_json
from app.common.links import asked, link
from app.common.refusals import takes_for_json
from app.common.turns import takes_turns_if_costly
from app.table.seat import Seat
from app.table.setup import Setup
from app.table.table import Table
from app.teaching.odds.pages.as_json import chance_json, readings_json
from app.teaching.odds.panel import odds
from app.web.deal.guards import DEAL
from app.web.deal.routes import played_table

blueprint = Blueprint("deal_api", __name__)


def readings_at_the_table(refusal: Refusal) -> dict[str, Any]:
    """Count the readings of a doubtful event at its table, if the rest of the address makes one."""
    table = None
    with suppress(Refusal):
        table = played_table(DEAL.read({**asked(), "event": [], "score": []}))
    return readings_json(refusal, table)


@blueprint.get("/api/deal")
@takes_for_json(DEAL, readings_at_the_table)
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
        data["odds"] = answer and chance_json(answer)
    return data


def seat_json(table: Table, seat: Seat) -> dict[str, Any]:
    score = table.score(seat)
    data: dict[str, Any] = {
        "name": seat.name,
        "score": score if isinstance(score, int | None) else str(score),
        "cards": [card_json(laid.card) if laid.face_up else None for laid in seat.laid_cards],
    }
    if table.setup.rounds:
        data["tally"] = seat.tally
    return data
