"""Where the builder sends its form: on to the table with its question, or back to be finished."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from app.address.refusal import Refusal
from app.common.links import asked, link
from app.common.page_size import refuses_huge_page
from app.common.refusals import takes
from app.common.turns import takes_turns_if_costly
from app.table.setup import Setup
from app.teaching.odds.pages.builder import Draft, DraftError, event_text, read_draft, refused
from app.web.deal.guards import DEAL, FORM
from app.web.deal.routes import played_table
from app.web.deal.view import table_view

blueprint = Blueprint("ask", __name__)


@blueprint.get("/deal/ask")
@takes(DEAL, FORM)
def ask(setup: Setup) -> ResponseReturnValue:
    query, draft = asked(), read_draft(asked())
    if "add" in query:
        return table_with(draft.with_new_row(), setup)
    if "remove" in query:
        return table_with(draft.without_row(query["remove"][-1]), setup)
    if "redraw" in query:  # Its value is the control that the teacher has just changed.
        return table_with(replace(draft, focus=query["redraw"][-1]), setup)
    if draft.size > 1 and "test1" not in query:  # The number was raised in the short form.
        return table_with(replace(draft, focus="draw"), setup)
    try:
        return redirect(link_to_question(draft, setup), 303)
    except DraftError as error:
        return refuse(draft, error, setup), 400


def link_to_question(draft: Draft, setup: Setup) -> str:
    text = event_text(draft)
    try:
        with_question = DEAL.read({**DEAL.write(setup), "event": [text] if text else []})
    except Refusal as refusal:
        raise DraftError(str(refusal).replace("event", "The question", 1)) from None
    return link("deal.page", DEAL.write(with_question))


def refuse(draft: Draft, error: DraftError, setup: Setup) -> str:
    """Show why a draft was refused, with no answer to an older question beside it."""
    if not setup.score.needs_event:
        setup = replace(setup, event=None)
    return table_with(refused(draft, error, DEAL.write(setup)), setup)


def table_with(draft: Draft, setup: Setup) -> str:
    @takes_turns_if_costly
    @refuses_huge_page
    def page(setup: Setup) -> str:
        values = table_view(played_table(setup)) | {"draft": draft}
        return render_template("pages/deal.html", **values)

    html: str = page(replace(setup, panel="odds"))
    return html
