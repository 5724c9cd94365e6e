"""Find a chosen card among 21."""

import random

from cardtable import Card, Deck

packet = random.sample(Deck(), 21)
chosen = random.choice(packet)
print("Remember the", chosen)

piles: list[list[Card]] = [[], [], []]
for _ in range(3):
    # Deal one card to each pile in turn.
    while packet:
        for pile in piles:
            pile.append(packet.pop(0))
        print(len(packet), "left to deal")

    # The class says which pile has it.
    which = 0
    while chosen not in piles[which]:
        which += 1
    print("It is in pile", which)

    # That pile goes in the middle.
    for step in (-1, 0, 1):
        pile = piles[(which + step) % 3]
        packet += pile
        pile.clear()

middle = 10
print("Your card is the", packet[middle])
