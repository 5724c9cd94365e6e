"""A card, a deck and a player. README.md says what each must do."""


class Card:
    def __init__(self, rank: str, suit: str) -> None:
        """Refuse a bad suit. Keep the rank and suit, and assign the color and icon."""

    def assignColor(self) -> None:
        """Set self.color to 'red' or 'black'."""

    def assignIcon(self) -> None:
        """Set self.icon to the HTML entity of the suit."""

    def render(self) -> str:
        """Return the card as HTML."""


class Deck:
    def __init__(self) -> None:
        """Create all the cards, and shuffle them."""

    def createCards(self) -> None:
        """Put all 52 cards in the deck's list."""

    def shuffle(self) -> None:
        """Put the cards in a random order."""

    def getCard(self) -> Card:
        """Take a random card out, and return it."""

    def getNumCards(self) -> int:
        """Return how many cards are left."""


class Player:
    def __init__(self, name: str) -> None:
        """Keep the name, and start with no cards."""

    def giveCard(self, card: Card) -> None:
        """Add a card to the player's hand."""

    def getName(self) -> str:
        """Return the player's name."""

    def render(self) -> str:
        """Return the player's cards as HTML, or 'No Cards'."""
