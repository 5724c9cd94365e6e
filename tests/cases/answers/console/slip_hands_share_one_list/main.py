from cards import Card, Deck, Hand

theDeck = Deck()
theHand = Hand()
print("*** The Deck ***")
for aCard in theDeck:
    print(aCard)
theDeck.Shuffle()
print("Size after shuffle ->", theDeck.count())
for i in range(0, 5):
    theHand.addCard(theDeck.dealCard())
print("*** The Hand ***")
for aCard in theHand:
    print(aCard)
print("Points ->", theHand.totalPoints())
print("Size of hand ->", theHand.count())
print("Size of deck ->", theDeck.count())
