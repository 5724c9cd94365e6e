import random


class Card:
    def __init__(self, rank, suit):
        self.r = rank
        self.s = suit
        self.assignColor()
        self.assignIcon()

    def assignColor(self):
        if self.s == "D" or self.s == "H":
            self.color = "red"
        elif self.s == "S" or self.s == "C":
            self.color = "black"
        else:
            raise Exception("thats not a suit")

    def assignIcon(self):
        if self.s == "D":
            self.icon = "&diamondsuit;"
        if self.s == "H":
            self.icon = "&hearts;"
        if self.s == "S":
            self.icon = "&spadesuit;"
        if self.s == "C":
            self.icon = "&clubsuit;"

    def render(self):
        return '<font size="6" color="' + self.color + '">[' + self.r + " " + self.icon + "]</font>"


class Deck:
    def __init__(self):
        self.pile = []
        self.createCards()
        self.shuffle()

    def createCards(self):
        self.pile.clear()
        for s in "DHSC":
            for n in range(2, 11):
                self.pile.append(Card(str(n), s))
            for letter in "JQKA":
                self.pile.append(Card(letter, s))

    def shuffle(self):
        random.shuffle(self.pile)

    def getCard(self):
        c = random.choice(self.pile)
        self.pile.remove(c)
        return c

    def getNumCards(self):
        return len(self.pile)


class Player:
    def __init__(self, name):
        self.playerName = name
        self.myCards = []

    def giveCard(self, card):
        self.myCards.append(card)

    def getName(self):
        return self.playerName

    def render(self):
        if len(self.myCards) == 0:
            return "No Cards"
        html = ""
        for c in self.myCards:
            if html != "":
                html = html + " "
            html = html + c.render()
        return html
