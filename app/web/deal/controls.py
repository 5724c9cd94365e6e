"""A table's links and buttons. No move adds or removes one, so none takes another's place."""

from typing import NamedTuple

from flask import url_for

from app.address.query import Query
from app.common.absent import in_the_form
from app.common.links import link, with_query
from app.table.move import Move
from app.table.moves import TABLE_MOVES
from app.table.setup import Setup
from app.table.table import Table
from app.teaching.groups.address import in_groups, setup_to_carry
from app.wording import sentence


class Links(NamedTuple):
    permalink: str
    share: str
    new_deal: str
    change_setup: str
    python: str
    odds: str
    groups: str
    move_cards: str
    stop_moving: str


class Control(NamedTuple):
    """A button that makes a move or follows a link. If it can do neither just now, it says why."""

    id: str
    label: str
    move: Move | None = None
    link: str | None = None
    why_not: str | None = None


class Controls(NamedTuple):
    on_rail: list[Control]
    in_menu: list[Control]


def links(setup: Setup, query: Query, lesson_afresh: Query) -> Links:
    table = url_for("deal.page")
    afresh = {**query, "seed": [], "move": [], "at": [], "revealed": [], **lesson_afresh}

    def toggle(panel: str) -> str:
        return with_query(table, {**query, "panel": [] if setup.panel == panel else [panel]})

    in_form = {**query, **in_the_form(*setup.whole_class), "revealed": []}
    if not setup.seed:  # The form then keeps these cards only if she is just correcting a name.
        in_form |= {"seed": [], "old_seed": query["seed"]}
    to_groups = {key: query[key] for key in ("players", "style", "colors")}
    if setup.away:
        to_groups |= in_groups(*setup.whole_class)
    to_groups["table"] = setup_to_carry({**query, "n": [str(setup.n)]})
    return Links(
        permalink=with_query(table, query),
        share=link("deal_copies.share", query),
        new_deal=with_query(table, afresh),
        change_setup=link("home.page", in_form),
        python=toggle("python"),
        odds=toggle("odds"),
        move_cards=with_query(table, {**query, "moving": ["yes"]}),
        stop_moving=with_query(table, {**query, "moving": []}),
        groups=link("groups.page", to_groups),
    )


def after(query: Query, count: int) -> Query:
    """Return the query for the same moves, with `count` of them made and the rest waiting."""
    return {**query, "at": [str(count)] if count < len(query["move"]) else []}


def move_control(table: Table, name: str, move: Move) -> Control:
    if reason := move.why_not_offered(table):
        return Control(name, move.label, why_not=sentence(reason))
    return Control(name, move.label, move)


def controls(table: Table, query: Query) -> Controls:
    made = len(table.moves_made)

    def go_to(count: int, name: str, label: str, why_not: str) -> Control:
        if count == made or not 0 <= count <= len(table.setup.move):
            return Control(name, label, why_not=why_not)
        return Control(name, label, link=link("deal.page", after(query, count)))

    on_rail: list[Control] = []
    in_menu: list[Control] = []
    for move in TABLE_MOVES:
        if move.has_button(table.setup):
            place = on_rail if move.is_on_rail(table.setup) else in_menu
            place.append(move_control(table, move.name, move))
    on_rail.append(go_to(made - 1, "undo", "Undo", "There is no move to undo."))
    on_rail.append(go_to(made + 1, "redo", "Redo", "There is no move to redo."))
    in_menu.append(go_to(0, "start-again", "Start again", "This is the start of the deal."))
    return Controls(on_rail, in_menu)
