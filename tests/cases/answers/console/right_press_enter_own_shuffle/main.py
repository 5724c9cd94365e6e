from cards import *

print("WELCOME TO MY CARD GAME!!")
d = Deck()
for x in d:
    print(x)
input("Press enter to shuffle...")
d.Shuffle()
print("There are " + str(d.count()) + " cards in the deck")
input("Press enter to get your 5 cards...")
h = Hand()
for x in range(5):
    h.addCard(d.dealCard())
for x in h:
    print("You got the " + str(x) + "!")
print("You scored " + str(h.totalPoints()))
print("You are holding " + str(h.count()) + " cards")
print("The deck still has " + str(d.count()) + " cards")
print("Thanks for playing")
