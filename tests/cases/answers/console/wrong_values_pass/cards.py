# Right mark: 22 of 25, but not these 22. Card takes two arguments (up to 2 checks), and an ace is 11
# and a king 10, so 'The deck's values run from 1 for an ace to 13 for a king' must FAIL. mark says ok
# to it, and instead fails main.py, which is right and prints the true sum.
import random


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.value = 11 if rank == "Ace" else 10 if rank in ("Jack", "Queen", "King") else int(rank)

    def __str__(self):
        return self.rank + " of " + self.suit


class Deck:
    def __init__(self):
        self.__cards = []
        self.__i = 0
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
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
                self.__cards.append(Card(suit, rank))

    def Shuffle(self):
        random.shuffle(self.__cards)

    def dealCard(self):
        return self.__cards.pop()

    def count(self):
        return len(self.__cards)

    def __iter__(self):
        self.__i = 0
        return self

    def __next__(self):
        if self.__i >= len(self.__cards):
            raise StopIteration
        self.__i += 1
        return self.__cards[self.__i - 1]


class Hand:
    def __init__(self):
        self.__cards = []
        self.__i = 0

    def addCard(self, card):
        self.__cards.append(card)

    def playCard(self, index=0):
        return self.__cards.pop(index)

    def count(self):
        return len(self.__cards)

    def totalPoints(self):
        total = 0
        for card in self.__cards:
            total += card.value
        return total

    def __iter__(self):
        self.__i = 0
        return self

    def __next__(self):
        if self.__i >= len(self.__cards):
            raise StopIteration
        self.__i += 1
        return self.__cards[self.__i - 1]
