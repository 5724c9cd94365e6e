"""The whole deck, spread out."""

from dataclasses import dataclass, replace

from flask import Blueprint, render_template

from app.address.parameters import COLORS, DECKS, EVENT, ONLY, SEED, SHUFFLE, STYLE
from app.address.signature import Signature
from app.domain import Card
from app.game.seeds import fresh_seed
from app.game.setup import DeckSetup
from app.layout.sizes import size_spread
from app.web.links import link
from app.web.notes import deck_notes
from app.web.refusals import takes

blueprint = Blueprint("deck", __name__)

ROW = 13


@dataclass(frozen=True)
class Spread(DeckSetup):
    shuffle: bool

    def rows(self) -> list[list[Card]]:
        """A suit to a row or, with a seed, the shuffled cards in rows as long as a suit."""
        if not self.seed:
            return self.only.by_suit() * self.decks
        deck = self.new_deck()
        deck.shuffle(self.seed)
        cards = list(deck)
        return [cards[start : start + ROW] for start in range(0, len(cards), ROW)]


DECK = Signature([ONLY, DECKS, STYLE, COLORS, EVENT, SEED, SHUFFLE], Spread)


@blueprint.get("/deck")
@takes(DECK, form="parts/deck_form.html")
def page(asked: Spread) -> str:
    seed = asked.seed or (fresh_seed() if asked.shuffle else None)
    spread = replace(asked, seed=seed, shuffle=False)
    rows = spread.rows()
    return render_template(
        "pages/deck.html",
        spread=spread,
        is_fixed=bool(asked.seed),
        rows=rows,
        notes=deck_notes(spread),
        sizing=size_spread(max(map(len, rows)), len(rows), spread.style),
        query=DECK.write(spread),
        permalink=link(".page", DECK.write(spread)),
        in_order=link(".page", DECK.write(replace(spread, seed=None))),
        reshuffle=link(".page", DECK.write(replace(spread, seed=None, shuffle=True))),
    )
