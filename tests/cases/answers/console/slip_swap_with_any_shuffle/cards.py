import random


def get_points(name):
    if name == "King":
        return 13
    if name == "Queen":
        return 12
    if name == "Jack":
        return 11
    if name == "Ace":
        return 1
    return int(name)


def swap(items, a, b):
    temp = items[a]
    items[a] = items[b]
    items[b] = temp


class Card:
    def __init__(self, suit, rank, value):
        self.value = value
        self.rank = rank
        self.suit = suit

    def __str__(self):
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
        ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        self._all = [Card(s, r, get_points(r)) for s in suits for r in ranks]
        self._n = 0

    def Shuffle(self):
        size = len(self._all)
        for a in range(size):
            swap(self._all, a, random.randint(0, size - 1))

    def dealCard(self):
        return self._all.pop()

    def count(self):
        return len(self._all)

    def __iter__(self):
        self._n = 0
        return self

    def __next__(self):
        self._n += 1
        if self._n > len(self._all):
            raise StopIteration
        return self._all[self._n - 1]


class Hand:
    def __init__(self):
        self._mine = []
        self._n = 0

    def addCard(self, card):
        self._mine = self._mine + [card]

    def playCard(self, index=0):
        return self._mine.pop(index)

    def count(self):
        return len(self._mine)

    def totalPoints(self):
        return sum(x.value for x in self._mine)

    def __iter__(self):
        self._n = 0
        return self

    def __next__(self):
        self._n += 1
        if self._n > len(self._mine):
            raise StopIteration
        return self._mine[self._n - 1]
