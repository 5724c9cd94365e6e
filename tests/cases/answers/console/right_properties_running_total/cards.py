"""Lab 6: composition."""

import random as rnd


class Card:
    """One playing card."""

    def __init__(self, suit, rank, value):
        self.__suit = suit
        self.__rank = rank
        self.value = value

    @property
    def suit(self):
        return self.__suit

    @suit.setter
    def suit(self, new):
        self.__suit = new

    @property
    def rank(self):
        return self.__rank

    @rank.setter
    def rank(self, new):
        self.__rank = new

    def __str__(self):
        return "{0.rank} of {0.suit}".format(self)


class Deck:
    """52 cards."""

    def __init__(self):
        self.__stack = list()
        self.__todo = list()
        self.__fill()

    def __fill(self):
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            for value in range(1, 14):
                rank = str(value)
                if value == 1:
                    rank = "Ace"
                if value > 10:
                    rank = ["Jack", "Queen", "King"][value - 11]
                self.__stack.append(Card(suit, rank, value))

    def Shuffle(self):
        self.__stack = rnd.sample(self.__stack, k=self.count())

    def dealCard(self):
        if not self.__stack:
            raise IndexError("the deck is empty")
        return self.__stack.pop()

    def count(self):
        return len(self.__stack)

    def __iter__(self):
        self.__todo = self.__stack[::-1]
        return self

    def __next__(self):
        if self.__todo:
            return self.__todo.pop()
        raise StopIteration


class Hand:
    """The cards that one player holds."""

    def __init__(self):
        self.__stack = list()
        self.__todo = list()
        self.__points = 0

    def addCard(self, card):
        self.__stack.append(card)
        self.__points += card.value

    def playCard(self, index=0):
        card = self.__stack.pop(index)
        self.__points -= card.value
        return card

    def count(self):
        return len(self.__stack)

    def totalPoints(self):
        return self.__points

    def __iter__(self):
        self.__todo = self.__stack[::-1]
        return self

    def __next__(self):
        if self.__todo:
            return self.__todo.pop()
        raise StopIteration
