"""A table, as the values that templates/deal.html shows."""

from typing import Any, NamedTuple

from markupsafe import Markup

from app.address.parameters import WHOLE_DECK
from app.address.query import Query, link, write_query
from app.address.refusal import counted
from app.address.setup import Setup
from app.cards.markup import render_back, render_card
from app.domain import Card
from app.game.seeds import looks_fresh
from app.game.table import Table
from app.layout.sizes import size_table
from app.lessons import odds
from app.lessons.highlight import highlighted
from app.lessons.listing import listing

BACK = render_back()


class Links(NamedTuple):
    permalink: str
    new_deal: str
    undo: str | None
    change_setup: str
    python: str
    odds: str


class SeatView(NamedTuple):
    number: int
    name: str
    style: str
    cards: list[tuple[int, int, bool, Markup]]  # Index, place number, whether face up, markup.
    no_cards: Markup | None
    score: int | None
    verdict: str
    bust_chance: odds.Chance | None


def table_page(table: Table, root: str) -> dict[str, Any]:
    setup = table.setup
    query = table.query()
    # The odds panel says what its event matches, and can hide that until the class has guessed.
    notes = deck_notes(setup._replace(event=None) if setup.panel == "odds" else setup)
    chances = setup.score == "blackjack" and setup.panel == "odds"
    sizing = size_table(table, chances, bool(notes))
    unseen = table.unseen() if chances and table.deck else []
    event = setup.event_cards
    values = {
        "table": table,
        "setup": setup,
        "query": query,
        "notes": notes,
        "sizing": sizing,
        "links": links(setup, query, root),
        "seats": [
            seat_view(table, number, style, event, unseen)
            for number, style in enumerate(sizing.seat_styles)
        ],
        "remaining": table.deck.count(),
        "in_play": table.in_play,
        "can_draw": table.in_play and bool(table.deck),
        "moves": table.table_moves(),
        "next_move": table.next_move() or "",
        "said": table.steps[-1].said if table.steps else "",
        "pile_top": draw_card(table.pile[-1], event) if table.pile else None,
    }
    if setup.panel == "python":
        values["listing"] = highlighted(*listing(table))
    elif setup.panel == "odds":
        values["odds"] = odds.panel(table)
    return values


def draw_card(card: Card, event: frozenset[Card]) -> Markup:
    return render_card(card, match=True) if event and card in event else card.render()


def seat_view(
    table: Table, number: int, style: str, event: frozenset[Card], unseen: list[Card]
) -> SeatView:
    setup, seat = table.setup, table.seats[number]
    player = seat.player
    score = seat.score(setup.score)
    verdict = ""
    if setup.score == "blackjack" and score is not None:
        if score > 21:
            verdict = "bust"
        elif score == 21 and len(player.hand) == 2:
            verdict = "blackjack"
    return SeatView(
        number=number,
        name=player.name,
        style=style,
        cards=[
            (index, place.number, True, draw_card(place.card, event))
            if place.face_up
            else (index, place.number, False, BACK)
            for index, place in enumerate(seat.places)
        ],
        no_cards=None if seat.places else player.render(),
        score=score,
        verdict=verdict,
        bust_chance=odds.bust_chance(player.hand, unseen) if unseen and seat.all_face_up else None,
    )


def deck_notes(setup: Setup) -> list[str]:
    """Say how many cards the teacher's words matched, since a wrong count teaches wrongly."""
    notes = []
    if setup.only != WHOLE_DECK:
        notes.append(f"{counted(len(setup.only.cards), 'card')}: {setup.only}")
    if setup.decks > 1:
        notes.append(f"{setup.decks} decks, {setup.deck_size:,} cards in all")
    if setup.event:
        matching = odds.chance(setup.event_cards, setup.only.cards).matching * setup.decks
        notes.append(f"{matching} of {setup.deck_size} match: {setup.event}")
    return notes


def links(setup: Setup, query: Query, root: str) -> Links:
    parts = {key: write_query({key: values}) for key, values in query.items()}
    panel, event, seed, moves = (parts.pop(key, "") for key in ("panel", "event", "seed", "move"))
    rest = "&".join(parts.values())
    deal = f"{root}/deal"
    # Most seeds are in the address only because a move needed one.
    chosen_seed = seed if setup.seed and not looks_fresh(setup.seed) else ""

    def toggle(name: str) -> str:
        if setup.panel == name:
            return link(deal, rest, "" if name == "odds" else event, seed, moves)
        return link(deal, rest, f"panel={name}", event, seed, moves)

    return Links(
        permalink=link(deal, rest, panel, event, seed, moves),
        new_deal=link(deal, rest, panel, event),
        undo=link(deal, rest, panel, event, seed, moves.rpartition("&")[0]) if moves else None,
        change_setup=link(f"{root}/", rest, panel, event, chosen_seed),
        python=toggle("python"),
        odds=toggle("odds"),
    )
