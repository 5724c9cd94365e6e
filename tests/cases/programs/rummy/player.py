"""A player who always throws away the highest card."""

from cards import ORDER


class Player:
    def __init__(self, name):
        self.name = name
        self.hand = []

    def draw(self, pile):
        self.hand.append(pile.pop())

    def discard(self, pile):
        worst = max(self.hand, key=lambda card: ORDER.index(card.rank))
        self.hand.remove(worst)
        pile.append(worst)
