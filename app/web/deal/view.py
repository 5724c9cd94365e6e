"""A table, as the values that templates/pages/deal.html shows."""

from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup

from app.address.table import table_query
from app.cards.markup import render_back, render_card
from app.common.links import asked, link
from app.common.notes import Note, deck_notes, table_notes
from app.layout.sizes import Sizing, size_table
from app.table.ending import final_tallies, result
from app.table.move import ImpossibleMove, Move, SeatMove
from app.table.offers import card_move, next_move, waiting_move
from app.table.round_moves import Point
from app.table.scoring import HandValue
from app.table.seat_moves import Draw
from app.table.setup import Setup
from app.table.table import Table
from app.teaching.lessons.at_a_table import on_a_new_deal, position_of
from app.teaching.lessons.pages.banner import after_a_move, banner
from app.teaching.listings.highlight import highlighted
from app.teaching.listings.table import listing
from app.teaching.odds.counting import Chance
from app.teaching.odds.notes import event_notes
from app.teaching.odds.panel import bust_chance
from app.web.deal.controls import Control, after, controls, links, move_control
from app.web.deal.odds_view import odds_view
from app.web.deal.picking import Pick, Picking, read_picking
from app.wording import counted, sentence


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
    final_tally: int  # With the point for the last round, which is one of the answers.
    score: HandValue | None
    score_label: str
    score_is_obvious: bool  # It is the value of the hand's only card.
    badge: str | None
    is_best: bool
    bust_chance: Chance | None


class Clicker(NamedTuple):
    """What the next press does, and at which seat; or else why it does nothing."""

    move: Move | None
    seat: int | None
    redo_seat: int | None  # That of the move that waits, which the clicker may make instead.
    why_not: str
    is_unplanned: bool  # It would add a card to a row, so the clicker asks first.


def table_view(table: Table) -> dict[str, Any]:
    setup = table.setup
    picking = read_picking(table, asked())
    since = position_of(table).query["since"] if setup.lesson else []
    query = {**table_query(table), "since": since}
    ongoing = {**query, "lesson": after_a_move(setup.lesson)}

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
        "banner": banner("deal.page", query, table),
        "notes": notes,
        "notice": notice(setup),
        "result": result(table),
        "has_answers": bool(setup.event or setup.hides_scores),
        # While this stays the same, so does her choice to hide the answers or reveal them.
        "question": f"{table.seed} {len(setup.made)} {setup.lesson} {setup.event}",
        "has_no_hands": setup.panel == "odds" and not table.in_hands(),
        "sizing": sizing,
        "links": links(setup, query, on_a_new_deal(table) if setup.lesson else {}),
        "picking": picking,
        "pile": [table.laid_cards.of(card) for card in table.pile],
        "ongoing": ongoing,
        "seats": seat_views(table, sizing, chances, picking),
        "controls": controls(table, ongoing),
        "clicker": clicker(table),
        # A new move drops those that wait, unless it is the very one that is next.
        "carried": {**ongoing, "move": setup.made, "at": []},
        "redo": waiting_move(table),
        "redone": after(ongoing, len(table.moves_made) + 1),
    }
    if setup.hides_deck:
        return values
    if setup.panel == "python":
        values["listing"] = highlighted(*listing(table))
        values["program_file"] = link("deal_copies.program", query)
    elif setup.panel == "odds":
        values |= odds_view(table, query)
    return values


def notice(setup: Setup) -> str:
    """Say what the link to this table had to change, if it says that it changed something."""
    sentences = []
    if "fewer_cards" in asked():
        each = counted(setup.n, "card")
        sentences.append(f"Each player has {each}, since the deck has too few for more.")
    if "moves_dropped" in asked():
        sentences.append("The old moves do not fit this setup, so they were dropped.")
    return " ".join(sentences)


def clicker(table: Table) -> Clicker:
    waiting = waiting_move(table)
    try:
        move, why_not = next_move(table), ""
    except ImpossibleMove as reason:
        move, why_not = None, sentence(f"there is nothing more to show or draw: {reason}")
    return Clicker(
        move,
        seat=move.seat if isinstance(move, SeatMove) else None,
        redo_seat=waiting.seat if isinstance(waiting, SeatMove) else None,
        why_not=why_not,
        is_unplanned=table.setup.row
        and isinstance(move, Draw)
        and not table.has_stacked_card_next(),
    )


def seat_views(table: Table, sizing: Sizing, chances: bool, picking: Picking) -> list[SeatView]:
    score, event, best = table.setup.score, table.setup.event_cards, table.best()
    has_odds = chances and table.deck and not table.unseen().is_given_away
    unseen = table.unseen().cards if has_odds else []
    click = picking.at_card if picking.is_on else partial(card_move, table)
    views, tallies = [], final_tallies(table)
    for number, seat in enumerate(table.seats):
        cards = [
            CardView(
                laid.number,
                render_card(laid.card, laid.card in event) if laid.face_up else render_back(),
                click(number, index),
            )
            for index, laid in enumerate(seat.laid_cards)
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
                final_tally=tallies[seat],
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
