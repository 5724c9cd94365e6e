"""The whole deck, spread out."""

from dataclasses import replace

from flask import Blueprint, render_template

from app.address.query import as_typed
from app.common.forms import form_of
from app.common.links import asked, link
from app.common.notes import Note, Offer, deck_notes
from app.common.refusals import takes, unclear_event
from app.selection.errors import SelectionError
from app.selection.event import read_event, readable
from app.table.seeds import fresh_seed
from app.teaching.deck.address import DECK, SpreadDeck
from app.teaching.deck.layout import size_spread
from app.teaching.lessons.pages.banner import banner
from app.teaching.odds.notes import event_notes, tally
from app.wording import quoted, sentence

blueprint = Blueprint("deck", __name__)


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
@takes(DECK, form_of(DECK, "deck/deck_form.html"), set_aside=unclear_event)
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
