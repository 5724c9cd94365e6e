"""All the moves, and how they are spelled. To add one, write its class and list it in MOVES."""

import re

from app.table.move import CardMove, ImpossibleMove, Move, TableMove
from app.table.round_moves import NextRound, Point
from app.table.seat_moves import Draw, Give, Hide, Play, Show, Swap, Take
from app.table.table_moves import HideAll, Return, ShowAll, SortByRank, SortBySuit
from app.wording import either

MOVES: list[type[Move]] = [
    Draw, Play, Show, ShowAll, Hide, HideAll, Swap, Give, Take, SortByRank, SortBySuit, Return,
    Point, NextRound,
]  # fmt: skip
CARD_MOVES = [kind for kind in MOVES if issubclass(kind, CardMove)]
TABLE_MOVES = [kind() for kind in MOVES if issubclass(kind, TableMove)]

FIELD = re.compile(r"{(\w)\w*}")
PATTERNS = {
    kind: re.compile(FIELD.sub("([0-9]{1,9})", kind.spelling.replace(".", "[.]"))) for kind in MOVES
}


def read_move(text: str) -> Move:
    """The move that is spelled so.

    >>> read_move("play.1.0")
    Play(seat=1, index=0)
    """
    for kind, pattern in PATTERNS.items():
        if found := pattern.fullmatch(text):
            return kind(*map(int, found.groups()))
    spellings = [FIELD.sub(lambda field: field[1].upper(), kind.spelling) for kind in MOVES]
    raise ImpossibleMove(
        f"a move is {either(spellings)}, with seats S and T and cards I and J counted from 0"
    )
