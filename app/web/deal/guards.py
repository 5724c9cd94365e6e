"""All that stands between a request and a table's page: reading its address, and its limits."""

from collections.abc import Callable
from contextlib import suppress

from app.address.parameters import AWAY, PLAYERS
from app.address.query import Query
from app.address.refusal import Refusal
from app.address.table import TABLE
from app.common.absent import in_the_form
from app.common.forms import SETUP_TEMPLATE, Form, fields_from_address
from app.common.page_size import refuses_huge_page
from app.common.refusals import View, takes, unclear_event
from app.common.turns import keeps_costly_pages, takes_turns_if_costly
from app.table.setup import Setup, whole_class
from app.teaching.lessons.signature import LessonSignature

DEAL = LessonSignature(TABLE.parameters, TABLE.make)  # It reads a table that may have a lesson.


def fields_to_mend(query: Query) -> dict[str, str]:
    """Return the setup form's fields for a refused address. The form lists the absent too."""
    with suppress(Refusal):
        if query.get("away"):
            present = PLAYERS.read(query["players"]) if query.get("players") else PLAYERS.default
            query = {**query, **in_the_form(*whole_class(present, AWAY.read(query["away"])))}
    return fields_from_address(DEAL.parameters, query)


FORM = Form(SETUP_TEMPLATE, fields_to_mend)


def reads_the_address(view: Callable[[Setup], str]) -> View:
    """Give a view the Setup that the address asks for, or else answer with a refusal."""
    view = refuses_huge_page(view)  # This stops a page of over 2 MB.
    view = keeps_costly_pages(view)  # A class that opens one long game together shares one page.
    view = takes_turns_if_costly(view)  # A long game must not hold up other pages.
    return takes(DEAL, FORM, set_aside=unclear_event)(view)
