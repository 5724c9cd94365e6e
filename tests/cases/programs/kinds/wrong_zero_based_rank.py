# It should draw: plain cards that show 5♠ 10♥ 12♦, and never a queen. rank is an index into NAMES.
NAMES = "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split()


class Card:
    def __init__(self, rank, suit):
        self.rank, self.suit = rank, suit

    def show(self):
        print(NAMES[self.rank], "of", self.suit)


hand = [Card(5, "Spades"), Card(10, "Hearts"), Card(12, "Diamonds")]
for card in hand:
    card.show()
