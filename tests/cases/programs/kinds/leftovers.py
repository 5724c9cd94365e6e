# Should see: only `showing` and `turned` as large cards. `made` and `spare` are never used again and should fold or go.
import random

deck = []
for s in ["Spades", "Hearts", "Diamonds", "Clubs"]:
    for r in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
        made = {"rank": r, "suit": s}
        deck.append(made)
spare = deck[:8]
deck = random.sample(deck, 52)
showing = deck.pop()
for turn in range(3):
    input("Up or down? ")
    turned = deck.pop()
    print(turned["rank"])
