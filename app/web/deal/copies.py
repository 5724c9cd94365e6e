"""Copies of a table to take away: its program as a file, and its link for the class."""

from flask import Blueprint, Response

from app.address.table import table_query
from app.common.downloads import download
from app.common.links import link
from app.common.refusals import takes
from app.common.sharing import share_page
from app.common.turns import takes_turns_if_costly
from app.table.setup import Setup
from app.teaching.listings.table import listing
from app.web.deal.guards import DEAL, FORM
from app.web.deal.routes import played_table

blueprint = Blueprint("deal_copies", __name__)


@blueprint.get("/deal/program")
@takes(DEAL)
@takes_turns_if_costly
def program(setup: Setup) -> Response:
    """Give the Python panel's program, as a file to save and run."""
    return download(listing(played_table(setup)).source, "table.py")


@blueprint.get("/deal/share")
@takes(DEAL, FORM)
@takes_turns_if_costly
def share(setup: Setup) -> str:
    """Show a link to the table as it stands, without the moves that are still to come."""
    table = played_table(setup)
    query = {**table_query(table), "move": setup.made, "at": []}
    without_moves = (
        link(".share", {**query, "move": [], "as_dealt": ["yes"]}) if setup.made else None
    )
    return share_page(link("deal.page", query), "this table", without_moves)
