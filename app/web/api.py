"""A table as JSON."""

from typing import Any

from app.address.query import link, write_query
from app.domain import Card
from app.game.table import Table
from app.lessons.odds import chance


def card_json(card: Card) -> dict[str, Any]:
    return {
        "code": card.code,
        "name": str(card),
        "rank": card.rank,
        "suit": card.suit,
        "color": card.color,
        "value": card.value,
    }


def table_json(table: Table, root: str) -> dict[str, Any]:
    setup = table.setup
    data = {
        "seed": table.seed,
        "players": [
            {
                "name": seat.player.name,
                "score": seat.score(setup.score),
                "cards": [
                    card_json(place.card) if place.face_up else None for place in seat.places
                ],
            }
            for seat in table.seats
        ],
        "pile": [card_json(card) for card in table.pile],
        "remaining": table.deck.count(),
        "url": link(f"{root}/deal", write_query(table.query())),
    }
    if setup.event:
        data["odds"] = chance(setup.event_cards, table.unseen())._asdict()
    return data
