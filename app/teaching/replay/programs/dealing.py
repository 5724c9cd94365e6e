"""Deal to Bob and Sue, and meet a trap."""

from cardtable import Deck, Player

deck = Deck()
deck.shuffle()
bob = Player("Bob")
sue = Player("Sue")

for _ in range(3):
    bob.give_card(deck.deal_card())
    sue.give_card(deck.deal_card())

# Is this a second deck?
spare = deck
print("Cards in spare:", len(spare))

bob.give_card(deck.deal_card())
print("Cards in spare:", len(spare))
print("It is one deck with two names.")

# This makes a real copy.
spare = Deck(deck)
spare.shuffle()
sue.give_card(deck.deal_card())
print("Cards in deck:", len(deck))
print("Cards in spare:", len(spare))
