"""A card that refuses bad arguments. README.md says what it must do."""


class Card:
    def __init__(self, rank: int, suit: str) -> None:
        """Raise an error for a bad rank or suit. Keep good ones."""

    def bjValue(self) -> int:
        """Return the card's value in blackjack."""

    def __str__(self) -> str:
        """Return the card's name, such as 'Ace of Diamonds'."""
