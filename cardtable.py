"""Playing cards, for a script, a web page or a notebook.

>>> deck = Deck()
>>> deck.shuffle("monday")
>>> print(deck.deal_card())
3 of Diamonds
"""

import importlib.util
from pathlib import Path
from typing import TYPE_CHECKING

_OUR_FOLDER = Path(__file__).resolve().with_name("app")


def _app_is_ours() -> bool:
    """Tell whether `import app` finds our package, and not a student's Flask page."""
    found = importlib.util.find_spec("app")
    if found is None or found.origin is None:
        return False
    return Path(found.origin).resolve().parent == _OUR_FOLDER


if TYPE_CHECKING or _app_is_ours():
    from app.cards.poker import poker_hand
    from app.cards.styles import stylesheet
    from app.domain import Card, Deck, Hand, Player
    from app.selection import select
else:
    # With a __path__, this module is a package too, and our folder can be imported under its name.
    # That is why the files that these lines reach use relative imports.
    __path__ = [str(_OUR_FOLDER)]
    from cardtable.cards.poker import poker_hand
    from cardtable.cards.styles import stylesheet
    from cardtable.domain import Card, Deck, Hand, Player
    from cardtable.selection import select

__all__ = ["Card", "Deck", "Hand", "Player", "poker_hand", "select", "stylesheet"]
