import cards

LINE = "-" * 25


def main():
    # Part A
    game_deck = cards.Deck()
    print("Every card\n" + LINE)
    for card in game_deck:
        print("-", card)

    # Part B
    game_deck.Shuffle
    print(LINE + "\nCards in the shuffled deck:", game_deck.count())

    # Part C
    player_hand = cards.Hand()
    for number in range(5):
        player_hand.addCard(game_deck.dealCard())
    print("Player's cards\n" + LINE)
    for card in player_hand:
        print("-", card)

    # Part D
    print("Total points:", player_hand.totalPoints())
    print("Cards in hand:", player_hand.count())
    print("Cards in deck:", game_deck.count())


if __name__ == "__main__":
    main()
