# It should draw: the last hand, four aces, and show the line "Found after ... deals".
import random

random.seed(3)
deck = [rank + suit for suit in "CDHS" for rank in "A2345"]
deals, aces = 0, 0
while aces < 4:
    hand = random.sample(deck, 4)
    deals += 1
    aces = 0
    for card in hand:
        aces += card[0] == "A"
print("Found after", deals, "deals:", hand)
