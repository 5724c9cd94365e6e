"""The exercises' console programs. They print plain ASCII, which every console can show."""

import argparse
from typing import Any

from app.address.parameters import SEED
from app.common.options import Commands, argument
from app.domain import Card, Deck, Hand

# A rank, a suit, and the error that Card must raise for them, if any.
ATTEMPTS: list[tuple[Any, Any, type[Exception] | None]] = [
    (1, "s", None),
    (7, "c", None),
    (10, "d", None),
    (13, "h", None),
    ("c", 7, TypeError),
    ("7", "c", TypeError),
    (1.0, "c", TypeError),
    (True, "c", TypeError),
    (7, 3, TypeError),
    (7, None, TypeError),
    (0, "h", ValueError),
    (14, "h", ValueError),
    (7, "x", ValueError),
    (7, "S", ValueError),
    (7, "", ValueError),
]


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("tester", help="print a deck, shuffle it and deal a hand")
    parser.add_argument("--seed", type=argument(SEED), help="the same seed deals the same hand")
    parser.set_defaults(run=run_tester)
    parser = commands.add_parser(
        "check-cards", help="attempt good and bad cards, and show what happens"
    )
    parser.set_defaults(run=lambda _: 0 if check_cards() else 1)


def run_tester(options: argparse.Namespace) -> int:
    tester(options.seed or None)
    return 0


def tester(seed: str | None) -> None:
    """Print a new deck, shuffle it, and deal a hand of five."""
    print("Cards - Tester")
    deck = Deck()
    print("\nDECK")
    for card in deck:
        print(card)

    deck.shuffle(seed)
    print("\nShuffled Deck Count:", deck.count())

    hand = Hand()
    for _ in range(5):
        hand.add_card(deck.deal_card())
    print("\nHAND")
    for card in hand:
        print(card)

    print("\nHand points:", hand.total_points())
    print("Hand count:", hand.count())
    print("Deck count:", deck.count())


def check_cards() -> bool:
    """Attempt good cards and bad ones, and tell whether each went the right way."""
    wrong = 0
    for rank, suit, expected in ATTEMPTS:
        try:
            card = Card(rank, suit)
        except (TypeError, ValueError) as error:
            outcome = f"{type(error).__name__}: {error}"
            right = type(error) is expected
        else:
            right = expected is None
            outcome = f"{card}, bjValue() = {card.bjValue()}" if right else "no error"
        print(f"{'ok' if right else 'WRONG':5} Card({rank!r}, {suit!r}) -> {outcome}")
        if not right:
            wrong += 1
    print(f"\n{len(ATTEMPTS) - wrong} of {len(ATTEMPTS)} attempts went the right way.")
    return wrong == 0
