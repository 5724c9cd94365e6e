"""Five-card draw, with private attributes, a Hand that is a list, and a Game."""

import random


class PlayingCard:
    def __init__(self, number, suit):
        self.__number = number
        self.__suit = suit

    def get_number(self):
        return self.__number

    def get_suit(self):
        return self.__suit


class Hand(list):
    def has_pair(self, card):
        return [c.get_number() for c in self].count(card.get_number()) > 1


class Player:
    def __init__(self, name):
        self.name = name
        self.hand = Hand()


class Game:
    def __init__(self, names):
        self.players = [Player(n) for n in names]
        self.muck = []
        self.deck = []
        for suit in "CDHS":
            for number in range(2, 15):
                self.deck.append(PlayingCard(number, suit))
        random.shuffle(self.deck)

    def fill(self):
        for player in self.players:
            while len(player.hand) < 5:
                player.hand.append(self.deck.pop())
            player.hand.sort(key=PlayingCard.get_number)

    def throw_away(self):
        for player in self.players:
            for card in [c for c in player.hand if not player.hand.has_pair(c)][:3]:
                player.hand.remove(card)
                self.muck.append(card)


def main():
    random.seed(9)
    game = Game(["Red", "Green", "Blue"])
    game.fill()
    game.throw_away()
    game.fill()
    for player in game.players:
        print(player.name, [(c.get_number(), c.get_suit()) for c in player.hand])


main()
