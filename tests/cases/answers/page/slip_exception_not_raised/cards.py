from random import shuffle as mix


class Player:
    def __init__(self, name):
        self._name = name
        self._hand = []

    def getName(self):
        return self._name

    def giveCard(self, card):
        self._hand += [card]

    def render(self):
        if self._hand == []:
            return "No Cards"
        out = self._hand[0].render()
        for i in range(1, len(self._hand)):
            out += " " + self._hand[i].render()
        return out


class Card:
    icons = {"C": "&clubs;", "D": "&diams;", "H": "&hearts;", "S": "&spades;"}
    colors = {"C": "black", "D": "red", "H": "red", "S": "black"}

    def __init__(self, rank, suit):
        if not suit in Card.icons:
            ValueError("suit has to be D H S or C")
        self.rank = rank
        self.suit = suit
        self.assignColor()
        self.assignIcon()

    def assignColor(self):
        self.color = Card.colors.get(self.suit)

    def assignIcon(self):
        self.icon = Card.icons.get(self.suit)

    def render(self):
        return f'<b style="color:{self.color}">{self.rank}{self.icon}</b>'


class Deck:
    def __init__(self):
        self.createCards()
        self.shuffle()

    def createCards(self):
        self._deck = []
        for r in list("A23456789") + ["10"] + list("JQK"):
            self._deck.extend([Card(r, "C"), Card(r, "D"), Card(r, "H"), Card(r, "S")])

    def shuffle(self):
        mix(self._deck)

    def getCard(self):
        top = self._deck[0]
        del self._deck[0]
        return top

    def getNumCards(self):
        return len(self._deck)
