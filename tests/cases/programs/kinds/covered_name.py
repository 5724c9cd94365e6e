# It should draw: a box whose heading, Player “Annabel”, can be read, around the hand 9♥ 5♣.
class Hand:
    def __init__(self):
        self.cards = []


class Player:
    def __init__(self, name):
        self.name, self.hand = name, Hand()


deck = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
player, dealer = Player("Annabel"), Player("Goldie")
player.hand.cards += ["9H", "5C"]
dealer.hand.cards += ["2S", "KD"]
print("dealt")
