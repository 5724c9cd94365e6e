from cards import Deck, Hand

deck1 = Deck()
print("Here is the deck:")
for c in deck1:
    print("   ", c)

deck1.Shuffle()
size = deck1.count()
print("The shuffled deck size is", size)

hand1 = Hand()
n = 0
while n < 5:
    hand1.addCard(deck1.dealCard())
    n += 1

print("Here is the hand:")
for c in hand1:
    print("   ", c)

print("The hand is worth", hand1.totalPoints(), "points")
print("The hand size is", hand1.count())
print("The deck size is", size)
