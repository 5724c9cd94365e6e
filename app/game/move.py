"""What every move has in common. The moves themselves are in moves.py."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from app.game.seat import Place
from app.game.setup import Setup
from app.game.table import Step, Table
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
    def effect(self, table: Table) -> Step:
        """Change the table, and say what was done."""

    def why_not_offered(self, table: Table) -> str | None:
        if not table.in_play:
            return "this deal has had all its moves"
        return self.obstacle(table) or self.needless(table)

    def make(self, table: Table) -> None:
        if obstacle := self.obstacle(table):
            raise ImpossibleMove(obstacle)
        table.steps.append(self.effect(table))

    def __str__(self) -> str:
        return self.spelling.format_map(vars(self))


@dataclass
class SeatMove(Move):
    """A move by one seat."""

    seat: int

    def obstacle(self, table: Table) -> str | None:
        if self.seat >= len(table.seats):
            return f"there is no seat {self.seat}; the last is {len(table.seats) - 1}"
        return None


@dataclass
class CardMove(SeatMove):
    """A move of one card in a hand."""

    index: int

    @staticmethod
    @abstractmethod
    def is_for(place: Place) -> bool:
        """Whether a click on a card that lies so makes this move."""

    def obstacle(self, table: Table) -> str | None:
        if obstacle := super().obstacle(table):
            return obstacle
        held = len(table.seats[self.seat].places)
        if self.index >= held:
            cards = counted(held, "card")
            return f"there is no card {self.index}; seat {self.seat} holds {cards}, from 0"
        return None


class TableMove(Move):
    """A move of the whole table. It has a button on the rail, or in the rail's menu."""

    name: ClassVar[str]  # The button's id.
    is_rare: ClassVar[bool] = False  # Its button is in the menu.

    def suits(self, setup: Setup) -> bool:
        """Whether such a table has the button at all. No move adds or removes one."""
        return True
