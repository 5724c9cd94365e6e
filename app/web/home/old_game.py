"""Keep a game or some groups through the setup form, if the teacher changes nothing that deals."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from app.address.parameters import MOVE
from app.address.query import Query, as_typed, parse_query
from app.address.refusal import Refusal
from app.address.table import make_moves
from app.common.links import link
from app.table.setup import Setup
from app.teaching.groups.address import GROUPS
from app.teaching.groups.grouping import Grouping
from app.teaching.groups.regrouping import with_nobody_moved
from app.web.deal.guards import DEAL
from app.web.deal.routes import deal
from app.web.home.setup_form import filled_names

FEW_TEAMS = 4  # So few may all be renamed in the middle of a game.


def cards_mark(setup: Setup) -> str:
    """Return a short text that is the same for two setups just if they deal the same cards."""
    table = deal(setup)
    rows = [table.deck, *(seat.hand for seat in table.seats)]
    codes = ";".join(" ".join(card.code for card in row) for row in rows)
    return hashlib.sha256(codes.encode()).hexdigest()[:16]


def game_to_carry(query: Query) -> Query:
    """Return the hidden fields with which the form keeps a table's cards and moves, or groups.

    `old_seed` is the seed of a deal that is not fixed.
    """
    if "old_groups" in query:
        return {"old_groups": [as_typed(query, "old_groups")]}
    with suppress(Refusal):
        setup = DEAL.read({"seed": query.get("old_seed", []), **query})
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
    is_same_way_up = setup.facedown == ("old_facedown" in typed)
    return is_same_way_up and is_a_correction(typed, setup.whole_class.names, "old_move" in typed)


def is_a_correction(typed: Query, new: Sequence[str], has_moves: bool) -> bool:
    """Tell whether the new names are still the class with which the form was filled in."""
    old = filled_names(typed)
    changed = [name for name, was in zip(new, old, strict=False) if name != was]
    if set(changed).intersection(old):  # Someone has another seat, and would get its cards.
        return False
    are_teams = len(new) <= FEW_TEAMS or "lesson" in typed
    is_same_class = len(changed) < len(new) or (has_moves and are_teams)
    return is_same_class and (has_moves or bool(changed))


def link_with_old_game(typed: Query, setup: Setup, notices: Query) -> str:
    """Return the link to a table, with its old moves if they still make the same game."""
    query = DEAL.write(setup)
    seed = query["seed"] or (typed.get("old_seed", []) if goes_on(typed, setup) else [])
    old = {"seed": seed, "move": typed.get("old_move", []), "at": typed.get("old_at", [])}
    with suppress(Refusal):
        kept = DEAL.read({**query, **old})
        if seed and typed.get("old_cards") == [cards_mark(kept)]:
            make_moves(deal(replace(kept, at=None)))
            # The mark tells static/js/place.js that the teacher did not choose this seed.
            return link("deal.page", DEAL.write(kept)) + ("" if setup.seed else "#back")
    return link("deal.page", {**query, **notices, "moves_dropped": ["yes"] if old["move"] else []})


def link_with_old_groups(typed: Query, grouping: Grouping) -> str:
    """Return the link to some groups. `old_groups` is the query of those that were on the wall."""
    old_query = parse_query(as_typed(typed, "old_groups").encode())
    with suppress(Refusal):
        old = GROUPS.read({**old_query, "players": typed.get("filled", [])})
        if old.seed and (kept := with_nobody_moved(old, grouping)):
            return link("groups.page", GROUPS.write(kept)) + ("" if grouping.seed else "#back")
    return link("groups.page", GROUPS.write(grouping))
