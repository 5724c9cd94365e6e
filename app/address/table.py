"""The address of a table: to a Setup and back, and on to the table after its moves."""

from collections import Counter
from dataclasses import replace
from math import ceil
from typing import Any

from app.address.deck import check_deck, check_score, more_decks, score_with
from app.address.parameters import HANDS, OF_A_TABLE, TOP, N
from app.address.query import Query, write_query
from app.address.refusal import Fix, Refusal
from app.address.signature import Signature
from app.domain import Card
from app.table.move import ImpossibleMove
from app.table.moves import read_move
from app.table.setup import Setup
from app.table.table import Table
from app.wording import counted, quoted

MAX_MOVE_BYTES = 25_000  # More than 1,000 of the longest move need.


def checked_setup(**values: Any) -> Setup:
    """Make a Setup, or refuse parameters that do not agree with one another."""
    values["score"] = score_with(values["values"], values["score"])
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
    check_waiting_moves(setup)
    check_deck(setup)
    check_score(setup.score, setup.event)
    check_named_cards(setup)
    check_enough_cards(setup)
    return setup if setup.at is None or setup.waiting else replace(setup, at=None)


TABLE = Signature(OF_A_TABLE, checked_setup)


def check_waiting_moves(setup: Setup) -> None:
    """Refuse waiting moves that are too long for the page's links to carry."""
    if setup.waiting and len(write_query({"move": setup.move})) > MAX_MOVE_BYTES:
        raise Refusal(
            "move",
            f"move takes over {MAX_MOVE_BYTES:,} bytes, so some of those that wait are not moves.",
            [Fix("Drop the moves that wait", {"move": setup.made, "at": []})],
        )


def check_named_cards(setup: Setup) -> None:
    if len(setup.hands) > len(setup.players):
        raise HANDS.refusal(
            f"names cards for seat number {len(setup.hands)}, but the table has "
            f"{counted(len(setup.players), 'player')}. Each semicolon goes on to the next player."
        )
    named: Counter[Card] = Counter()
    for parameter, cards in [(HANDS, sum(setup.hands, ())), (TOP, setup.top)]:
        named.update(cards)
        for card in dict.fromkeys(cards):
            copies = setup.one_deck.count(card)
            if not copies:
                raise parameter.refusal(f"has {card.code}, but this deck has no {card}.")
            if named[card] > copies * setup.decks:
                raise parameter.refusal(
                    f"has {card.code}, but the {card} is named {named[card]} times in all, "
                    f"and the deck has {copies * setup.decks}.",
                    more_decks(setup, ceil(named[card] / copies)),
                )


def check_enough_cards(setup: Setup) -> None:
    seats, left = len(setup.dealt_to), setup.cards_to_deal
    needed, named = seats * setup.n, setup.deck_size - left
    if needed <= left:
        return
    each = left // seats
    fixes = more_decks(setup, ceil((needed + named) / len(setup.one_deck)))
    if each:
        fixes.append(Fix(f"Deal {each} each", {"n": [str(each)]}))
    raise Refusal(
        "n",
        f"n is {setup.n}, which takes {counted(needed, 'card')} for {counted(seats, 'player')}, "
        f"but the deck has {left:,}{' besides those named' if named else ''}. "
        f"The most is {each} each.",
        fixes,
    )


def fewer_cards(query: Query) -> Query:
    """Return the changes that lower `n` to what the deck allows, or none if it allows `n`.

    It is never lowered past 1. `fewer_cards` tells the page to say what was done.
    """
    setup = TABLE.read({**query, "n": ["0"]})
    wanted = N.read(query["n"]) if query.get("n") else N.default
    most = max(setup.cards_to_deal // max(len(setup.dealt_to), 1), 1)
    if wanted <= most or not setup.dealt_to:
        return {}
    return {"n": [str(most)], "fewer_cards": ["yes"]}


def make_moves(table: Table) -> None:
    """Make each move that the table's address lists, and refuse the first that cannot be made."""
    setup = table.setup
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


def table_query(table: Table) -> Query:
    """The query that replays this very table, even if its seed was a fresh one."""
    return TABLE.write(table.setup) | {"seed": [table.seed]}
