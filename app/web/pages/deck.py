"""The whole deck, spread out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from flask import Blueprint, render_template

from app.address.deck import check_deck
from app.address.fixes import completed
from app.address.parameters import (
    ANSWER,
    COLORS,
    DECKS,
    EVENT,
    LESSON,
    MIX,
    ONLY,
    SEED,
    SHUFFLE,
    STYLE,
    TITLE,
)
from app.address.query import Query, printable
from app.address.refusal import Fix, Refusal
from app.address.signature import Signature
from app.domain import Card
from app.game.seeds import fresh_seed
from app.game.setup import DeckSetup
from app.layout.sizes import size_spread
from app.questions.event import Event
from app.web.banner import banner
from app.web.links import link
from app.web.notes import deck_notes, event_notes, which_is_meant
from app.web.refusals import takes
from app.wording import quoted

blueprint = Blueprint("deck", __name__)

ROW = 13


@dataclass(frozen=True)
class SpreadDeck(DeckSetup):
    shuffle: bool

    def rows(self) -> list[list[Card]]:
        """Return a row of cards for each suit or, if they are mixed or shuffled, rows of 13."""
        if not (self.seed or self.mix):
            return self.only.by_suit() * self.decks
        deck = self.new_deck()
        if self.seed:
            deck.shuffle(self.seed)
        cards = list(deck)
        return [cards[start : start + ROW] for start in range(0, len(cards), ROW)]


def checked_spread(**values: Any) -> SpreadDeck:
    spread = SpreadDeck(**values)
    check_deck(spread)
    if spread.event and spread.event.is_strict:
        raise EVENT.refusal(
            f"is {quoted(spread.event.text)}, but this page only lights up cards. "
            "Ask a question in a table's odds panel."
        )
    return spread


DECK = Signature(
    [ONLY, MIX, DECKS, STYLE, COLORS, EVENT, ANSWER, TITLE, LESSON, SEED, SHUFFLE], checked_spread
)


def ask_in_place(refusal: Refusal, query: Query) -> str | None:
    """Keep the deck on show when the words in its field are in doubt, and ask which is meant."""
    readings = [one for one in refusal.readings if not one.is_strict]
    if refusal.parameter != "event" or not readings:
        return None
    return deck_page(DECK.read({**query, "event": []}), query["event"][-1], readings)


@blueprint.get("/deck")
@takes(DECK, form="parts/deck_form.html", in_place=ask_in_place)
def page(asked: SpreadDeck) -> str:
    return deck_page(asked)


def deck_page(asked: SpreadDeck, typed: str = "", readings: Sequence[Event] = ()) -> str:
    seed = asked.seed or (fresh_seed() if asked.shuffle else None)
    spread = replace(asked, seed=seed, shuffle=False)
    rows, query = spread.rows(), DECK.write(spread)
    is_hidden = spread.answer == "hidden"

    def link_to(key: str, text: str) -> str:
        return link(".page", {**query, key: [text]})

    def link_to_deck(words: str) -> str | None:
        return (
            link_to("only", words) if completed(Fix("", {"only": [words]}), DECK, query) else None
        )

    notes = deck_notes(spread, link_to_deck) + event_notes(spread, partial(link_to, "event"))
    if readings:
        notes.append(which_is_meant(readings, spread, partial(link_to, "event")))

    return render_template(
        "pages/deck.html",
        spread=spread,
        is_fixed=bool(asked.seed),
        rows=rows,
        banner=banner(".page", query),
        notes=notes,
        typed=printable(typed) or spread.event or "",
        sizing=size_spread(max(map(len, rows)), len(rows), spread.style),
        query=query,
        permalink=link(".page", query),
        hide_answers=link(".page", {**query, "answer": [] if is_hidden else ["hidden"]}),
        in_order=link(".page", DECK.write(replace(spread, seed=None))),
        reshuffle=link(".page", DECK.write(replace(spread, seed=None, shuffle=True))),
    )
