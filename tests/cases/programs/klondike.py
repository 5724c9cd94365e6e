"""Lay out Klondike with enums and a dataclass, and make the easy moves."""

import random
from dataclasses import dataclass
from enum import Enum, IntEnum, auto


class Suit(Enum):
    CLUBS = auto()
    DIAMONDS = auto()
    HEARTS = auto()
    SPADES = auto()


Rank = IntEnum("Rank", "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING")


@dataclass
class Card:
    rank: Rank
    suit: Suit
    face_up: bool = False


class Game:
    def __init__(self):
        self.stock = [Card(r, s) for s in Suit for r in Rank]
        random.Random(8).shuffle(self.stock)
        self.waste = []
        self.foundations = {s: [] for s in Suit}
        self.tableau = [[] for _ in range(7)]
        for i in range(7):
            for j in range(i, 7):
                self.tableau[j].append(self.stock.pop())
            self.tableau[i][-1].face_up = True

    def send_home(self, pile):
        if pile and pile[-1].rank == len(self.foundations[pile[-1].suit]) + 1:
            card = pile.pop()
            self.foundations[card.suit].append(card)
            if pile:
                pile[-1].face_up = True

    def play(self):
        while self.stock:
            card = self.stock.pop()
            card.face_up = True
            self.waste.append(card)
            for pile in [self.waste, *self.tableau]:
                self.send_home(pile)
        print("Cards home:", sum(len(f) for f in self.foundations.values()))


game = Game()
game.play()
