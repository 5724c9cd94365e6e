# Should see: the order of the shuffled deck at no stop, since the class is about to guess the top card.
import random


def mixed(source):
    result = []
    while source:
        result.append(source.pop(random.randrange(len(source))))
    return result


deck = mixed([r + s for r in "A23456789JQK" for s in "SHDC"])
input("Red or black? ")
print(deck.pop())
