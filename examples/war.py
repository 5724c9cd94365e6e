"""War: each player turns up a card, and the higher card takes both.

Run it as `python war.py`, or as `python war.py monday` for the same game every time.
"""

import sys

from cardtable import Deck, Hand, Player

MOST_ROUNDS = 1000  # Some deals go round in a circle for ever.


def battle(one: Player, other: Player, pot: Hand) -> Player:
    """Turn up cards into the pot until one is higher, and return the player who won."""
    while one.hand and other.hand:
        mine, theirs = one.hand.play_card(), other.hand.play_card()
        pot.add_card(mine)
        pot.add_card(theirs)
        print(f"{mine:>17} against {theirs:<17}", end=" ")

        # Not `mine > theirs`: that counts aces low, and breaks a tie by suit.
        if mine.high_rank > theirs.high_rank:
            return one
        if mine.high_rank < theirs.high_rank:
            return other

        print("War!")
        stake(one, pot)
        stake(other, pot)
    return one if one.hand else other


def stake(player: Player, pot: Hand) -> None:
    """Lay three cards face down, but keep a last one to turn up."""
    for _ in range(3):
        if len(player.hand) > 1:
            pot.add_card(player.hand.play_card())


def play(seed: str | None) -> None:
    deck = Deck()
    deck.shuffle(seed)
    bob, sue = Player("Bob"), Player("Sue")
    deck.deal([bob, sue], 26)

    rounds = 0
    while bob.hand and sue.hand and rounds < MOST_ROUNDS:
        pot = Hand()
        winner = battle(bob, sue, pot)
        print(f"{winner.name} takes {len(pot)}.")
        for card in pot:
            winner.give_card(card)
        rounds += 1

    print(f"After {rounds} rounds, Bob has {len(bob.hand)} cards and Sue has {len(sue.hand)}.")


if __name__ == "__main__":
    play(sys.argv[1] if len(sys.argv) > 1 else None)
