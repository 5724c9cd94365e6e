"""The Jinja environment behind `render()` and every page. It needs no Flask."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout, beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

templates = Environment(
    loader=FileSystemLoader(ROOT / "templates"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
card_macros: Any = templates.get_template("card.html").module


@lru_cache(maxsize=512)
def render_card(card: object, match: bool = False) -> Markup:
    """Draw a card face up. Cards never change, so each is drawn only once."""
    return Markup(card_macros.face(card, match))


def render_hand(hand: object) -> Markup:
    """Draw each card of a hand, or say that it has none."""
    return Markup(card_macros.hand(hand))
