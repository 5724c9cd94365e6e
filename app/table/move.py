"""What every move has in common. moves.py lists the moves themselves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from app.table.seat import LaidCard
from app.table.setup import Setup
from app.table.table import MadeMove, Table
from app.wording import counted


class ImpossibleMove(Exception):
    """Says why a move cannot be made."""


@dataclass
class Move(ABC):
    """Something done at a table. Its fields are numbers, and its spelling names them."""

    spelling: ClassVar[str]
    label: ClassVar[str]  # On its button.

    def obstacle(self, table: Table) -> str | None:
        """Why the move cannot be made, if it cannot."""
        return None

    def needless(self, table: Table) -> str | None:
        """Why the move is not offered, although an address may make it."""
        return None

    @abstractmethod
    def effect(self, table: Table) -> MadeMove:
        """Change the table, and say what was done."""

    def why_not_offered(self, table: Table) -> str | None:
        if not table.in_play:
            return "this deal has had all its moves"
        return self.obstacle(table) or self.needless(table)

    def make(self, table: Table) -> None:
        if obstacle := self.obstacle(table):
            raise ImpossibleMove(obstacle)
        table.moves_made.append(self.effect(table))

    def __str__(self) -> str:
        return self.spelling.format_map(vars(self))


def missing_seat(table: Table, seat: int) -> str | None:
    last = len(table.seats) - 1
    return f"there is no seat {seat}; the last is {last}" if seat > last else None


def missing_card(table: Table, seat: int, index: int) -> str | None:
    held = len(table.seats[seat].hand)
    if index >= held:
        return f"there is no card {index}; seat {seat} holds {counted(held, 'card')}, from 0"
    return None


@dataclass
class SeatMove(Move):
    """A move by one seat."""

    seat: int

    def obstacle(self, table: Table) -> str | None:
        return missing_seat(table, self.seat)


@dataclass
class CardMove(SeatMove):
    """A move of one card in a hand."""

    index: int

    @staticmethod
    def is_for(laid: LaidCard, setup: Setup) -> bool:
        """Whether a click on a card that lies so makes this move."""
        return False

    def obstacle(self, table: Table) -> str | None:
        return super().obstacle(table) or missing_card(table, self.seat, self.index)


class TableMove(Move):
    """A move of the whole table. It has a button on the rail, or in the rail's menu."""

    name: ClassVar[str]  # The button's id.

    def has_button(self, setup: Setup) -> bool:
        return True

    def is_on_rail(self, setup: Setup) -> bool:
        """Whether its button is on the rail, and not in the menu. Only the setup decides that."""
        return False
