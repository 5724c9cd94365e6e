"""The pieces of JSON that several pages share."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from app.common.turns import costly_pages
from app.domain import STANDARD_CARDS, Card
from app.selection.event import readable
from app.table.table import Table
from app.teaching.odds.counting import Chance, chance
from app.teaching.odds.panel import odds


def readings_json(readings: Sequence[str], table: Table | None) -> list[dict[str, Any]]:
    """Return each reading with its count at a table or, with no table, in the standard deck."""
    counted = []
    for event in readable(readings):
        with costly_pages.take() if event.question.is_hard else nullcontext():
            answer = (
                odds(event, table.unseen()) if table else chance(event.question, STANDARD_CARDS)
            )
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
