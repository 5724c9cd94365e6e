"""Cards as HTML, from templates/card.html. It needs no Flask, and loads Jinja only when asked."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout, beside it.
ROOT = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent


@cache
def macros() -> Any:
    from jinja2 import Environment, FileSystemLoader

    environment = Environment(loader=FileSystemLoader(ROOT / "templates"), autoescape=True)
    return environment.get_template("card.html").module


@lru_cache(maxsize=512)
def render_card(card: object, match: bool = False) -> Markup:
    """Draw a card face up. Cards never change, so each is drawn only once."""
    return Markup(macros().face(card, match))


@cache
def render_back() -> Markup:
    """Draw a card face down."""
    return Markup(macros().back())


def render_hand(hand: object) -> Markup:
    """Draw each card of a hand, or say that it has none."""
    return Markup(macros().hand(hand))
