"""A page says which parameters it takes. What they refuse becomes a 400 with ways forward."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from app.address.fixes import working_fixes
from app.address.query import Query, as_typed, parse_query
from app.address.refusal import Fix, Refusal
from app.address.signature import Made, Signature
from app.address.table import TABLE
from app.common.absent import class_for_the_form
from app.common.forms import PARAMETERS, fields_from_address, in_its_words
from app.common.json_parts import readings_json
from app.common.links import asked, link
from app.table.table import Table
from app.teaching.groups.address import GROUPS

View = Callable[..., ResponseReturnValue]


def takes(
    signature: Signature[Made],
    form: str | None = None,
    table_of: Callable[[Query], Table | None] = lambda _: None,
    set_aside: Callable[[Refusal, Query], Query] = lambda *_: {},
) -> Callable[[View], View]:
    """Give a view what its address says. A refusal keeps what was typed in the `form` template.

    A page may be able to go on without what was refused, and say so itself. `set_aside` then
    returns the changes to make to the query. JSON counts the readings of a doubtful event at the
    table that `table_of` returns.
    """

    def decorate(view: Callable[[Made], ResponseReturnValue]) -> View:
        @wraps(view)
        def read_and_answer() -> ResponseReturnValue:
            query = asked()
            try:
                return view(signature.read(query))
            except Refusal as refusal:
                if wants_json():
                    return as_json(refusal, table_of(query) if refusal.readings else None), 400
                with suppress(Refusal):
                    if changes := set_aside(refusal, query):
                        return view(signature.read({**query, **changes}))
                from_form = "from_form" in query
                fixes = working_fixes(refusal, signature, query, by_label=from_form)
                fields = fields_to_mend(signature, query)
                said = in_its_words(refusal, signature.parameters) if from_form else refusal
                return refused(said, fix_links(fixes, str(request.endpoint)), form, fields)

        return read_and_answer

    return decorate


def fields_to_mend(signature: Signature[Any], query: Query) -> dict[str, str]:
    """Return the fields of the form on a refusal's page. The setup form has the whole class."""
    if signature is not TABLE and signature is not GROUPS:
        return fields_from_address(signature.parameters, query)
    own = {parameter.key: query.get(parameter.key, []) for parameter in signature.parameters}
    carried = parse_query(as_typed(own, "table").encode()) if own.get("table") else {}
    return fields_from_address(PARAMETERS, {**carried, **own, **class_for_the_form(own)})


def wants_json() -> bool:
    return request.path.startswith("/api/")


def as_json(refusal: Refusal, table: Table | None = None) -> dict[str, Any]:
    readings = {"readings": readings_json(refusal.readings, table)} if refusal.readings else {}
    return {"error": str(refusal), "parameter": refusal.parameter, **readings}


def unclear_event(refusal: Refusal, _: Query) -> Query:
    """Set aside an event that is in doubt, or is a sentence, so that the page can ask about it.

    A table asks in its odds panel. The deck has no panel, and ignores that key.
    """
    if refusal.parameter == "event" and refusal.asks_in_place:
        return {"event": [], "panel": ["odds"]}
    return {}


def fix_links(fixes: Sequence[Fix], endpoint: str) -> list[tuple[str, str]]:
    return [
        (fix.label, link("home.page" if fix.to_form else endpoint, fix.changes)) for fix in fixes
    ]


def refused(
    refusal: Refusal,
    links: Sequence[tuple[str, str]] = (),
    form: str | None = None,
    fields: dict[str, Any] | None = None,
    old_moves: Query | None = None,
) -> ResponseReturnValue:
    if wants_json():
        return as_json(refusal), 400
    values = {"refusal": refusal, "links": links, "form": form, "fields": fields or {}}
    return render_template("pages/refusal.html", old_moves=old_moves or {}, **values), 400
