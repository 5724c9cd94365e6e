# It should draw: two separate boxes, ann.hand and bob.hand. Bob is not a part of Ann.
class Player:
    everyone = []

    def __init__(self, name):
        self.name, self.hand = name, []
        self.everyone.append(self)


ann = Player("Ann")
bob = Player("Bob")
ann.hand.append("AS")
bob.hand.append("KH")
print("dealt")
