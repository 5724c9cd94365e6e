# Should see: `hand` as cards, but not `takings`, which is money.
import random

deck = list(range(1, 11)) * 4
random.shuffle(deck)
takings = []
hand = [deck.pop(), deck.pop(), deck.pop()]
takings.append(-5)
takings.append(2.5)
input("Again? ")
