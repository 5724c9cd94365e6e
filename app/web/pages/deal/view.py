"""A table, as the values that templates/pages/deal.html shows."""

from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from app.address.table import table_query
from app.cards.markup import render_back, render_card
from app.layout.sizes import Sizing, size_table
from app.listings.highlight import highlighted
from app.listings.table import listing
from app.odds.counting import Chance
from app.table.move import ImpossibleMove, Move, SeatMove
from app.table.offers import card_move, next_move, waiting_move
from app.table.round_moves import NextRound, Point
from app.table.scoring import HandValue, bust_chance
from app.table.seat_moves import Draw
from app.table.table import Table
from app.web.banner import banner
from app.web.links import asked, link
from app.web.notes import Note, deck_notes, event_notes, table_notes
from app.web.pages.deal.controls import Control, after, controls, links, move_control
from app.web.pages.deal.odds_view import odds_view
from app.web.pages.deal.picking import Pick, Picking, read_picking
from app.wording import sentence

MOVES_DROPPED = "The old moves do not fit this setup, so they were dropped."


class CardView(NamedTuple):
    number: int
    markup: Markup
    click: Move | Pick | None


class SeatView(NamedTuple):
    number: int
    name: str
    style: str
    look: str
    cards: list[CardView]
    draw: Control
    point: Control | None
    tally: int
    score: HandValue | None
    score_label: str
    score_is_obvious: bool  # It is the value of the hand's only card.
    badge: str | None
    is_best: bool
    bust_chance: Chance | None


class Clicker(NamedTuple):
    """What the next press does, and at which seat; or else why it does nothing."""

    move: Move | None
    seat: int | None = None
    why_not: str = ""
    is_unplanned: bool = False  # It would add a card to a row, so the clicker asks first.
    reveals_first: bool = False  # It would end a round, so hidden answers are shown before it.


def table_view(table: Table) -> dict[str, Any]:
    setup = table.setup
    picking = read_picking(table, asked())
    query = table_query(table)
    ongoing = {**query, **picking.query}

    if setup.hides_deck:
        reveal = link("deal.page", {**query, "revealed": ["deck"]})
        notes = [Note("A mystery deck", reveal_deck=reveal), *table_notes(setup)]
    else:
        notes = deck_notes(setup) + table_notes(setup)
        if setup.panel != "odds":  # That panel says what its event matches.
            notes += event_notes(setup)
    chances = setup.score.can_bust and setup.panel == "odds" and not setup.hides_deck
    sizing = size_table(table, chances, bool(notes))
    values = {
        "table": table,
        "setup": setup,
        "query": query,
        "banner": banner("deal.page", ongoing) if setup.title or setup.lesson else None,
        "notes": notes,
        "notice": MOVES_DROPPED if "moves_dropped" in asked() else "",
        "result": result(table) if setup.rounds else "",
        "has_answers": bool(setup.event or setup.hides_scores),
        "sizing": sizing,
        "links": links(setup, query, picking.query),
        "picking": picking,
        "pile": [table.places.of(card) for card in table.pile],
        "ongoing": ongoing,
        "seats": seat_views(table, sizing, chances, picking),
        "controls": controls(table, ongoing),
        "clicker": clicker(table),
        # A new move drops those that wait, unless it is the very one that is next.
        "carried": {**ongoing, "move": setup.made, "at": []},
        "redo": waiting_move(table),
        "redone": after(ongoing, len(table.steps) + 1),
    }
    if setup.hides_deck:
        return values
    if setup.panel == "python":
        values["listing"] = highlighted(*listing(table))
        values["program_file"] = link("deal.program", query)
    elif setup.panel == "odds":
        values |= odds_view(table, query)
    return values


def result(table: Table) -> str:
    """Name the leader of a game with rounds, once the deck is too short for another."""
    if table.has_cards_for_a_round() or (table.setup.best and table.face_down()):
        return ""
    leaders, tally = table.leaders()
    if len(leaders) == 1:
        lead = f"{leaders[0].name} leads with {tally}"
    elif len(leaders) == 2:
        lead = f"{leaders[0].name} and {leaders[1].name} are tied on {tally}"
    else:
        lead = f"{len(leaders)} players are tied on {tally}"
    return f"This is the last round. {'Counting it, ' if table.best() else ''}{lead}."


def clicker(table: Table) -> Clicker:
    try:
        move = waiting_move(table) if table.setup.waiting else next_move(table)
    except ImpossibleMove as reason:
        return Clicker(None, why_not=sentence(f"there is nothing more to show or draw: {reason}"))
    is_planned = table.setup.waiting or table.has_stacked_card_next()
    return Clicker(
        move,
        seat=move.seat if isinstance(move, SeatMove) else None,
        is_unplanned=table.setup.row and isinstance(move, Draw) and not is_planned,
        reveals_first=isinstance(move, NextRound),
    )


def seat_views(table: Table, sizing: Sizing, chances: bool, picking: Picking) -> list[SeatView]:
    score, event, best = table.setup.score, table.setup.event_cards, table.best()
    has_odds = chances and table.deck and not table.unseen().is_given_away
    unseen = table.unseen().cards if has_odds else []
    click = picking.at_card if picking.is_on else partial(card_move, table)
    views = []
    for number, seat in enumerate(table.seats):
        cards = [
            CardView(
                place.number,
                render_card(place.card, place.card in event) if place.face_up else render_back(),
                click(number, index),
            )
            for index, place in enumerate(seat.places)
        ]
        hand, value, badge = seat.hand, table.score(seat), table.badge(seat)
        has_chance = unseen and seat.all_face_up and badge != "bust"
        point = (
            move_control(table, f"point-{number}", Point(number)) if table.setup.rounds else None
        )
        views.append(
            SeatView(
                number=number,
                name=seat.name,
                style=sizing.seat_styles[number],
                look=sizing.seat_classes[number],
                point=point,
                tally=seat.tally,
                cards=cards,
                draw=move_control(table, f"draw-{number}", Draw(number)),
                score=value,
                score_is_obvious=len(hand) == 1 and value == hand[0].value,
                score_label=badge.capitalize() if badge else score.label,
                badge=badge,
                is_best=seat in best,
                bust_chance=bust_chance(score, hand, unseen) if has_chance else None,
            )
        )
    return views
