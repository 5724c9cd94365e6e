"""Print a deck, shuffle it, and deal a hand of five."""

from cards import Deck, Hand


def main() -> None:
    print("Cards - Tester")
    deck = Deck()
    # Print every card in the deck. Then shuffle it, and print its size.

    hand = Hand()
    # Deal five cards into the hand, and print them and their points.

    print("Hand count:", hand.count())
    print("Deck count:", deck.count())


if __name__ == "__main__":
    main()
