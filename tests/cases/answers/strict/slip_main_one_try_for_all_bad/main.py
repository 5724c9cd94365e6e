from cards import Card


def valid_cards():
    print("VALID CARDS")
    for rank, suit in [[1, "d"], [6, "h"], [12, "s"], [10, "c"]]:
        try:
            card = Card(rank, suit)
            print("The", card, "counts as", card.bjValue(), "in blackjack.")
        except (TypeError, ValueError) as error:
            print("Error:", error)


def invalid_cards():
    print("INVALID CARDS")
    try:
        for rank, suit in [["5", "d"], [5, 2], [15, "d"], [5, "q"]]:
            Card(rank, suit)
    except TypeError as error:
        print("Type error:", error)
    except ValueError as error:
        print("Value error:", error)


def main():
    valid_cards()
    invalid_cards()


if __name__ == "__main__":
    main()
