from random import *


class Card:
    def __init__(self, suit, rank, value):
        self.suit = suit
        self.rank = rank
        self.value = value

    def __str__(self):
        return "{} of {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        self.__cards = []
        self.__left = 0
        self.__k = 0
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            value = 0
            for rank in [
                "Ace",
                "2",
                "3",
                "4",
                "5",
                "6",
                "7",
                "8",
                "9",
                "10",
                "Jack",
                "Queen",
                "King",
            ]:
                if rank == "Ace":
                    value = 1
                else:
                    value = value + 1
                self.__cards.append(Card(suit, rank, value))
                self.__left += 1

    def Shuffle(self):
        shuffle(self.__cards)

    def dealCard(self):
        c = self.__cards[-1]
        self.__cards.remove(c)
        self.__left -= 1
        return c

    def count(self):
        return self.__left

    def __iter__(self):
        self.__k = 0
        return self

    def __next__(self):
        if self.__k < self.__left:
            c = self.__cards[self.__k]
            self.__k += 1
            return c
        else:
            raise StopIteration


class Hand:
    def __init__(self):
        self.__cards = []
        self.__k = 0

    def addCard(self, card):
        self.__cards.append(card)

    def playCard(self, index=0):
        return self.__cards.pop(index)

    def count(self):
        return len(self.__cards)

    def totalPoints(self):
        pts = 0
        for c in self.__cards:
            pts = pts + c.value
        return pts

    def __iter__(self):
        self.__k = 0
        return self

    def __next__(self):
        if self.__k < len(self.__cards):
            c = self.__cards[self.__k]
            self.__k += 1
            return c
        else:
            raise StopIteration
