"""Twelve turns of War. High card wins."""

from cardtable import Deck, Hand, Player

deck = Deck()
deck.shuffle()
bob = Player("Bob")
sue = Player("Sue")
deck.deal([bob, sue], 7)
pot = Hand()

turns = 0
while bob.hand and sue.hand and turns < 12:
    turns += 1
    pot.add_card(bob.hand.play_card())
    pot.add_card(sue.hand.play_card())
    bobs_rank = pot[-2].high_rank
    sues_rank = pot[-1].high_rank

    if bobs_rank == sues_rank:
        print("War! The pot stays.")
        continue
    if bobs_rank > sues_rank:
        taker = bob
    else:
        taker = sue
    print(taker.name, "takes", len(pot))
    while pot:
        taker.give_card(pot.play_card())

print("Bob has", len(bob.hand), "cards.")
print("Sue has", len(sue.hand), "cards.")
