"""The moves. To add one, write its class and list it in MOVES."""

import re
from typing import ClassVar

from app.game.move import CardMove, ImpossibleMove, Move, SeatMove, TableMove
from app.game.seat import Place
from app.game.setup import Setup
from app.game.table import Step, Table
from app.wording import either


class Draw(SeatMove):
    spelling = "draw.{seat}"
    label = "Draw"

    def obstacle(self, table: Table) -> str | None:
        return super().obstacle(table) or (None if table.deck else "the deck is empty")

    def effect(self, table: Table) -> Step:
        seat = table.seats[self.seat]
        place = table.lay(table.deck.deal_card())
        seat.receive(place)
        table.turn = (self.seat + 1) % len(table.seats)
        drawn = f"the {place.card}" if place.face_up else "a card, face down"
        python = f"players[{self.seat}].give_card(deck.deal_card())"
        return Step(f"{seat.name} draws {drawn}.", [python])


class Play(CardMove):
    spelling = "play.{seat}.{index}"
    label = "Play"

    @staticmethod
    def is_for(place: Place) -> bool:
        return place.face_up

    def effect(self, table: Table) -> Step:
        seat = table.seats[self.seat]
        card = seat.give_up(self.index)
        table.pile.append(card)
        python = f"pile.append(players[{self.seat}].hand.play_card({self.index}))"
        return Step(f"{seat.name} plays the {card}.", [python], uses_pile=True)


class Show(CardMove):
    spelling = "show.{seat}.{index}"
    label = "Show"

    @staticmethod
    def is_for(place: Place) -> bool:
        return not place.face_up

    def effect(self, table: Table) -> Step:
        seat = table.seats[self.seat]
        place = seat.places[self.index]
        place.face_up = True
        python = f"# players[{self.seat}] turns card {self.index} face up."
        return Step(f"{seat.name} shows the {place.card}.", [python])


class ShowAll(TableMove):
    spelling = "show"
    label = "Show all"
    name = "show-all"

    def needless(self, table: Table) -> str | None:
        return None if table.face_down() else "no card is face down"

    def suits(self, setup: Setup) -> bool:
        return setup.facedown

    def effect(self, table: Table) -> Step:
        for place in table.face_down():
            place.face_up = True
        return Step("All cards are face up.", ["# All cards are turned face up."])


class Sort(TableMove):
    """Sorting a hand with a card face down would give that card away, so it is left alone."""

    by: ClassVar[str]
    is_rare = True

    def needless(self, table: Table) -> str | None:
        if any(len(seat.places) > 1 and seat.all_face_up for seat in table.seats):
            return None
        return "no hand of two or more cards is all face up"

    def effect(self, table: Table) -> Step:
        numbers = [number for number, seat in enumerate(table.seats) if seat.all_face_up]
        for number in numbers:
            table.seats[number].sort(self.by)
        if not numbers:
            python = ["# No hand is all face up, so none is sorted."]
        elif len(numbers) == len(table.seats):
            python = ["for player in players:", f"    player.hand.sort(by={self.by!r})"]
        else:
            python = [f"for seat in {numbers}:", f"    players[seat].hand.sort(by={self.by!r})"]
        return Step(f"Face-up hands are sorted by {self.by}.", python)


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
    is_rare = True

    def obstacle(self, table: Table) -> str | None:
        if not table.pile:
            return "the pile is empty"
        # The class knows that no returned card is face down, so the odds would not be a count.
        if table.face_down():
            return "a card is face down; show all cards first"
        return None

    def effect(self, table: Table) -> Step:
        for card in table.pile:
            table.deck.add_card(card)
        table.pile.clear()
        seed = f"{table.seed}/{len(table.steps)}"
        table.deck.shuffle(seed)
        python = ["while pile:", "    deck.add_card(pile.pop(0))", f"deck.shuffle({seed!r})"]
        return Step("The pile is shuffled back into the deck.", python, uses_pile=True)


MOVES: list[type[Move]] = [Draw, Play, Show, ShowAll, SortByRank, SortBySuit, Return]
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
    raise ImpossibleMove(f"a move is {either(spellings)}, with seat S and card I counted from 0")
