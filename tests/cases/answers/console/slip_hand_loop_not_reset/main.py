# main.py - tries out the classes
from cards import Deck, Hand


def print_cards(group):
    for card in group:
        print(card, end="; ")
    print()


def print_summary(hand, deck):
    summary = {"Score": hand.totalPoints(), "Held": hand.count(), "Undealt": deck.count()}
    for label in summary:
        print(label.ljust(12, "."), summary[label])


my_deck = Deck()
print_cards(my_deck)
my_deck.Shuffle()
print("Mixed up", my_deck.count(), "cards")
my_hand = Hand()
for dealt in [my_deck.dealCard() for i in range(5)]:
    my_hand.addCard(dealt)
print_cards(my_hand)
print_summary(my_hand, my_deck)
