"""The moves of the whole table."""

from itertools import groupby
from typing import ClassVar

from app.table.move import TableMove
from app.table.setup import Setup
from app.table.table import MadeMove, Table


class ShowAll(TableMove):
    spelling = "show"
    label = "Show all"
    name = "show-all"

    def needless(self, table: Table) -> str | None:
        return None if table.face_down() else "no card is face down"

    def is_on_rail(self, setup: Setup) -> bool:
        return setup.facedown and not (setup.row or setup.rounds)

    def effect(self, table: Table) -> MadeMove:
        for laid in table.face_down():
            laid.turn_up()
        return MadeMove("All cards are face up.", ["# All cards are turned face up."])


class HideAll(TableMove):
    spelling = "hide"
    label = "Hide all"
    name = "hide-all"

    def needless(self, table: Table) -> str | None:
        return None if any(laid.face_up for laid in table.in_hands()) else "no card is face up"

    def is_on_rail(self, setup: Setup) -> bool:
        return setup.row and not setup.rounds

    def effect(self, table: Table) -> MadeMove:
        in_pile = set(map(id, table.pile))  # Only these stay face up.
        for laid in table.laid_cards:
            laid.face_up = id(laid.card) in in_pile
        return MadeMove("All cards are face down.", ["# All cards are turned face down."])


class Sort(TableMove):
    """Sorts each hand that is all face up. Sorting any other would give a card away."""

    by: ClassVar[str]

    def needless(self, table: Table) -> str | None:
        if any(len(seat.hand) > 1 and seat.all_face_up for seat in table.seats):
            return None
        return "no hand of two or more cards is all face up"

    def effect(self, table: Table) -> MadeMove:
        numbers = table.face_up_seats()
        for number in numbers:
            table.seats[number].hand.sort(by=self.by)
        if not numbers:
            python = ["# No hand is all face up, so none is sorted."]
        elif len(numbers) == len(table.seats):
            python = ["for player in players:", f"    player.hand.sort(by={self.by!r})"]
        else:
            python = [*loop_over(numbers, table), f"    players[seat].hand.sort(by={self.by!r})"]
        return MadeMove(f"Face-up hands are sorted by {self.by}.", python)


def loop_over(numbers: list[int], table: Table) -> list[str]:
    """Write the head of a loop over seats. A long list gets a name, for the next sort to reuse."""
    if len(numbers) <= 8:
        return [f"for seat in {numbers}:"]
    naming = [] if numbers == table.named_seats else [f"face_up = {in_runs(numbers)}"]
    table.named_seats = numbers
    return [*naming, "for seat in face_up:"]


def in_runs(numbers: list[int]) -> str:
    """A list in Python, with a range for each long run: [0, *range(2, 200)]."""
    parts = []
    for _, pairs in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [f"*range({run[0]}, {run[-1] + 1})"] if len(run) > 5 else list(map(str, run))
    return f"[{', '.join(parts)}]"


class SortByRank(Sort):
    spelling = "sort.rank"
    label = "Sort by rank"
    name = "sort-rank"
    by = "rank"


class SortBySuit(Sort):
    spelling = "sort.suit"
    label = "Sort by suit"
    name = "sort-suit"
    by = "suit"


class Return(TableMove):
    spelling = name = "return"
    label = "Return pile"

    def obstacle(self, table: Table) -> str | None:
        if not table.pile:
            return "the pile is empty"
        # The class knows that no returned card is face down, so the odds would not be a count.
        if table.face_down():
            return "a card is face down; show all cards first"
        return None

    def effect(self, table: Table) -> MadeMove:
        for card in table.pile:
            table.deck.add_card(card)
            table.laid_cards.forget(card)
        table.pile.clear()
        seed = f"{table.seed}/{len(table.moves_made)}"
        table.deck.shuffle(seed)
        python = ["while pile:", "    deck.add_card(pile.pop(0))", f"deck.shuffle({seed!r})"]
        return MadeMove("The pile is shuffled back into the deck.", python, uses_pile=True)
