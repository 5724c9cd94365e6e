"""The whole deck, spread out."""

from dataclasses import dataclass, replace
from typing import Any

from flask import Blueprint, render_template

from app.address.deck import check_deck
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
from app.address.query import as_typed
from app.address.signature import Signature
from app.common.links import asked, link
from app.common.notes import Note, Offer, deck_notes, event_notes, tally
from app.common.refusals import takes, unclear_event
from app.domain import Card
from app.layout.sizes import size_spread
from app.selection.errors import SelectionError
from app.selection.event import read_event, readable
from app.table.seeds import fresh_seed
from app.table.setup import DeckSetup
from app.teaching.lessons.pages.banner import banner
from app.wording import quoted, sentence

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
    if spread.event and spread.event.question.size > 1:
        raise EVENT.refusal(
            f"is {quoted(spread.event.text)}, but this page only lights up cards. "
            "Ask about several cards in a table's odds panel."
        )
    return spread


DECK = Signature(
    [ONLY, MIX, DECKS, STYLE, COLORS, EVENT, ANSWER, TITLE, LESSON, SEED, SHUFFLE], checked_spread
)


def notes_on_words(words: str, spread: SpreadDeck) -> list[Note]:
    """Ask about the words that were set aside, and offer each meaning that this page can show."""
    try:
        read_event(words)
    except SelectionError as error:
        offers = []
        for event in readable(error.readings):
            if event.question.size == 1:
                address = link(".page", DECK.write(replace(spread, event=event)))
                offers.append(Offer(event.text, address, tally(event, spread)))
        if len(offers) == len(error.readings) > 0:
            return [Note("Which do you mean?", offers=offers)]
        odds_panel = {**DECK.write(spread), "n": ["0"], "panel": ["odds"], "lesson": []}
        offers.append(Offer("Open the odds panel", link("deal.page", odds_panel)))
        return [Note(sentence(f"{quoted(words)}: {error}"), offers=offers)]
    return []


@blueprint.get("/deck")
@takes(DECK, form="deck/deck_form.html", set_aside=unclear_event)
def page(wanted: SpreadDeck) -> str:
    seed = wanted.seed or (fresh_seed() if wanted.shuffle else None)
    spread = replace(wanted, seed=seed, shuffle=False)
    rows, query = spread.rows(), DECK.write(spread)
    is_hidden = spread.answer == "hidden"

    typed = as_typed(asked(), "event")
    notes = deck_notes(spread) + event_notes(spread)
    if typed and not spread.event:
        notes += notes_on_words(typed, spread)

    return render_template(
        "deck/deck.html",
        spread=spread,
        is_fixed=bool(wanted.seed),
        rows=rows,
        banner=banner(".page", query),
        notes=notes,
        typed=spread.event or typed,
        sizing=size_spread(max(map(len, rows)), len(rows), spread.style),
        query=query,
        permalink=link(".page", query),
        hide_answers=link(".page", {**query, "answer": [] if is_hidden else ["hidden"]}),
        in_order=link(".page", DECK.write(replace(spread, seed=None))),
        reshuffle=link(".page", DECK.write(replace(spread, seed=None, shuffle=True))),
    )
