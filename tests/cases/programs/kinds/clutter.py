# It should draw: the four hands, large. The lookup lists never change, so they start folded.
class Rules:
    def __init__(self):
        self.order = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


class Player:
    def __init__(self, hand):
        self.hand, self.sorter, self.scorer, self.checker = hand, Rules(), Rules(), Rules()


players = [Player([rank + suit for rank in "A5TQ"]) for suit in "CDHS"]
print(players[0].hand)
