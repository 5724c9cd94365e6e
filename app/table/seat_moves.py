"""The moves of one seat, or of one of its cards."""

from dataclasses import dataclass

from app.table.move import CardMove, SeatMove, missing_card, missing_seat
from app.table.seat import LaidCard
from app.table.setup import Setup
from app.table.table import MadeMove, Table


class Draw(SeatMove):
    spelling = "draw.{seat}"
    label = "Draw"

    def obstacle(self, table: Table) -> str | None:
        return super().obstacle(table) or (None if table.deck else "the deck is empty")

    def effect(self, table: Table) -> MadeMove:
        seat = table.seats[self.seat]
        card = table.deck.deal_card()
        seat.give_card(card)
        table.turn = (self.seat + 1) % len(table.seats)
        drawn = f"the {card}" if table.laid_cards.of(card).face_up else "a card, face down"
        python = f"players[{self.seat}].give_card(deck.deal_card())"
        return MadeMove(f"{seat.name} draws {drawn}.", [python])


class Take(SeatMove):
    spelling = "take.{seat}"
    label = "Take"

    def obstacle(self, table: Table) -> str | None:
        return super().obstacle(table) or (None if table.pile else "the pile is empty")

    def effect(self, table: Table) -> MadeMove:
        seat = table.seats[self.seat]
        while table.pile:
            seat.give_card(table.pile.pop(0))
        python = ["while pile:", f"    players[{self.seat}].give_card(pile.pop(0))"]
        return MadeMove(f"{seat.name} takes the pile.", python, uses_pile=True)


class Play(CardMove):
    spelling = "play.{seat}.{index}"
    label = "Play"

    @staticmethod
    def is_for(laid: LaidCard, setup: Setup) -> bool:
        return laid.face_up and not setup.row

    def effect(self, table: Table) -> MadeMove:
        seat = table.seats[self.seat]
        card = seat.play_card(self.index)
        table.pile.append(card)
        table.laid_cards.of(card).turn_up()
        python = f"pile.append(players[{self.seat}].hand.play_card({self.index}))"
        return MadeMove(f"{seat.name} plays the {card}.", [python], uses_pile=True)


class Show(CardMove):
    spelling = "show.{seat}.{index}"
    label = "Show"

    @staticmethod
    def is_for(laid: LaidCard, setup: Setup) -> bool:
        return not laid.face_up

    def effect(self, table: Table) -> MadeMove:
        seat = table.seats[self.seat]
        laid = seat.laid_at(self.index)
        if not laid.face_up:
            table.looks += 1
        laid.turn_up()
        python = f"# players[{self.seat}] turns card {self.index} face up."
        return MadeMove(f"{seat.name} shows {laid}.", [python])


class Hide(CardMove):
    spelling = "hide.{seat}.{index}"
    label = "Hide"

    @staticmethod
    def is_for(laid: LaidCard, setup: Setup) -> bool:
        return laid.face_up and setup.row

    def effect(self, table: Table) -> MadeMove:
        seat = table.seats[self.seat]
        laid = seat.laid_at(self.index)
        said = f"{seat.name} hides {laid}."
        laid.face_up = False
        return MadeMove(said, [f"# players[{self.seat}] turns card {self.index} face down."])


@dataclass
class Swap(CardMove):
    spelling = "swap.{seat}.{index}.{j}"
    label = "Swap"

    j: int  # The other card's index.

    def obstacle(self, table: Table) -> str | None:
        itself = "a card cannot change places with itself" if self.index == self.j else None
        return super().obstacle(table) or missing_card(table, self.seat, self.j) or itself

    def effect(self, table: Table) -> MadeMove:
        seat, i, j = table.seats[self.seat], self.index, self.j
        said = f"{seat.name} swaps {seat.laid_at(i)} at {i} with {seat.laid_at(j)} at {j}."
        hand = seat.hand
        hand[i], hand[j] = hand[j], hand[i]
        table.swaps += 1
        python = [
            f"hand = players[{self.seat}].hand",
            f"hand[{i}], hand[{j}] = hand[{j}], hand[{i}]",
        ]
        return MadeMove(said, python)


@dataclass
class Give(CardMove):
    spelling = "give.{seat}.{index}.{to}"
    label = "Give"

    to: int

    def obstacle(self, table: Table) -> str | None:
        itself = "a seat cannot give a card to itself" if self.seat == self.to else None
        return super().obstacle(table) or missing_seat(table, self.to) or itself

    def effect(self, table: Table) -> MadeMove:
        giver, receiver = table.seats[self.seat], table.seats[self.to]
        card = giver.play_card(self.index)
        receiver.give_card(card)
        python = [
            f"card = players[{self.seat}].hand.play_card({self.index})",
            f"players[{self.to}].give_card(card)",
        ]
        return MadeMove(
            f"{giver.name} gives {table.laid_cards.of(card)} to {receiver.name}.", python
        )
