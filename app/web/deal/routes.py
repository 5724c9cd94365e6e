"""The page at /deal: shuffle a Deck, deal to the Players, and show the table."""

from flask import Blueprint, render_template

from app.address.table import make_moves
from app.domain import Deck, Player
from app.table.seeds import fresh_seed
from app.table.setup import Setup
from app.table.table import Table
from app.web.deal.guards import reads_the_address
from app.web.deal.view import table_view

blueprint = Blueprint("deal", __name__)


def deal(setup: Setup) -> Table:
    """Shuffle a deck and deal from it. `setup` holds what the address asked for."""
    deck = Deck(setup.cards_to_shuffle())
    players = [Player(name) for name in setup.names_to_deal_to()]

    seed = setup.seed or fresh_seed()  # The same seed always gives the same shuffle.
    deck.shuffle(seed)
    deck.deal(players, setup.n)  # Each player gets n cards.

    return Table(setup, seed, deck, players)


@blueprint.get("/deal")
@reads_the_address
def page(setup: Setup) -> str:
    """Deal, make any moves that the address lists, and draw the table."""
    table = deal(setup)
    make_moves(table)  # A move is a step of play, such as move=draw.0 for "Bob draws a card".
    return render_template("pages/deal.html", **table_view(table))


def played_table(setup: Setup) -> Table:
    """Return the table after the deal and all its moves."""
    table = deal(setup)
    make_moves(table)
    return table
