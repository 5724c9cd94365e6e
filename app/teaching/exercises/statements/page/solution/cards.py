"""A card, a deck and a player that can be drawn as HTML."""

import random

SUITS = ["D", "H", "S", "C"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
ICONS = {"D": "&diams;", "H": "&hearts;", "S": "&spades;", "C": "&clubs;"}


class Card:
    def __init__(self, rank: str, suit: str) -> None:
        if suit not in SUITS:
            raise ValueError(f"{suit!r} is not a suit")
        self.rank = rank
        self.suit = suit
        self.assignColor()
        self.assignIcon()

    def assignColor(self) -> None:
        if self.suit in ["D", "H"]:
            self.color = "red"
        else:
            self.color = "black"

    def assignIcon(self) -> None:
        self.icon = ICONS[self.suit]

    def render(self) -> str:
        return f'<span style="color: {self.color}">{self.rank}{self.icon}</span>'


class Deck:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.createCards()
        self.shuffle()

    def createCards(self) -> None:
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(Card(rank, suit))

    def shuffle(self) -> None:
        random.shuffle(self.cards)

    def getCard(self) -> Card:
        index = random.randrange(len(self.cards))
        return self.cards.pop(index)

    def getNumCards(self) -> int:
        return len(self.cards)


class Player:
    def __init__(self, name: str) -> None:
        self.name = name
        self.cards: list[Card] = []

    def giveCard(self, card: Card) -> None:
        self.cards.append(card)

    def getName(self) -> str:
        return self.name

    def render(self) -> str:
        if not self.cards:
            return "No Cards"
        return " ".join(card.render() for card in self.cards)
