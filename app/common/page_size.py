"""The limit on the size of a table's page."""

from collections.abc import Callable
from functools import wraps

from app.address.query import Query
from app.address.refusal import Fix, Refusal
from app.table.setup import Setup

LARGEST_PAGE = 2_000_000  # In bytes. Only a table that is near several limits at once reaches it.


def refuses_huge_page(view: Callable[[Setup], str]) -> Callable[[Setup], str]:
    """Make a view refuse a page that is too large, and offer the table with nothing round it."""

    @wraps(view)
    def checked_view(setup: Setup) -> str:
        html = view(setup)
        if len(html.encode()) > LARGEST_PAGE:
            plain: Query = {key: [] for key in ("panel", "row", "moving", "pick")}
            reason = "This table, with all that is laid out round it, makes a page of over 2 MB."
            raise Refusal(None, reason, [Fix("Show the table alone", plain)])
        return html

    return checked_view
