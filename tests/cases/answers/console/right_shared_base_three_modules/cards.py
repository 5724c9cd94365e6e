from random import shuffle
from pile import Pile


class Card:
    def __init__(self, suit, rank, value):
        self.suit, self.rank, self.value = suit, rank, value

    def __str__(self):
        return " of ".join([self.rank, self.suit])


class Deck(Pile):
    SUITS = "Clubs Diamonds Hearts Spades".split()
    RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()
    NAMED = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}

    def __init__(self):
        super().__init__()
        for s in self.SUITS:
            for r in self.RANKS:
                if r in self.NAMED:
                    v = self.NAMED[r]
                else:
                    v = int(r)
                self._cards.append(Card(s, r, v))

    def Shuffle(self):
        shuffle(self._cards)

    def dealCard(self):
        return self._cards.pop()


class Hand(Pile):
    def addCard(self, card):
        self._cards.append(card)

    def playCard(self, index=0):
        return self._cards.pop(index)

    def totalPoints(self):
        return sum(c.value for c in self)
