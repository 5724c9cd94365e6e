# It should draw: dealer = a back, then 6♦. The first card is face down, and prints as ??.
class Card:
    def __init__(self, rank, suit):
        self.rank, self.suit, self.face_up = rank, suit, True

    def __repr__(self):
        return self.rank + self.suit if self.face_up else "??"


dealer = [Card("K", "S"), Card("6", "D")]
dealer[0].face_up = False
print(dealer)
