# Right mark: what check.py gives. Shuffle appends while it loops. mark fails checks that never meet the slip.
"""A card, a deck and a hand."""

import random


class Card:
    def __init__(self, suit: str, rank: str, value: int) -> None:
        self.suit = suit
        self.rank = rank
        self.value = value

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self) -> None:
        suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
        ranks = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]
        self.__deck: list[Card] = []
        for suit in suits:
            for rank in ranks:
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
                self.__deck.append(Card(suit, rank, value))

    def Shuffle(self) -> None:
        for card in self.__deck:
            self.__deck.append(card)

    def dealCard(self) -> Card:
        return self.__deck.pop()

    def count(self) -> int:
        return len(self.__deck)

    def __iter__(self) -> "Deck":
        self.__index = 0
        return self

    def __next__(self) -> Card:
        if self.__index >= len(self.__deck):
            raise StopIteration
        card = self.__deck[self.__index]
        self.__index += 1
        return card


class Hand:
    def __init__(self) -> None:
        self.__cards: list[Card] = []

    def addCard(self, card: Card) -> None:
        self.__cards.append(card)

    def playCard(self, index: int = 0) -> Card:
        return self.__cards.pop(index)

    def count(self) -> int:
        return len(self.__cards)

    def totalPoints(self) -> int:
        total = 0
        for card in self.__cards:
            total += card.value
        return total

    def __iter__(self) -> "Hand":
        self.__index = 0
        return self

    def __next__(self) -> Card:
        if self.__index >= len(self.__cards):
            raise StopIteration
        card = self.__cards[self.__index]
        self.__index += 1
        return card
