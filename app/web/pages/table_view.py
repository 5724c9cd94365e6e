"""A table, as the values that templates/pages/deal.html shows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from app.address.query import Query
from app.address.table import table_query
from app.cards.markup import render_back, render_card
from app.domain import Player
from app.game.move import Move
from app.game.moves import TABLE_MOVES, Draw
from app.game.offers import card_move, if_offered, next_move
from app.game.seeds import looks_fresh
from app.game.setup import Setup
from app.game.table import Table
from app.layout.sizes import size_table
from app.lessons import odds
from app.lessons.highlight import highlighted
from app.lessons.listing import listing
from app.web.links import link
from app.web.notes import deck_notes


class Links(NamedTuple):
    permalink: str
    new_deal: str
    undo: str | None
    change_setup: str
    python: str
    odds: str


class CardView(NamedTuple):
    number: int
    markup: Markup
    move: Move | None


class SeatView(NamedTuple):
    number: int
    player: Player
    style: str
    cards: list[CardView]
    draw: Move | None
    score: int | None
    score_label: str
    badge: str | None
    bust_chance: odds.Chance | None


def table_view(table: Table) -> dict[str, Any]:
    setup = table.setup
    # The odds panel says what its event matches, and can hide that until the class has guessed.
    notes = deck_notes(replace(setup, event=None) if setup.panel == "odds" else setup)
    chances = setup.score.can_bust and setup.panel == "odds"
    sizing = size_table(table, chances, bool(notes))
    query = table_query(table)
    values = {
        "table": table,
        "setup": setup,
        "query": query,
        "notes": notes,
        "sizing": sizing,
        "links": links(setup, query),
        "seats": seat_views(table, sizing.seat_styles, chances),
        "table_moves": [move for move in TABLE_MOVES if move.is_offered(table)],
        "next_move": next_move(table),
    }
    if setup.panel == "python":
        values["listing"] = highlighted(*listing(table))
    elif setup.panel == "odds":
        values["odds"] = odds.panel(table)
    return values


def seat_views(table: Table, styles: Sequence[str], chances: bool) -> list[SeatView]:
    score, event = table.setup.score, table.setup.event_cards
    unseen = table.unseen() if chances and table.deck else []
    views = []
    for number, seat in enumerate(table.seats):
        cards = [
            CardView(
                place.number,
                render_card(place.card, place.card in event) if place.face_up else render_back(),
                card_move(table, number, index),
            )
            for index, place in enumerate(seat.places)
        ]
        hand, badge = seat.player.hand, table.badge(seat)
        has_chance = unseen and seat.all_face_up
        views.append(
            SeatView(
                number=number,
                player=seat.player,
                style=styles[number],
                cards=cards,
                draw=if_offered(table, Draw(number)),
                score=table.score(seat),
                score_label=badge.capitalize() if badge else score.label,
                badge=badge,
                bust_chance=odds.bust_chance(score, hand, unseen) if has_chance else None,
            )
        )
    return views


def links(setup: Setup, query: Query) -> Links:
    def but(endpoint: str = "deal.page", **changes: Sequence[str]) -> str:
        return link(endpoint, {**query, **changes})

    # Most seeds are in the address only because a move needed one.
    chosen_seed = [setup.seed] if setup.seed and not looks_fresh(setup.seed) else []
    return Links(
        permalink=but(),
        new_deal=but(seed=[], move=[]),
        undo=but(move=setup.move[:-1]) if setup.move else None,
        change_setup=but("home.page", seed=chosen_seed, move=[]),
        python=but(panel=[] if setup.panel == "python" else ["python"]),
        odds=but(panel=[], event=[]) if setup.panel == "odds" else but(panel=["odds"]),
    )
