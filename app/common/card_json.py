"""A card, as every page's JSON gives it."""

from typing import Any

from app.domain import Card


def card_json(card: Card) -> dict[str, Any]:
    return {
        "code": card.code,
        "name": str(card),
        "rank": card.rank,
        "suit": card.suit,
        "color": card.color,
        "value": card.value,
    }
