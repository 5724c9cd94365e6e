# Right mark: 19 of 20, as given. The slip is the class attribute hand = []. 'Look at' names render,
# which is right as it is, and there is no hint.
import random


class Card:
    def __init__(self, rank, suit):
        if suit not in ["D", "H", "S", "C"]:
            raise Exception("bad suit")
        self.rank = rank
        self.suit = suit
        self.assignColor()
        self.assignIcon()

    def assignColor(self):
        if self.suit == "D" or self.suit == "H":
            self.color = "red"
        else:
            self.color = "black"

    def assignIcon(self):
        self.icon = {"D": "&diams;", "H": "&hearts;", "S": "&spades;", "C": "&clubs;"}[self.suit]

    def render(self):
        return f'<span style="color: {self.color}">{self.rank}{self.icon}</span>'


class Deck:
    def __init__(self):
        self.cards = []
        self.createCards()
        self.shuffle()

    def createCards(self):
        for s in "DHSC":
            for r in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
                self.cards.append(Card(r, s))

    def shuffle(self):
        random.shuffle(self.cards)

    def getCard(self):
        return self.cards.pop()

    def getNumCards(self):
        return len(self.cards)


class Player:
    hand = []

    def __init__(self, name):
        self.name = name

    def giveCard(self, card):
        self.hand.append(card)

    def getName(self):
        return self.name

    def render(self):
        if len(self.hand) == 0:
            return "No Cards"
        return " ".join(c.render() for c in self.hand)
