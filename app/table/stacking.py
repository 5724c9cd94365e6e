"""Stacking the deck: the teacher may choose some players' hands, and the cards to be drawn next.

The chosen cards are left out of the shuffle and the deal, and are added here afterwards.
"""

from app.domain import Deck, Player
from app.table.setup import Setup


def with_chosen_hands(setup: Setup, dealt_to: list[Player]) -> list[Player]:
    """Return every player in the order of the seats, with those whose hands were chosen."""
    players = list(dealt_to)
    for seat, hand in enumerate(setup.hands):
        if hand:
            players.insert(seat, Player(setup.players[seat]))
            for card in hand:
                players[seat].give_card(card)
    return players


def put_chosen_cards_on_top(setup: Setup, deck: Deck) -> None:
    for card in reversed(setup.top):
        deck.put_on_top(card)
