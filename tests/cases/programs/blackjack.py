"""Blackjack against the dealer. Type h to hit or s to stand."""

import random

SUITS = ("Hearts", "Diamonds", "Spades", "Clubs")
RANKS = (
    "Two",
    "Three",
    "Four",
    "Five",
    "Six",
    "Seven",
    "Eight",
    "Nine",
    "Ten",
    "Jack",
    "Queen",
    "King",
    "Ace",
)
VALUES = dict(zip(RANKS, [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], strict=True))


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def __str__(self):
        return self.rank + " of " + self.suit


class Deck:
    def __init__(self):
        self.deck = []
        for suit in SUITS:
            for rank in RANKS:
                self.deck.append(Card(suit, rank))

    def deal(self):
        return self.deck.pop()


class Hand:
    def __init__(self):
        self.cards = []
        self.value = 0
        self.aces = 0

    def add_card(self, card):
        self.cards.append(card)
        self.value += VALUES[card.rank]
        if card.rank == "Ace":
            self.aces += 1
        while self.value > 21 and self.aces:
            self.value -= 10
            self.aces -= 1


random.seed(12)
deck = Deck()
random.shuffle(deck.deck)
player_hand = Hand()
dealer_hand = Hand()
for _ in range(2):
    player_hand.add_card(deck.deal())
    dealer_hand.add_card(deck.deal())
while player_hand.value < 21:
    print("You have", *player_hand.cards, "=", player_hand.value)
    if input("Hit or stand? ").lower() != "h":
        break
    player_hand.add_card(deck.deal())
while player_hand.value <= 21 and dealer_hand.value < 17:
    dealer_hand.add_card(deck.deal())
if player_hand.value > 21:
    print("Bust!")
elif dealer_hand.value > 21 or player_hand.value > dealer_hand.value:
    print("You win!")
else:
    print("Dealer wins.")
