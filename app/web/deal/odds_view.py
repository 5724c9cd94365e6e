"""The odds panel, as the values that templates/odds/odds_panel.html shows."""

from collections import Counter
from typing import Any

from app.address.card_kinds import codes
from app.address.deck import DECK_KEYS
from app.address.query import Query
from app.common.links import link
from app.selection.event import Event
from app.table.table import Table
from app.teaching.odds.english import as_text, in_english
from app.teaching.odds.pages.builder import first_draft
from app.teaching.odds.panel import panel


def odds_view(table: Table, query: Query) -> dict[str, Any]:
    setup, unseen = table.setup, len(table.unseen().cards)
    event, is_hidden = setup.event, setup.answer == "hidden"
    odds = panel(event, table.unseen(), setup.kinds)
    view = {
        "odds": odds,
        "unseen": unseen,
        "has_copies": setup.deck_size > len(setup.kinds.cards),
        "hide_answers": link("deal.page", {**query, "answer": [] if is_hidden else ["hidden"]}),
        "new_question": link("deal.page", {**query, "event": []}),
        "full_deck": None,
        "draft": first_draft(event, query),
        "sentence": None,
        "to_trials": None,
    }
    if event:
        sentence = in_english(event.question, unseen if unseen < setup.deck_size else None)
        view |= {"sentence": sentence, "sentence_length": len(as_text(sentence))}
        view["to_trials"] = None if odds.why_none else link_to_trials(event, table, query)
    if unseen < setup.deck_size:
        undealt: Query = {"n": ["0"], "hands": [], "top": [], "move": [], "at": []}
        view["full_deck"] = link("deal.page", {**query, **undealt})
    return view


def link_to_trials(event: Event, table: Table, query: Query) -> str:
    """Link to trials of the question, with the answer Yes marked."""
    setup, question, unseen = table.setup, event.question, table.unseen().cards
    seen = Counter(setup.new_deck()) - Counter(unseen)
    trials = {key: query[key] for key in DECK_KEYS}
    trials["without"] = [codes(list(seen.elements()))] if seen else []
    return link("trials.page", {**trials, "event": [str(question)], "atleast": ["1"]})
