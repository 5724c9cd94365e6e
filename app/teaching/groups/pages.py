"""Random groups, as a page and as JSON."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from app.address.parameters import OF_A_TABLE, PLAYERS
from app.address.query import Query, as_typed, parse_query, write_query
from app.address.refusal import Refusal
from app.address.table import TABLE, fewer_cards
from app.common.absent import at_a_table, in_the_form
from app.common.card_json import card_json
from app.common.forms import SETUP_TEMPLATE, Form, fields_from_address
from app.common.links import asked, link
from app.common.refusals import takes, takes_for_json
from app.common.sharing import share_page
from app.layout.sizes import banner_height
from app.table.seeds import fresh_seed
from app.teaching.groups.address import GROUPS
from app.teaching.groups.grouping import Grouping, deal_groups
from app.teaching.groups.layout import size_groups
from app.teaching.groups.parameters import ABSENT, LATE, SIZE
from app.teaching.lessons.pages.banner import banner
from app.wording import counted

blueprint = Blueprint("groups", __name__)


def fields_to_mend(query: Query) -> dict[str, str]:
    """Return the setup form's fields for a refused address of groups."""
    own = {one.key: query[one.key] for one in GROUPS.parameters if query.get(one.key)}
    with suppress(Refusal):
        if "absent" in own:
            names = PLAYERS.read(own["players"]) if "players" in own else PLAYERS.default
            own |= in_the_form(names, ABSENT.read(own["absent"]))
    carried = parse_query(as_typed(own, "table").encode())
    return fields_from_address([*OF_A_TABLE, SIZE], {**carried, **own}) | {"to": "groups"}


FORM = Form(SETUP_TEMPLATE, fields_to_mend)


def seeded(grouping: Grouping) -> tuple[str, Query]:
    """A seed, fresh if need be, and the query that deals these very groups again."""
    seed = grouping.seed or fresh_seed()
    return seed, GROUPS.write(replace(grouping, seed=seed))


@blueprint.get("/groups")
@takes(GROUPS, FORM)
def page(grouping: Grouping) -> str:
    seed, query = seeded(grouping)
    players, count = grouping.present, grouping.count
    summary = f"{counted(len(players), 'player')} in {counted(count, 'group')}"
    return render_template(
        "groups/groups.html",
        grouping=grouping,
        seed=seed,
        groups=deal_groups(grouping, seed),
        summary=f"{summary}; {len(grouping.absent)} absent" if grouping.absent else summary,
        sizing=size_groups(
            players, count, grouping.style, banner_height(grouping.title, grouping.lesson)
        ),
        banner=banner(".page", query),
        carried={
            **query,
            "size": [],
            "groups": [],
            "was": [str(grouping.groups or grouping.size_to_show)],
        },
        permalink=link(".page", query),
        share=link(".share", query),
        new_deal=link(".page", {**query, "seed": [], "late": []}),
        table=link("deal.page", table_for(grouping)),
        change_setup=link("home.page", form_for(grouping, query)),
    )


def carried_setup(grouping: Grouping) -> Query:
    """Return how the table or the form was set before these groups were made."""
    return parse_query((grouping.table or "").encode())


def table_for(grouping: Grouping) -> Query:
    """Return the query of a table for those present, set up like the one before the groups."""
    own = GROUPS.write(grouping)
    plain = {"n": ["1"], "style": own["style"], "colors": own["colors"]}
    people = at_a_table(grouping.players, grouping.absent)
    with suppress(Refusal):
        query = {**plain, **carried_setup(grouping), **people}
        changes = fewer_cards(query)
        return {**TABLE.write(TABLE.read({**query, **changes})), **changes}
    return {**people, **plain}


def form_for(grouping: Grouping, query: Query) -> Query:
    """Return the query of the setup form, filled in for these groups."""
    own = GROUPS.write(grouping)
    # These decide who is in which group. The form carries them, so that nobody need move.
    deciding = {key: query[key] for key in ("absent", "late", "size", "groups", "seed")}
    return {
        **carried_setup(grouping),
        **in_the_form(grouping.players, grouping.absent),
        **{key: own[key] for key in ("style", "colors", "title", "lesson", "seed")},
        "size": [str(grouping.size_to_show)],
        "old_groups": [write_query(deciding)],
    }


@blueprint.get("/groups/roll")
def roll() -> ResponseReturnValue:
    """Turn the ticks of "Who is here?" into the places of the absent and the late.

    The groups are dealt again only if their size changes, or someone who was dealt in has left.
    """
    query = dict(asked())
    here, was = query.pop("here", []), query.pop("was", [])
    with suppress(Refusal):  # The page of groups will say what is wrong with the address.
        players = PLAYERS.read(query["players"]) if "players" in query else PLAYERS.default
        missed_the_deal = LATE.read(query.pop("late", [])) + ABSENT.read(query.get("absent", []))
        absent = [place for place in range(len(players)) if str(place) not in here]
        late = [place for place in missed_the_deal if place not in absent]
        query["absent"] = ABSENT.write(absent) if absent else []
        size = [text.strip() for text in query.get("groups", query.get("size", []))]
        if size != was or not set(absent) <= set(missed_the_deal):
            query["seed"] = []
        elif late:
            query["late"] = LATE.write(late)
    return redirect(link(".page", query), 303)


@blueprint.get("/groups/share")
@takes(GROUPS, FORM)
def share(grouping: Grouping) -> str:
    return share_page(link(".page", seeded(grouping)[1]), "these groups")


@blueprint.get("/api/groups")
@takes_for_json(GROUPS)
def as_json(grouping: Grouping) -> dict[str, Any]:
    seed, query = seeded(grouping)
    groups = [
        {
            "name": group.name,
            "players": [{"name": one.name, "card": card_json(one.card)} for one in group.members],
        }
        for group in deal_groups(grouping, seed)
    ]
    return {"seed": seed, "url": link(".page", query), "groups": groups}
