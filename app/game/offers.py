"""Which move a click or a clicker makes, as the table stands."""

from app.game.move import Move
from app.game.moves import CARD_MOVES, Draw, Show
from app.game.table import Table


def if_offered(table: Table, move: Move) -> Move | None:
    return move if move.is_offered(table) else None


def card_move(table: Table, seat: int, index: int) -> Move | None:
    """What a click on a card does."""
    for kind in CARD_MOVES:
        if move := if_offered(table, kind(seat, index)):
            return move
    return None


def next_move(table: Table) -> Move | None:
    """What a clicker does next: show the first face-down card, or else draw in turn."""
    for number, seat in enumerate(table.seats):
        for index, place in enumerate(seat.places):
            if not place.face_up:
                return if_offered(table, Show(number, index))
    return if_offered(table, Draw(table.turn))
