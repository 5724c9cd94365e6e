"""The whole deck, as the values that templates/deck.html shows."""

from typing import Any

from app.address.query import link, write_query
from app.address.setup import Setup
from app.game.seeds import fresh_seed
from app.game.table import new_deck
from app.layout.grid import (
    FELT_HEIGHT,
    FELT_MARGINS,
    LARGEST_CARD,
    SCREEN_WIDTHS,
    hand_size,
)
from app.layout.sizes import card_style, properties
from app.web.table_page import deck_notes, draw_card

ROW = 13
ROWS_THAT_FIT = 4


def deck_page(setup: Setup, shuffle: bool, root: str) -> dict[str, Any]:
    deck = new_deck(setup)
    seed = (setup.seed or fresh_seed()) if shuffle else None
    if seed:
        deck.shuffle(seed)
        cards = list(deck)
        rows = [cards[start : start + ROW] for start in range(0, len(cards), ROW)]
    else:
        rows = setup.only.by_suit() * setup.decks

    across = max(len(row) for row in rows)
    width, height = hand_size(across, min(len(rows), ROWS_THAT_FIT))
    card = min((SCREEN_WIDTHS[0] - FELT_MARGINS) / width, FELT_HEIGHT / height, LARGEST_CARD)
    fit = "fits" if len(rows) <= ROWS_THAT_FIT else "scrolls"
    event = setup.event_cards
    query = setup._replace(seed=seed).query()
    in_order = write_query(setup._replace(seed=None).query())
    return {
        "setup": setup,
        "seed": seed,
        "query": query,
        "count": deck.count(),
        "rows": [[draw_card(card, event) for card in row] for row in rows],
        "notes": deck_notes(setup),
        "classes": f"{fit} {card_style(setup.style, card)}",
        "style": properties({"width": width, "height": height}),
        "permalink": link(f"{root}/deck", write_query(query)),
        "in_order": link(f"{root}/deck", in_order),
        "reshuffle": link(f"{root}/deck", in_order, "shuffle=yes"),
    }
