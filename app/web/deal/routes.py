"""The page at /deal: shuffle a Deck, deal to the Players, and show the table."""

from flask import Blueprint, Response, render_template

from app.address.table import TABLE, make_moves, table_query
from app.common.downloads import download
from app.common.forms import SETUP_FORM
from app.common.links import link
from app.common.page_size import refuses_huge_page
from app.common.refusals import takes, unclear_event
from app.common.sharing import share_page
from app.common.turns import keeps_costly_pages, takes_turns_if_costly
from app.domain import Deck, Player
from app.table import stacking
from app.table.seeds import fresh_seed
from app.table.setup import Setup
from app.table.table import Table
from app.teaching.listings.table import listing
from app.web.deal.view import table_view

blueprint = Blueprint("deal", __name__)


def deal(setup: Setup) -> Table:
    """Shuffle a deck and deal from it. `setup` holds what the address asked for.

    A teacher may stack the deck by choosing some cards. If none are chosen, all the cards are
    shuffled, every player is dealt to, and there are no chosen cards to add.
    """
    deck = Deck(stacking.cards_to_shuffle(setup))
    players = [Player(name) for name in setup.players]

    seed = setup.seed or fresh_seed()  # The same seed always gives the same shuffle.
    deck.shuffle(seed)
    deck.deal(stacking.players_to_deal_to(setup, players), setup.n)  # Each gets n cards.

    stacking.add_chosen_cards(setup, deck, players)  # They go into hands, or on top of the deck.
    return Table(setup, seed, deck, players)  # A Table keeps these together, and adds a pile.


@blueprint.get("/deal")
@takes(TABLE, form=SETUP_FORM, set_aside=unclear_event)  # This reads the address into a Setup.
@takes_turns_if_costly  # A long game or a hard question must not hold up other pages.
@keeps_costly_pages  # A class that opens one such link together shares one page.
@refuses_huge_page  # This stops a page of over 2 MB.
def page(setup: Setup) -> str:
    """Deal, make any moves that the address lists, and draw the table."""
    table = deal(setup)
    make_moves(table)  # A move is a step of play, such as move=draw.0 for "Bob draws a card".
    values = table_view(table)  # These are the names that the template can use.
    return render_template("pages/deal.html", **values)


def played_table(setup: Setup) -> Table:
    """Return the table after the deal and all its moves."""
    table = deal(setup)
    make_moves(table)
    return table


@blueprint.get("/deal/program")
@takes(TABLE)
@takes_turns_if_costly
def program(setup: Setup) -> Response:
    """Give the Python panel's program, as a file to save and run."""
    return download(listing(played_table(setup)).source, "table.py")


@blueprint.get("/deal/share")
@takes(TABLE, form=SETUP_FORM)
@takes_turns_if_costly
def share(setup: Setup) -> str:
    """Show a link to the table as it stands, without the moves that are still to come."""
    table = played_table(setup)
    query = {**table_query(table), "move": setup.made, "at": []}
    without_moves = (
        link(".share", {**query, "move": [], "as_dealt": ["yes"]}) if setup.made else None
    )
    return share_page(link(".page", query), "this table", without_moves)
