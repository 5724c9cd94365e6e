# It should draw: hand = A♠ K♥ Q♦, which is what it prints. Never J♠ 10♥ 10♦.
class Card:
    def __init__(self, name, suit, value):
        self.name, self.suit, self.value = name, suit, value


hand = [Card("Ace", "Spades", 11), Card("King", "Hearts", 10), Card("Queen", "Diamonds", 10)]
for card in hand:
    print(card.name, "of", card.suit)
