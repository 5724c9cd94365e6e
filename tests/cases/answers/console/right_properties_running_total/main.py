"""Lab 6: tester."""

from cards import Deck
from cards import Hand


def main():
    pack = Deck()
    print("Step 1: the pack")
    for card in pack:
        print("\t{} (worth {})".format(card, card.value))
    pack.Shuffle()
    print("Step 2: shuffled, size {}".format(pack.count()))
    print("Step 3: dealing")
    mine = Hand()
    for turn in range(1, 6):
        card = pack.dealCard()
        mine.addCard(card)
        print("\tCard #{}: {} (worth {})".format(turn, card, card.value))
    print("Step 4: results")
    print("{:>8}{:>8}{:>8}".format("Points", "Hand", "Pack"))
    print("{:>8}{:>8}{:>8}".format(mine.totalPoints(), mine.count(), pack.count()))


main()
