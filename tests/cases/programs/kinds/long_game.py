# Should see: a prompt after 300 answers (5, stick, y, and so on), with the latest turns to step through.
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split()


class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit

    def __str__(self):
        return f"{self.rank} of {self.suit}"


class Pack:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(Card(rank, suit))
        random.shuffle(self.cards)


class Seat:
    def __init__(self, pack):
        self.cards = []
        self.total = 0
        self.take(pack)
        self.take(pack)

    def take(self, pack):
        card = pack.cards.pop()
        self.cards.append(card)
        self.total += min(RANKS.index(card.rank) + 1, 10)


purse = 100
again = "y"
while again == "y":
    pack = Pack()
    stake = int(input("Stake? "))
    me, bank = Seat(pack), Seat(pack)
    print("Bank shows", bank.cards[0])
    print("You hold", *me.cards, sep="\n  ")
    while me.total < 21 and input("Twist or stick? ") == "twist":
        me.take(pack)
        print("You get", me.cards[-1])
    while bank.total < 17:
        bank.take(pack)
    print("Bank holds", *bank.cards, sep="\n  ")
    won = me.total <= 21 and (bank.total > 21 or me.total > bank.total)
    purse += stake if won else -stake
    again = input(f"You have {purse}. Again? ")
