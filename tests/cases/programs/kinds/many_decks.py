# Should see: the count of wins, also with 300 games. Only the recording may stop.
import random


class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit

    def __str__(self):
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        self.cards = []
        for s in ["Hearts", "Spades", "Clubs", "Diamonds"]:
            for r in range(1, 14):
                self.cards.append(Card(r, s))
        random.shuffle(self.cards)


wins = 0
for game in range(30):
    deck = Deck()
    if deck.cards.pop().rank > deck.cards.pop().rank:
        wins += 1
print(wins)
