import cards


def show(title, pile):
    print(title.center(30, "="))
    for n, card in enumerate(pile, 1):
        print(f"{n:>2}. {card}")


def main():
    deck, hand = cards.Deck(), cards.Hand()
    show(" new deck ", deck)
    deck.Shuffle()
    print(f"Shuffled all {deck.count()} cards.")
    while hand.count() < 5:
        hand.addCard(deck.dealCard())
    show(" your hand ", hand)
    print(
        f"That's {hand.totalPoints()} points from {hand.count()} cards, and {deck.count()} are left."
    )


if __name__ == "__main__":
    main()
