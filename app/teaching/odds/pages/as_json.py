"""Chances, as JSON gives them."""

from contextlib import nullcontext
from typing import Any

from app.address.refusal import Refusal
from app.common.turns import costly_pages
from app.domain import STANDARD_CARDS
from app.selection.event import readable
from app.table.table import Table
from app.teaching.odds.counting import Chance, chance
from app.teaching.odds.panel import odds


def chance_json(answer: Chance | None) -> dict[str, int | None]:
    if answer is None:
        return {"matching": None, "unseen": None}
    return {"matching": answer.matching, "unseen": answer.possible}


def readings_json(refusal: Refusal, table: Table | None = None) -> dict[str, Any]:
    """Return each reading of words in doubt, counted at a table or else in the standard deck."""
    counted = []
    for event in readable(refusal.readings):
        with costly_pages.take() if event.question.is_hard else nullcontext():
            answer = (
                odds(event, table.unseen()) if table else chance(event.question, STANDARD_CARDS)
            )
        counted.append({"words": event.text, **chance_json(answer)})
    return {"readings": counted}
