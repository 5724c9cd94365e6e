# Right mark: 22 or 23 of 25, as given. The slip is that __iter__ does not reset the index. 'Look at'
# names __next__, which is right as it is, and there is no hint.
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
                if rank == "Ace":
                    value = 1
                elif rank == "Jack":
                    value = 11
                elif rank == "Queen":
                    value = 12
                elif rank == "King":
                    value = 13
                else:
                    value = int(rank)
                self.__cards.append(Card(suit, rank, value))

    def Shuffle(self):
        random.shuffle(self.__cards)

    def dealCard(self):
        return self.__cards.pop()

    def count(self):
        return len(self.__cards)

    def __iter__(self):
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
        return self

    def __next__(self):
        if self.__i >= len(self.__cards):
            raise StopIteration
        self.__i += 1
        return self.__cards[self.__i - 1]
