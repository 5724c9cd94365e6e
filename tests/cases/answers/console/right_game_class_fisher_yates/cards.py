from random import randrange


class Card(object):
    suit = None
    rank = None
    value = 0

    def __init__(self, suit, rank, value):
        self.suit = suit
        self.rank = rank
        self.value = value

    def __repr__(self):
        return "%s of %s" % (self.rank, self.suit)

    __str__ = __repr__


class Hand(object):
    def __init__(self):
        self._lst = []
        self._i = 0

    def __len__(self):
        return len(self._lst)

    def count(self):
        return len(self)

    def addCard(self, card):
        self._lst.append(card)

    def playCard(self, index=0):
        return self._lst.pop(index)

    def totalPoints(self):
        return sum([c.value for c in self._lst])

    def __iter__(self):
        self._i = 0
        return self

    def __next__(self):
        if self._i < len(self):
            self._i += 1
            return self._lst[self._i - 1]
        raise StopIteration


# a deck is really just a very big hand
class Deck(Hand):
    def __init__(self):
        Hand.__init__(self)
        for s in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            for r in ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]:
                if r == "Ace":
                    v = 1
                elif r == "Jack":
                    v = 11
                elif r == "Queen":
                    v = 12
                elif r == "King":
                    v = 13
                else:
                    v = int(r)
                self.addCard(Card(s, r, v))

    def Shuffle(self):
        a = self._lst
        for i in range(len(a) - 1, 0, -1):
            j = randrange(i + 1)
            a[i], a[j] = a[j], a[i]
        return self

    def dealCard(self):
        return self.playCard(-1)
