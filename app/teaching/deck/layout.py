"""The size of the cards when the whole deck is spread out."""

from app.layout.grid import FELT_HEIGHT, FELT_MARGINS, LARGEST_CARD, SCREEN_WIDTHS, hand_size
from app.layout.sizes import Sizing, card_style, properties

ROWS_THAT_FIT = 4


def size_spread(across: int, rows: int, style: str) -> Sizing:
    """Size the whole deck, laid out in rows."""
    wide, high = hand_size(across, min(rows, ROWS_THAT_FIT))
    card = min((SCREEN_WIDTHS[0] - FELT_MARGINS) / wide, FELT_HEIGHT / high, LARGEST_CARD)
    fit = "fits" if rows <= ROWS_THAT_FIT else "scrolls"
    return Sizing(f"{fit} {card_style(style, card)}", properties({"width": wide, "height": high}))
