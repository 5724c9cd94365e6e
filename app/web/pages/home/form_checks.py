"""Two things that the setup form asks or checks before it deals."""

import hashlib
from contextlib import suppress
from dataclasses import replace

from app.address.parameters import ABSENT, AWAY, HANDS, MOVE, PLAYERS
from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.address.table import TABLE, make_moves
from app.table.setup import Setup
from app.web.form import filled_names
from app.web.links import link
from app.web.pages.deal.routes import deal
from app.wording import quoted

FEW_TEAMS = 4  # So few may all be renamed in the middle of a game.


def check_hands_are_plain(typed: Query, setup: Setup) -> None:
    """Ask about 'AS KS, 2H 2D', where the comma may have been meant to start another hand."""
    text = typed.get("hands", [""])[-1]
    parts = [part.strip() for part in text.split(",") if part.strip()]
    if ";" in text or not 1 < len(parts) <= len(setup.players) or len(parts) == len(setup.hands[0]):
        return
    raise HANDS.refusal(
        f"is {quoted(text)}. Is that {len(parts)} hands, or one? A semicolon starts a new hand.",
        [
            Fix(f"Deal {len(parts)} hands", {"hands": ["; ".join(parts)]}),
            Fix(f"Give them all to {setup.players[0]}", {"hands": [" ".join(parts)]}),
        ],
    )


def with_the_absent(query: Query, for_groups: bool) -> Query:
    """The form lists the whole class. Mark those in it who were absent, so that they stay so."""
    if "away" not in query or not query["players"]:
        return {**query, "away": []}
    names = PLAYERS.read(query["players"])
    absent: list[int] = []
    for place, name in AWAY.read(query["away"]):
        # If the list has been edited, the student may now be in another place.
        places = [at for at, one in enumerate(names) if one == name and at not in absent]
        absent += [place] if place in places else places[:1]
    if for_groups or not 0 < len(absent) < len(names):
        return {
            **query,
            "away": [],
            "absent": ABSENT.write(absent) if for_groups and absent else [],
        }
    present = [name for place, name in enumerate(names) if place not in absent]
    away = [(place, names[place]) for place in sorted(absent)]
    return {**query, "players": PLAYERS.write(present), "away": AWAY.write(away)}


def cards_mark(setup: Setup) -> str:
    """Return a short text that is the same for two setups just if they deal the same cards."""
    table = deal(setup)
    rows = [table.deck, *(seat.hand for seat in table.seats)]
    codes = ";".join(" ".join(card.code for card in row) for row in rows)
    return hashlib.sha256(codes.encode()).hexdigest()[:16]


def game_to_carry(query: Query) -> Query:
    """Return the hidden fields with which the form keeps a table's cards and moves.

    `old_seed` is the seed of a deal that is not fixed.
    """
    with suppress(Refusal):
        setup = TABLE.read({"seed": query.get("old_seed", []), **query})
        if setup.seed:
            return {
                "old_seed": [] if "seed" in query else [setup.seed],
                "old_move": MOVE.write(setup.move),
                "old_at": [] if setup.at is None else [str(setup.at)],
                "old_cards": [cards_mark(setup)],
                "old_facedown": ["yes"] if setup.facedown else [],
            }
    return {}


def goes_on(typed: Query, setup: Setup) -> bool:
    """Tell whether a deal that is not fixed is being corrected, and not replaced."""
    old, new, has_moves = filled_names(typed), setup.whole_class, "old_move" in typed
    changed = [name for name, was in zip(new, old, strict=False) if name != was]
    if set(changed).intersection(old):  # Someone has another seat, and would get its cards.
        return False
    is_same_class = len(changed) < len(new) or (has_moves and len(new) <= FEW_TEAMS)
    is_same_way_up = setup.facedown == ("old_facedown" in typed)
    return is_same_class and is_same_way_up and (has_moves or bool(changed))


def link_with_old_game(typed: Query, setup: Setup) -> str:
    """Return the link to a table, with its old moves if they still make the same game."""
    query = TABLE.write(setup)
    seed = query["seed"] or (typed.get("old_seed", []) if goes_on(typed, setup) else [])
    old = {"seed": seed, "move": typed.get("old_move", []), "at": typed.get("old_at", [])}
    with suppress(Refusal):
        kept = TABLE.read({**query, **old})
        if seed and typed.get("old_cards") == [cards_mark(kept)]:
            make_moves(deal(replace(kept, at=None)))
            # The mark tells static/js/place.js that the teacher did not choose this seed.
            return link("deal.page", TABLE.write(kept)) + ("" if setup.seed else "#back")
    return link("deal.page", query | {"moves_dropped": ["yes"] if old["move"] else []})
