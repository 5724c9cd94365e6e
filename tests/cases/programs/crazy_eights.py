"""Crazy Eights, with cards such as "Queen of Hearts" and a dictionary of hands."""

import random
import time

ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
random.seed(4)
deck = [f"{r} of {s}" for s in suits for r in ranks]
random.shuffle(deck)
hands = {seat: [deck.pop() for _ in range(5)] for seat in ["North", "East", "South", "West"]}
discard = [deck.pop()]


def fits(card, top):
    rank, suit = card.split(" of ")
    top_rank, top_suit = top.split(" of ")
    return rank in ("8", top_rank) or suit == top_suit


def take_turn(seat):
    for card in hands[seat]:
        if fits(card, discard[-1]):
            hands[seat].remove(card)
            discard.append(card)
            print(seat, "plays", card)
            return
    hands[seat].append(deck.pop())
    print(seat, "draws")


for _ in range(3):
    for seat in hands:
        take_turn(seat)
        time.sleep(0.2)
