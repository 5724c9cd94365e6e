import random


class CardIterable:
    def _start(self, cards):
        self._cards = cards
        self._position = 0

    def __iter__(self):
        self._position = 0
        return self

    def __next__(self):
        if self._position not in range(len(self._cards)):
            raise StopIteration
        result = self._cards[self._position]
        self._position += 1
        return result


class Card:
    def __init__(self, suit: str, rank: str, value: int):
        self.suit = suit
        self.rank = rank
        self.value = value

    def __str__(self):
        name = self.rank + " of " + self.suit
        return name


class Deck(CardIterable):
    def __init__(self):
        made = []
        for suit in ("Clubs", "Diamonds", "Hearts", "Spades"):
            for rank in ("Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"):
                if type(rank) is int:
                    value = rank
                else:
                    value = dict(Ace=1, Jack=11, Queen=12, King=13)[rank]
                made.append(Card(suit, str(rank), value))
        self._start(made)

    def Shuffle(self):
        random.shuffle(self._cards)

    def dealCard(self):
        dealt = self._cards.pop()
        return dealt

    def count(self):
        return len(self._cards)


class Hand(CardIterable):
    def __init__(self):
        self._start([])

    def addCard(self, card: Card):
        self._cards.append(card)

    def playCard(self, index: int = 0):
        played = self._cards.pop(index)
        return played

    def count(self):
        return len(self._cards)

    def totalPoints(self):
        values = [card.value for card in self._cards]
        return sum(values)
