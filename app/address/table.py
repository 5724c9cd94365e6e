"""The address of a table: to a Setup and back, and on to the table after its moves."""

from dataclasses import replace
from typing import Any

from app.address.parameters import DECKS, OF_A_TABLE, ONLY
from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.address.signature import Signature
from app.game.move import ImpossibleMove
from app.game.moves import read_move
from app.game.setup import Setup
from app.game.table import Table
from app.wording import counted, quoted


def checked_setup(**values: Any) -> Setup:
    """A setup whose parameters agree with one another."""
    setup = Setup(**values)
    if setup.move and setup.seed is None:
        raise Refusal(
            "move",
            f"move {quoted(setup.move[0])} needs a seed, since without one each load "
            "deals other cards.",
            [Fix("Deal afresh, with no moves", {"move": [], "at": []})],
        )
    if setup.at is not None and setup.at > len(setup.move):
        moves = counted(len(setup.move), "move")
        raise Refusal("at", f"at is {setup.at}, but the address has {moves}.")
    check_enough_cards(setup)
    return setup if setup.at is None or setup.waiting else replace(setup, at=None)


TABLE = Signature(OF_A_TABLE, checked_setup)


def check_enough_cards(setup: Setup) -> None:
    seats = len(setup.players)
    needed = seats * setup.n
    if needed <= setup.deck_size:
        return
    decks = -(-needed // len(setup.only.cards))
    each = setup.deck_size // seats
    # The deck may be small only because its words were not read as she meant them.
    readings = setup.only.readings
    fixes = [ONLY.use(one.text) for one in readings if len(one.cards) > len(setup.only.cards)]
    if decks <= DECKS.high:
        fixes.append(Fix(f"Use {decks} decks", {"decks": [str(decks)]}))
    if each:
        fixes.append(Fix(f"Deal {each} each", {"n": [str(each)]}))
    raise Refusal(
        "n",
        f"n is {setup.n}, which takes {counted(needed, 'card')} for {counted(seats, 'player')}, "
        f"but the deck has {setup.deck_size:,}. The most is {each} each.",
        fixes,
        readings,
    )


def played_table(setup: Setup) -> Table:
    """Deal, and make each move in turn."""
    table = Table(setup)
    for made, text in enumerate(setup.made):
        try:
            read_move(text).make(table)
        except ImpossibleMove as reason:
            before = {"move": setup.move[:made], "at": []}
            raise Refusal(
                "move",
                f"move {made + 1}, {quoted(text)}, cannot be made: {reason}.",
                [Fix(f"See the table before move {made + 1}", before)],
            ) from None
    return table


def table_query(table: Table) -> Query:
    """The query that replays this very table, even if its seed was a fresh one."""
    return TABLE.write(table.setup) | {"seed": [table.seed]}
