"""The class plays against the dealer."""

from cardtable import Deck, Hand

deck = Deck()
deck.shuffle()
ours, dealer = Hand(), Hand()
deck.deal([ours], 2)
deck.deal([dealer], 1)
print("The dealer shows the", dealer[0])
print("We hold the", ours[0])
print("We hold the", ours[1])

while ours.bj_total() < 21:
    print("We have", ours.bj_total())
    answer = input("Hit or stand? ")
    choice = answer.strip().lower()
    if choice in ("hit", "h"):
        ours.add_card(deck.deal_card())
        print("We draw the", ours[-1])
    elif choice in ("stand", "s"):
        break
    else:
        print("Type hit or stand.")

our_total = ours.bj_total()
if our_total > 21:
    print("We bust with", our_total)
else:
    while dealer.bj_total() < 17:
        dealer.add_card(deck.deal_card())
    print("The dealer holds", dealer)
    total = dealer.bj_total()
    print(our_total, "against", total)
    if total > 21 or our_total > total:
        print("We win!")
    elif our_total == total:
        print("It is a tie.")
    else:
        print("The dealer wins.")
