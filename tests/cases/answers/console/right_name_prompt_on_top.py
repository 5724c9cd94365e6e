player = input("Your name? ")
import random


class Card:
    def __init__(self, suit, rank, value):
        self.suit = suit
        self.rank = rank
        self.value = value

    def __str__(self):
        return self.rank + " of " + self.suit


class Deck:
    def __init__(self):
        self._pile = []
        for s in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            for n, r in enumerate("Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()):
                self._pile.append(Card(s, r, n + 1))

    def Shuffle(self):
        random.shuffle(self._pile)

    def dealCard(self):
        return self._pile.pop()

    def count(self):
        return len(self._pile)

    def __iter__(self):
        self._at = 0
        return self

    def __next__(self):
        if self._at >= len(self._pile):
            raise StopIteration
        self._at += 1
        return self._pile[self._at - 1]


class Hand:
    def __init__(self):
        self._held = []

    def addCard(self, card):
        self._held.append(card)

    def playCard(self, index=0):
        return self._held.pop(index)

    def count(self):
        return len(self._held)

    def totalPoints(self):
        return sum(c.value for c in self._held)

    def __iter__(self):
        self._at = 0
        return self

    def __next__(self):
        if self._at >= len(self._held):
            raise StopIteration
        self._at += 1
        return self._held[self._at - 1]
