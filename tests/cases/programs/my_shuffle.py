"""A hand-written shuffle, a cut and a deal, with cards as short strings."""

import random

random.seed(1)
deck = []
for s in "♠♥♦♣":
    for r in ["A", "10", "J", "Q", "K"]:
        deck.append(r + s)

for i in range(len(deck) - 1, 0, -1):
    j = random.randint(0, i)
    temp = deck[i]
    deck[i] = deck[j]
    deck[j] = temp

cut = random.randint(5, 15)
deck = deck[cut:] + deck[:cut]

hand1 = []
hand2 = []
for _ in range(4):
    hand1.append(deck.pop(0))
    hand2.append(deck.pop(0))
print(hand1)
print(hand2)
