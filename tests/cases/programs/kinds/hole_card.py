# Should see: at the prompt, the bank's second card as a back, because the program has not printed it yet.
import random

deck = [r + s for r in "A23456789JQK" for s in "SHDC"]
random.shuffle(deck)
mine = [deck.pop(), deck.pop()]
bank = [deck.pop(), deck.pop()]
print("You:", mine, " Bank:", bank[0], "and one face down")
input("Twist? ")
print("Bank had", bank)
