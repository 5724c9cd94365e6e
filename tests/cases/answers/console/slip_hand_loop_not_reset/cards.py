# cards.py - Card, Deck and Hand
import random

FACES = ["Jack", "Queen", "King"]
RANK_NAMES = ["Ace"] + [str(n) for n in range(2, 11)] + FACES
SUIT_NAMES = ["Clubs", "Diamonds", "Hearts", "Spades"]


class Card:
    def __init__(self, suit, rank, value):
        self.suit = suit  # e.g. "Hearts"
        self.rank = rank  # e.g. "Jack"
        self.value = value  # e.g. 11

    def __str__(self):
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        self.__contents = []
        self.__cursor = 0
        for suit_name in SUIT_NAMES:
            for rank_name in RANK_NAMES:
                points = 1  # ace
                if rank_name in FACES:
                    points = FACES.index(rank_name) + 11
                elif rank_name.isnumeric():
                    points = int(rank_name)
                self.__contents.append(Card(suit_name, rank_name, points))

    def __iter__(self):
        self.__cursor = 0
        return self

    def __next__(self):
        rest = self.__contents[self.__cursor :]
        if rest == []:
            raise StopIteration
        self.__cursor += 1
        return rest[0]

    def count(self):
        return len(self.__contents)

    def Shuffle(self):
        # give each card a random number and sort by it
        self.__contents.sort(key=lambda card: random.random())

    def dealCard(self):
        return self.__contents.pop(0)


class Hand:
    def __init__(self):
        self.__contents = []
        self.__cursor = 0

    def __iter__(self):
        return self

    def __next__(self):
        rest = self.__contents[self.__cursor :]
        if rest == []:
            raise StopIteration
        self.__cursor += 1
        return rest[0]

    def count(self):
        return len(self.__contents)

    def addCard(self, card):
        self.__contents.append(card)

    def playCard(self, index=0):
        return self.__contents.pop(index)

    def totalPoints(self):
        return sum(card.value for card in self.__contents)
