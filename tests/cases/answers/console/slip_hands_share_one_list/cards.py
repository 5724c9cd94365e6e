import random


class Card:
    def __init__(self, suit, rank, value):
        self.suit = suit
        self.rank = rank
        self.value = value

    def __str__(self):
        return self.rank + " of " + self.suit


class Deck:
    __suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
    __ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]

    def __init__(self):
        self.__deckList = []
        for aSuit in Deck.__suits:
            for aRank in Deck.__ranks:
                if aRank == "Ace":
                    theValue = 1
                else:
                    theValue = Deck.__ranks.index(aRank) + 1
                self.__deckList.append(Card(aSuit, aRank, theValue))

    def Shuffle(self):
        for times in range(7):  # 7 shuffles like a casino
            random.shuffle(self.__deckList)

    def dealCard(self):
        return self.__deckList.pop(0)

    def count(self):
        return len(self.__deckList)

    def __iter__(self):
        self.__counter = 0
        return self

    def __next__(self):
        if self.__counter == self.count():
            raise StopIteration
        nextCard = self.__deckList[self.__counter]
        self.__counter += 1
        return nextCard


class Hand:
    # fields
    __handList = []
    __counter = 0

    def addCard(self, card):
        self.__handList.append(card)

    def playCard(self, index=0):
        return self.__handList.pop(index)

    def count(self):
        return len(self.__handList)

    def totalPoints(self):
        theTotal = 0
        for aCard in self.__handList:
            theTotal += aCard.value
        return theTotal

    def __iter__(self):
        self.__counter = 0
        return self

    def __next__(self):
        if self.__counter == self.count():
            raise StopIteration
        nextCard = self.__handList[self.__counter]
        self.__counter += 1
        return nextCard
