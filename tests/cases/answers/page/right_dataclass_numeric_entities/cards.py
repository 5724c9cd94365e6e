import itertools
import random
from dataclasses import dataclass, field

import suits


@dataclass
class Card:
    rank: str
    suit: str

    def __post_init__(self):
        if self.suit not in suits.LOOKS:
            raise suits.BadSuit(self.suit)
        self.assignColor()
        self.assignIcon()

    def assignColor(self):
        self.color = suits.LOOKS[self.suit].color

    def assignIcon(self):
        self.icon = suits.LOOKS[self.suit].entity

    def render(self):
        return f"<span style='border:1px solid gray;padding:4px;color:{self.color}'><b>{self.rank}</b>{self.icon}</span>"


class Deck:
    def __init__(self):
        self.createCards()
        self.shuffle()

    def createCards(self):
        ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
        self._cards = [Card(*pair) for pair in itertools.product(ranks, suits.LOOKS)]

    def shuffle(self):
        random.shuffle(self._cards)

    def getCard(self):
        return self._cards.pop()

    def getNumCards(self):
        return len(self._cards)


@dataclass
class Player:
    name: str
    hand: list = field(default_factory=list)

    def giveCard(self, card):
        self.hand.append(card)

    def getName(self):
        return self.name

    def render(self):
        return " ".join(map(Card.render, self.hand)) or "No Cards"
