"""Try to make good cards and bad ones, and print what happens."""

from cards import Card


def main() -> None:
    card = Card(1, "d")
    print("The ace is worth", card.bjValue())
    # Try more good cards, and a bad card for each error. Use try and except.


if __name__ == "__main__":
    main()
