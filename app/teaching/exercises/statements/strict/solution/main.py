"""Try to make good cards and bad ones, and print what happens."""

from typing import Any

from cards import Card


def attempt(rank: Any, suit: Any) -> None:
    try:
        card = Card(rank, suit)
        print(card, "is worth", card.bjValue())
    except TypeError as error:
        print("TypeError:", error)
    except ValueError as error:
        print("ValueError:", error)


def main() -> None:
    attempt(1, "d")
    attempt(7, "c")
    attempt(13, "s")
    attempt("c", 7)
    attempt(7, 3)
    attempt(0, "h")
    attempt(14, "h")
    attempt(7, "x")


if __name__ == "__main__":
    main()
