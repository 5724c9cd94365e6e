"""Playing cards, for a script, a web page or a notebook.

>>> deck = Deck()
>>> deck.shuffle("monday")
>>> print(deck.deal_card())
3 of Diamonds
"""

import importlib.util
from pathlib import Path

# The classes live in a package called `app`, which is also the usual name for a Flask page.
_app = importlib.util.find_spec("app")
_found = Path(_app.origin).resolve() if _app and _app.origin else None
if _found and _found.parent != Path(__file__).resolve().with_name("app"):
    raise ImportError(
        f"{_found.parent if _found.stem == '__init__' else _found} hides cardtable's own package, "
        "which is also called 'app'. Rename yours: app.py could be page.py, say."
    )

from app.cards.styles import stylesheet
from app.domain import Card, Deck, Hand, Player
from app.game.poker import poker_hand
from app.selection import select

__all__ = ["Card", "Deck", "Hand", "Player", "poker_hand", "select", "stylesheet"]
