"""Random groups, as a page and as JSON."""

from dataclasses import replace
from math import ceil
from typing import Any

from flask import Blueprint, render_template

from app.address.groups import GROUPS
from app.address.names import write_names
from app.address.query import Query
from app.game.groups import USUAL_SIZE, Grouping, deal_groups
from app.game.seeds import fresh_seed
from app.layout.groups import size_groups
from app.layout.sizes import banner_height
from app.web.banner import banner
from app.web.form import SETUP_FORM
from app.web.links import link
from app.web.pages.deal_json import card_json
from app.web.refusals import takes
from app.web.sharing import share_page
from app.wording import counted

blueprint = Blueprint("groups", __name__)


def seeded(grouping: Grouping) -> tuple[str, Query]:
    """A seed, fresh if need be, and the query that deals these very groups again."""
    seed = grouping.seed or fresh_seed()
    return seed, GROUPS.write(replace(grouping, seed=seed))


@blueprint.get("/groups")
@takes(GROUPS, form=SETUP_FORM)
def page(grouping: Grouping) -> str:
    seed, query = seeded(grouping)
    players, count = grouping.players, grouping.count
    size = max(ceil(len(players) / count), 2) if grouping.groups else grouping.size or USUAL_SIZE
    everyone = [write_names(players)]
    return render_template(
        "pages/groups.html",
        grouping=grouping,
        seed=seed,
        groups=deal_groups(grouping, seed),
        summary=f"{counted(len(players), 'player')} in {counted(count, 'group')}",
        sizing=size_groups(
            players, count, grouping.style, banner_height(grouping.title, grouping.lesson)
        ),
        banner=banner(".page", query),
        size=size,
        roll=[(name, write_names([name])) for name in players],
        looks={key: query[key] for key in ("style", "colors", "title", "lesson")},
        permalink=link(".page", query),
        share=link(".share", query),
        new_deal=link(".page", {**query, "seed": []}),
        table=link("deal.page", {"players": everyone, "n": ["1"]}),
        change_setup=link(
            "home.page",
            {**GROUPS.write(grouping), "players": everyone, "size": [str(size)], "groups": []},
        ),
    )


@blueprint.get("/groups/share")
@takes(GROUPS, form=SETUP_FORM)
def share(grouping: Grouping) -> str:
    return share_page(link(".page", seeded(grouping)[1]), "these groups")


@blueprint.get("/api/groups")
@takes(GROUPS)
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
