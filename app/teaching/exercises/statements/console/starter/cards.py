"""A card, a deck and a hand. README.md says what each must do."""


class Card:
    def __init__(self, suit: str, rank: str, value: int) -> None:
        """Keep the suit, the rank and the value."""

    def __str__(self) -> str:
        """Return the card's name, such as '5 of Diamonds'."""


class Deck:
    def __init__(self) -> None:
        """Put all 52 cards in a private list."""

    def Shuffle(self) -> None:
        """Put the cards in a random order."""

    def dealCard(self) -> Card:
        """Take one card out, and return it."""

    def count(self) -> int:
        """Return how many cards are left."""

    def __iter__(self) -> "Deck":
        """Get ready for a new loop."""

    def __next__(self) -> Card:
        """Return the loop's next card, or end the loop."""


class Hand:
    def __init__(self) -> None:
        """Start with an empty private list."""

    def addCard(self, card: Card) -> None:
        """Add a card to the hand."""

    def playCard(self, index: int = 0) -> Card:
        """Take out the card at an index, and return it."""

    def count(self) -> int:
        """Return how many cards the hand has."""

    def totalPoints(self) -> int:
        """Return the sum of the cards' values."""

    def __iter__(self) -> "Hand":
        """Get ready for a new loop."""

    def __next__(self) -> Card:
        """Return the loop's next card, or end the loop."""
