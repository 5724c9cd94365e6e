"""Two things that the setup form asks or checks before it deals."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from app.address.parameters import HANDS, MOVE
from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.address.table import TABLE, make_moves
from app.table.setup import Setup
from app.web.pages.deal.routes import deal
from app.wording import quoted


def check_hands_are_plain(typed: Query, setup: Setup) -> None:
    """Ask about 'AS KS, 2H 2D', where the comma may have been meant to start another hand."""
    text = typed.get("hands", [""])[-1]
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if ";" in text or not 1 < len(parts) <= len(setup.players) or len(parts) == len(setup.hands[0]):
        return
    raise HANDS.refusal(
        f"is {quoted(text)}. Is that {len(parts)} hands, or one? A semicolon starts a new hand.",
        [
            Fix(f"Deal {len(parts)} hands", {"hands": ["; ".join(parts)]}),
            Fix(f"Give them all to {setup.players[0]}", {"hands": [" ".join(parts)]}),
        ],
    )


def cards_mark(setup: Setup) -> str:
    """Return a short text that is the same for two setups just if they deal the same cards."""
    table = deal(setup)
    rows = [table.deck, *(seat.hand for seat in table.seats)]
    codes = ";".join(" ".join(card.code for card in row) for row in rows)
    return hashlib.sha256(codes.encode()).hexdigest()[:16]


def moves_to_carry(query: Query) -> Query:
    """Return the hidden fields with which the form keeps a table's moves, if it has any."""
    with suppress(Refusal):
        setup = TABLE.read(query)
        if setup.move:
            at = [] if setup.at is None else [str(setup.at)]
            return {
                "old_move": MOVE.write(setup.move),
                "old_at": at,
                "old_cards": [cards_mark(setup)],
            }
    return {}


def with_old_moves(typed: Query, setup: Setup) -> Query:
    """Return the query of a table, with its old moves if they still make the same game."""
    query = TABLE.write(setup)
    if "old_move" not in typed:
        return query
    with suppress(Refusal):
        kept = TABLE.read({**query, "move": typed["old_move"], "at": typed.get("old_at", [])})
        if typed.get("old_cards") == [cards_mark(kept)]:
            make_moves(deal(replace(kept, at=None)))
            return TABLE.write(kept)
    return query | {"moves_dropped": ["yes"]}
