"""Which move a click or a clicker makes, as the table stands."""

from app.table.move import ImpossibleMove, Move
from app.table.moves import CARD_MOVES, read_move
from app.table.round_moves import NextRound
from app.table.seat_moves import Draw, Show
from app.table.table import Table


def card_move(table: Table, seat: int, index: int) -> Move | None:
    """What a click on a card does."""
    laid = table.seats[seat].laid_at(index)
    for kind in CARD_MOVES:
        if kind.is_for(laid, table.setup) and table.in_play:
            return kind(seat, index)
    return None


def waiting_move(table: Table) -> Move | None:
    """The move that Redo would make, if there is one and it can be read."""
    try:
        return read_move(table.setup.waiting[0]) if table.setup.waiting else None
    except ImpossibleMove:
        return None


def next_move(table: Table) -> Move:
    """What a clicker does with no move waiting: show a card, draw in turn, or deal a round.

    With nothing left to do, it raises an ImpossibleMove that says why.
    """
    move = first_to_show(table) or next_to_draw(table) or NextRound()
    if reason := move.why_not_offered(table):
        raise ImpossibleMove(reason)
    return move


def first_to_show(table: Table) -> Move | None:
    for number, seat in enumerate(table.seats):
        for index, laid in enumerate(seat.laid_cards):
            if not laid.face_up:
                return Show(number, index)
    return None


def next_to_draw(table: Table) -> Move | None:
    """Return the next draw, or None if the game has rounds and this one is over."""
    setup = table.setup
    if setup.rounds and not (setup.score.can_bust and table.deck):
        return None
    # One more card would upset a fair comparison, unless the teacher stacked it to be drawn.
    in_turn = [*range(table.turn, len(table.seats)), *range(table.turn)]
    if setup.best and not setup.score.can_bust:
        if not table.has_stacked_card_next():
            raise ImpossibleMove("the hands are there to be compared")
        in_turn.sort(key=lambda number: len(table.seats[number].hand))
    for number in in_turn:
        if not (reason := setup.score.stands(table.seats[number].hand)):
            return Draw(number)
    if setup.rounds:
        return None
    raise ImpossibleMove(f"every hand {reason}")
