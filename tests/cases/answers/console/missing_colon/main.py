from cards import Deck, Hand


def main():
    print("Cards - Tester")
    deck = Deck()
    print("DECK")
    for card in deck:
        print(card)
    deck.Shuffle()
    print("Shuffled Deck Count:", deck.count())
    hand = Hand()
    for i in range(5):
        hand.addCard(deck.dealCard())
    print("HAND")
    for card in hand:
        print(card)
    print("Hand points:", hand.totalPoints())
    print("Hand count:", hand.count())
    print("Deck count:", deck.count())


if __name__ == "__main__":
    main()
