"""Moving a card: pick it up, and then choose where it goes.

What has been picked up is in the address, so that it works with no script. It is no part of the
table: the link to the table leaves it out, and a pick that makes no sense is no pick.
"""

from dataclasses import dataclass
from typing import NamedTuple

from app.address.query import Query
from app.table.move import Move
from app.table.seat_moves import Give, Hide, Play, Show, Swap, Take
from app.table.table import Table
from app.wording import either, sentence

PILE = "pile"


class Pick(NamedTuple):
    """A press that picks something up or, with no `where`, puts it down."""

    label: str
    where: str = ""


@dataclass(frozen=True)
class Picking:
    table: Table
    stays_on: bool  # Whether the page asks for another card after each move, until Done.
    card: tuple[int, int] | None = None  # Its seat and index.
    pile: bool = False

    @property
    def has_pick(self) -> bool:
        return bool(self.card or self.pile)

    @property
    def is_on(self) -> bool:
        return self.stays_on or self.has_pick

    @property
    def is_offered(self) -> bool:
        """Whether cards can be picked up. In a row they always can, by their numbers."""
        return self.is_on or self.table.setup.row

    @property
    def prompt(self) -> str:
        if self.pile:
            return "Who takes the pile?"
        if not self.card:
            return "Choose a card to move" + (", or the pile." if self.table.pile else ".")
        seat = self.table.seats[self.card[0]]
        ways = []
        if len(seat.hand) > 1:
            ways.append("swap within the hand")
        if len(self.table.seats) > 1:
            ways.append("give it to a player")
        laid = seat.laid_at(self.card[1])
        card = laid if laid.face_up else "this card"
        return f"Where does {card} go? {sentence(either([*ways, 'play it']))}"

    def at_card(self, seat: int, index: int) -> Move | Pick | None:
        if not self.has_pick:
            return Pick("Move", f"{seat}.{index}") if self.table.in_play else None
        if self.card == (seat, index):
            return Pick("Put down")
        return Swap(*self.card, index) if self.card and self.card[0] == seat else None

    def at_seat(self, seat: int) -> Move | None:
        if self.card and self.card[0] != seat:
            return Give(*self.card, seat)
        return Take(seat) if self.pile else None

    def at_pile(self) -> Move | Pick | None:
        if self.card:
            return Play(*self.card)
        if self.pile:
            return Pick("Put down")
        return Pick("Move", PILE) if self.table.pile and self.table.in_play else None

    def turning(self) -> Move | None:
        if not self.card:
            return None
        seat, index = self.card
        if self.table.seats[seat].laid_at(index).face_up:
            return Hide(seat, index)
        return Show(seat, index)


def read_picking(table: Table, query: Query) -> Picking:
    stays_on = table.in_play and bool(table.setup.moving)
    if not (table.in_play and "pick" in query):
        return Picking(table, stays_on)
    cards = {
        f"{number}.{index}": (number, index)
        for number, seat in enumerate(table.seats)
        for index in range(len(seat.hand))
    }
    where = query["pick"][0]
    return Picking(table, stays_on, cards.get(where), where == PILE and bool(table.pile))
