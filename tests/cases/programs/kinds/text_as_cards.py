# It should draw: one row, hand = 4♣ 9♦ K♠. The list `words` is only text on its way to print.
class Card:
    def __init__(self, rank, suit):
        self.rank, self.suit = rank, suit


def describe(cards):
    words = []
    for card in cards:
        words.append(card.rank + " of " + card.suit)
    return ", ".join(words)


hand = [Card("4", "Clubs"), Card("9", "Diamonds"), Card("King", "Spades")]
print(describe(hand))
