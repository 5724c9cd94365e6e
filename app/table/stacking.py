"""Stacking the deck: the teacher may choose some players' hands, and the cards to be drawn next.

The chosen cards are left out of the shuffle. Taking a card's first copy out of a deck that was
already shuffled would leave its other copies too far down.
"""

from app.domain import Card, Deck, Player
from app.table.setup import Setup


def cards_to_shuffle(setup: Setup) -> list[Card]:
    """Return the deck's cards in order, without those that the teacher chose."""
    cards = list(setup.one_deck * setup.decks)
    for chosen in [*setup.hands, setup.top]:
        for card in chosen:
            cards.remove(card)
    # A table with several decks tells two queens of hearts apart, so each is an object of its own.
    return [Card(card.rank, card.suit) for card in cards]


def players_to_deal_to(setup: Setup, players: list[Player]) -> list[Player]:
    """Return the players whose hands were not chosen."""
    return [players[seat] for seat in setup.dealt_to]


def add_chosen_cards(setup: Setup, deck: Deck, players: list[Player]) -> None:
    """Give out the chosen hands, and put the cards that are to be drawn next on the deck."""
    for player, hand in zip(players, setup.hands, strict=False):
        for card in hand:
            player.give_card(card)
    for card in reversed(setup.top):
        deck.put_on_top(card)
