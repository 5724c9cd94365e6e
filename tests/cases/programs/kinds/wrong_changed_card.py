# It should draw: hand = 5♥ 9♥ K♥ (what is printed). Each card is made blank and filled in after.
class Card:
    def __init__(self, rank=2, suit="Clubs"):
        self.rank, self.suit = rank, suit

    def __repr__(self):
        return f"{self.rank} of {self.suit}"


hand = []
for rank in (5, 9, 13):
    card = Card()
    card.rank = rank
    card.suit = "Hearts"
    hand.append(card)
print(hand)
