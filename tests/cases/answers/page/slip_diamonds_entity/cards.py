"""Classes for the web page card assignment"""

import random

SUIT_WORDS = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}
TEMPLATE = '<span style="font-size: 24px; color: {c}">{r}{i}</span>'


class Card:
    """A single card"""

    def __init__(self, rank, suit):
        if suit not in SUIT_WORDS.keys():
            raise ValueError("Invalid suit")
        self.rank = rank
        self.suit = suit
        self.color = None
        self.icon = None
        self.assignColor()
        self.assignIcon()

    def assignColor(self):
        self.color = "black"
        if self.suit in ["H", "D"]:
            self.color = "red"

    def assignIcon(self):
        self.icon = "&" + SUIT_WORDS[self.suit] + ";"

    def render(self):
        return TEMPLATE.format(c=self.color, r=self.rank, i=self.icon)


class Deck:
    """All of the cards"""

    def __init__(self):
        self.createCards()
        self.shuffle()

    def createCards(self):
        self.card_list = []
        for suit in SUIT_WORDS:
            for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
                self.card_list.append(Card(rank, suit))

    def shuffle(self):
        random.shuffle(self.card_list)

    def getCard(self):
        where = random.randrange(self.getNumCards())
        return self.card_list.pop(where)

    def getNumCards(self):
        return len(self.card_list)


class Player:
    """Somebody playing"""

    def __init__(self, name):
        self.name = name
        self.card_list = []

    def giveCard(self, card):
        self.card_list.append(card)

    def getName(self):
        return self.name

    def render(self):
        pieces = []
        for card in self.card_list:
            pieces.append(card.render())
        if pieces:
            return " ".join(pieces)
        else:
            return "No Cards"
