"""The table, as a page and as JSON."""

from typing import Any

from flask import Blueprint, render_template

from app.address.table import TABLE, played_table, table_query
from app.domain import Card
from app.game.setup import Setup
from app.lessons.odds import chance
from app.web.form import SETUP_FORM
from app.web.links import link
from app.web.pages.table_view import table_view
from app.web.refusals import takes
from app.web.sharing import share_page

blueprint = Blueprint("deal", __name__)


@blueprint.get("/deal")
@takes(TABLE, form=SETUP_FORM)
def page(setup: Setup) -> str:
    return render_template("pages/deal.html", **table_view(played_table(setup)))


@blueprint.get("/deal/share")
@takes(TABLE, form=SETUP_FORM)
def share(setup: Setup) -> str:
    query = table_query(played_table(setup))
    without_moves = link(".share", {**query, "move": [], "at": []}) if setup.move else None
    return share_page(link(".page", query), "this table", without_moves)


@blueprint.get("/api/deal")
@takes(TABLE)
def as_json(setup: Setup) -> dict[str, Any]:
    table = played_table(setup)
    data = {
        "seed": table.seed,
        "players": [
            {
                "name": seat.name,
                "score": table.score(seat),
                "cards": [
                    card_json(place.card) if place.face_up else None for place in seat.places
                ],
            }
            for seat in table.seats
        ],
        "pile": [card_json(card) for card in table.pile],
        "remaining": table.deck.count(),
        "url": link(".page", table_query(table)),
    }
    if setup.event:
        data["odds"] = chance(setup.event_cards, table.unseen())._asdict()
    return data


def card_json(card: Card) -> dict[str, Any]:
    return {
        "code": card.code,
        "name": str(card),
        "rank": card.rank,
        "suit": card.suit,
        "color": card.color,
        "value": card.value,
    }
