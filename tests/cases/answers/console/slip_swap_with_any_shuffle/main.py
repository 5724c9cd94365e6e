from cards import Hand, Deck


def deal_five(deck):
    hand = Hand()
    for _ in range(5):
        hand.addCard(deck.dealCard())
    return hand


if __name__ == "__main__":
    deck = Deck()
    print(*deck, sep="\n")
    deck.Shuffle()
    print(f"\nshuffled deck has {deck.count()} cards\n")
    hand = deal_five(deck)
    print(*hand, sep="\n")
    print(f"\npoints {hand.totalPoints()}\nhand {hand.count()}\ndeck {deck.count()}")
