import random

suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


# card class
class Card:
    def __init__(self, suit, rank, value):
        self.suit = suit
        self.rank = rank
        self.value = value

    def __str__(self):
        return str(self.rank) + " of " + str(self.suit)


# deck class
class Deck:
    def __init__(self):
        self.__myDeck = []
        self.__spot = -1
        for i in range(4):
            for j in range(13):
                if j == 0:
                    worth = 1
                elif j == 10:
                    worth = 11
                elif j == 11:
                    worth = 12
                elif j == 12:
                    worth = 13
                else:
                    worth = int(ranks[j])
                self.__myDeck.append(Card(suits[i], ranks[j], worth))

    def Shuffle(self):
        # pull cards out at random until there are none left
        newDeck = []
        while len(self.__myDeck) > 0:
            pick = random.randint(0, len(self.__myDeck) - 1)
            newDeck.append(self.__myDeck.pop(pick))
        self.__myDeck = newDeck

    def dealCard(self):
        top = self.__myDeck[0]
        self.__myDeck = self.__myDeck[1:]
        return top

    def count(self):
        return len(self.__myDeck)

    def __iter__(self):
        self.__spot = -1
        return self

    def __next__(self):
        self.__spot = self.__spot + 1
        if self.__spot >= len(self.__myDeck):
            raise StopIteration()
        return self.__myDeck[self.__spot]


# hand class
class Hand:
    def __init__(self):
        self.__myHand = []
        self.__spot = -1

    def addCard(self, card):
        self.__myHand.append(card)

    def playCard(self, index=0):
        played = self.__myHand[index]
        del self.__myHand[index]
        return played

    def count(self):
        return len(self.__myHand)

    def totalPoints(self):
        t = 0
        for i in range(len(self.__myHand)):
            t = t + self.__myHand[i].value
        return t

    def __iter__(self):
        self.__spot = -1
        return self

    def __next__(self):
        self.__spot = self.__spot + 1
        if self.__spot >= len(self.__myHand):
            raise StopIteration()
        return self.__myHand[self.__spot]
